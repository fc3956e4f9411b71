package qboard.board.serial;

import java.util.Optional;
import qboard.board.Fittings;
import qboard.board.Frame;
import qboard.board.Lamps;
import qboard.board.NoiseSource;
import qboard.board.serial.BoardMessage.Declaration;
import qboard.board.serial.BoardMessage.Welcome;

/** What is known of the board at the far end, from the configuration and from its latest welcome. */
final class Peer {
    /** qboard's firmware from before a board could declare anything. */
    private static final String FIRST_FIRMWARE = "1.0.0";

    /** Pictures that take longer than this to send make no animation. */
    private static final int SLOW_PICTURE_MS = 100;

    private static final int USUAL_CHAIN_BYTES = 3 * Frame.LIGHTS;

    private final Line line;
    private final Fittings configured;
    private volatile Declaration declared;

    Peer(Line line, Fittings configured) {
        this.line = line;
        this.configured = configured;
        declared = Declaration.assumed(line.isUsual());
    }

    void greeted(Welcome welcome) {
        declared = welcome.declaration()
                .orElseGet(() ->
                        Declaration.assumed(line.isUsual() && welcome.version().equals(FIRST_FIRMWARE)));
    }

    Line line() {
        return line;
    }

    /** Where the configuration differs from the default, it counts; elsewhere the board's word does. */
    Fittings fittings() {
        Declaration told = declared;
        Lamps wanted = configured.lamps();
        Lamps.Layout layout =
                wanted.layout() == Lamps.Layout.SQUARES ? told.lamps().layout() : wanted.layout();
        int sendMs = line.pictureMs(USUAL_CHAIN_BYTES);
        Lamps lamps = layout == Lamps.Layout.NONE
                ? Lamps.NONE
                : new Lamps(
                        layout,
                        wanted.colour() && told.lamps().colour(),
                        Math.max(told.lamps().frameMs(), sendMs > SLOW_PICTURE_MS ? sendMs : 0));
        return new Fittings(
                lamps, configured.white(), configured.button() && told.button(), configured.ours() && told.ours());
    }

    Optional<NoiseSource.Kind> noise() {
        return declared.noise();
    }

    /** What to do about firmware that misbehaves. Flashing would wipe out somebody's own. */
    String mend() {
        return fittings().ours() ? "run `qboard firmware flash`" : "run `qboard diag protocol`";
    }
}
