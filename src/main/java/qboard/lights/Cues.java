package qboard.lights;

import java.util.List;
import qboard.chess.Kind;
import qboard.referee.Show;

/** Lights what a mode asks for. */
final class Cues {
    private Cues() {}

    static void mark(List<Show.Light> cues, Marks marks) {
        for (Show.Light light : cues) {
            Kind colour = light.colour();
            marks.put(light.squares(), role(light.cue()), colour == null ? 0 : colour.bit());
        }
    }

    private static Role role(Show.Cue cue) {
        return switch (cue) {
            case TEST_RED -> Role.TEST_RED;
            case TEST_GREEN -> Role.TEST_GREEN;
            case TEST_BLUE -> Role.TEST_BLUE;
            case COUNTDOWN -> Role.COUNTDOWN;
            case OFFER -> Role.OFFER;
            case NEXT_OFFER -> Role.NEXT_OFFER;
            case TAKE_OFF -> Role.STRAY;
            case PUT_ON -> Role.MISSING;
            case SUGGESTED -> Role.SUGGESTED;
            case WELL_DONE -> Role.WELL_DONE;
            case BYPASSED -> Role.DEAD;
            case SHOWN_WHITE -> Role.SHOWN_WHITE;
            case SHOWN_BLACK -> Role.SHOWN_BLACK;
        };
    }
}
