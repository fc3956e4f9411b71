package qboard.lights;

import java.util.List;
import org.jspecify.annotations.Nullable;
import qboard.game.Game;
import qboard.game.Variant;
import qboard.referee.Setting;
import qboard.referee.Settings;
import qboard.text.Message;

/**
 * What a player of one variant needs to know of the lights, for the card and the page's legend.
 *
 * @param colours what each colour means wherever it is seen; none on a board with few lights
 */
public record Guide(List<Line> colours, List<Entry> entries) {
    /** One situation, and what is lit in it. */
    public record Entry(Message title, Diagram diagram, List<Line> lines) {}

    /** A sentence, with the light that it explains if that is a single one. */
    public record Line(@Nullable Glow glow, Message words) {}

    /** In the colours and for the lights of these settings. Their others could spoil the examples. */
    public static Guide of(Variant variant, Settings settings) {
        Settings looks = Settings.DEFAULT
                .withFitted(settings.fitted())
                .with(Setting.LAMPS, settings.get(Setting.LAMPS))
                .with(Setting.PALETTE, settings.get(Setting.PALETTE))
                .with(Setting.COLOURS, settings.get(Setting.COLOURS));
        return Game.start(variant).state().uncertain()
                ? new TokenGuide(variant, looks).guide()
                : new PieceGuide(variant, looks).guide();
    }
}
