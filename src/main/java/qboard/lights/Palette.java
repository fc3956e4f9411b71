package qboard.lights;

import java.util.Map;
import qboard.chess.Kind;
import qboard.referee.Setting;
import qboard.referee.Settings;

/** The colour of every role and identity, as the eye should see it: 0xRRGGBB before gamma. */
public final class Palette {
    // King, queen, rook, bishop, knight, pawn. None is red, which warns. ColourDistanceTest holds them and the hues
    // apart.
    private static final int[] STANDARD = {0xFBF371, 0xF15CFF, 0x1E25E6, 0x23A659, 0xDC5809, 0x1FEFFF};
    // Spread along blue to yellow and light to dark, which red-green colour blindness keeps.
    private static final int[] COLOUR_BLIND = {0xACF600, 0xA80987, 0x1515D3, 0x00EBFF, 0xFCC097, 0x1886F4};

    private final boolean colourBlind;
    private final Map<Kind, Integer> chosen;

    public Palette(Settings settings) {
        colourBlind = settings.get(Setting.PALETTE) == Setting.Palette.COLOUR_BLIND;
        chosen = settings.get(Setting.COLOURS);
    }

    public int colour(Kind kind) {
        return chosen.getOrDefault(kind, (colourBlind ? COLOUR_BLIND : STANDARD)[kind.ordinal()]);
    }

    public int colour(Role role) {
        return colour(role.hue());
    }

    int colour(Hue hue) {
        return colourBlind ? hue.colourBlind : hue.standard;
    }
}
