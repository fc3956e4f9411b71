package qboard.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.mockito.Mockito;
import qboard.board.Frame;
import qboard.chess.Kind;
import qboard.chess.Squares;
import qboard.game.Game;
import qboard.game.GameRecord;
import qboard.game.Variant;
import qboard.lights.Gamma;
import qboard.lights.Palette;
import qboard.lights.Role;
import qboard.referee.Settings;
import qboard.testing.TableRig;

/** Two players with only the pieces, the button and the card. Every assertion is on what the strip shows. */
class NoScreenTest {
    private static final Palette PALETTE = new Palette(Settings.DEFAULT);

    private TableRig rig;

    @BeforeEach
    void setUp() {
        rig = new TableRig(
                GameRecord.of(Game.start(Variant.CLASSIC)),
                TableRig.coin("tails heads"),
                Archive.NONE,
                Mockito.mock(Recorder.class));
    }

    @AfterEach
    void tearDown() {
        rig.close();
    }

    @ParameterizedTest
    @CsvSource({"cat, 1", "entanglement, 2", "haft, 3", "classic, 4"})
    void aGameATakeBackAResignationAndTheNextGame(String variant, int place) {
        choose(2, place, 1);
        assertThat(turnLights()).as(variant).isEqualTo("white");

        rig.play("-e2");
        assertThat(look())
                .matches(frame ->
                        lit(frame, "e3") && lit(frame, "e4") && !lit(frame, "e6") == !variant.equals("entanglement"));
        rig.play("+e4");
        assertThat(turnLights()).isEqualTo("black");
        rig.play("-d7 +d5");

        choose(4, 1);
        assertThat(showing(Role.STRAY)).contains("d5");
        boolean tokens = variant.equals("entanglement") || variant.equals("haft");
        assertThat(showing(tokens ? Role.LIFTED : Role.MISSING))
                .as("among identities it is white")
                .contains("d7");
        rig.play("-d5 +d7");
        assertThat(showing(Role.STRAY)).isEmpty();
        assertThat(turnLights()).isEqualTo("black");

        choose(5, 2, 1);
        assertThat(showing(Role.WINNER)).hasSize(16).contains("e4", "a1");

        rig.play("-e4 +e2");
        assertThat(showing(Role.WINNER)).isEmpty();
        rig.play("-d2 +d4");
        assertThat(turnLights()).isEqualTo("black");
    }

    @Test
    void aCatGameThroughTailsAndHeadsToMate() {
        choose(2, 1, 1);
        rig.play("-e2 +e4 -e7 +e5 -f1 +c4 -b8 +c6 -c4 -f7");
        assertThat(showing(Role.CAPTURE)).containsExactly("f7");

        rig.play("! +f7");
        assertThat(showing(Role.TELEPORT)).contains("b3", "h6").doesNotContain("c4", "f7");
        rig.play("+b3 -g8 +f6 -d1 +h5 -a7 +a6 -h5 -f7 !");
        assertThat(showing(Role.WINNER)).hasSize(16).contains("f7");
        assertThat(showing(Role.LOSER)).containsExactly("e8");
    }

    @Test
    void aCollapseShowsInTheColoursOfThePieces() {
        choose(2, 2, 1);
        rig.play("-a2 +a5 -h7 +h4 -b2 +b5 -g7 +g4 -c2 +c5 -a7 +a6 -a5 +b4");
        rig.pass(960);
        while (rig.table.nowMs() % 4_900 >= 700) {
            rig.pass(TableRig.STEP_MS);
        }

        assertThat(inColour(rig.device.shown(), PALETTE.colour(Kind.QUEEN))).containsExactly("b4");
        assertThat(inColour(rig.device.shown(), PALETTE.colour(Kind.ROOK))).containsExactly("b5", "c5");
    }

    /** Opens the menu, then at each level steps to an entry, sees it lit there, and holds. */
    private void choose(int... places) {
        rig.play("_");
        for (int level = 0; level < places.length; level++) {
            rig.play("! ".repeat(places[level]));
            assertThat(showing(Role.MENU_CHOICE)).containsExactly(Squares.name(Squares.of(places[level], 2 + level)));
            rig.play("_");
        }
    }

    /** Waits out any flash, and the dip of a blink. */
    private Frame look() {
        rig.pass(1_200);
        while (rig.table.nowMs() % 500 >= 250) {
            rig.pass(TableRig.STEP_MS);
        }
        return rig.device.shown();
    }

    private List<String> showing(Role role) {
        return inColour(look(), PALETTE.colour(role));
    }

    private String turnLights() {
        Frame frame = look();
        return (frame.rgb(70) != 0 ? "white" : "") + (frame.rgb(71) != 0 ? "black" : "");
    }

    private static boolean lit(Frame frame, String square) {
        return frame.rgb(Squares.parse(square)) != 0;
    }

    /** The squares of this hue, however bright. */
    private static List<String> inColour(Frame frame, int colour) {
        return IntStream.range(0, Squares.COUNT)
                .filter(square -> frame.rgb(square) != 0 && cosine(Gamma.seen(frame.rgb(square), 60), colour) > 0.98)
                .mapToObj(Squares::name)
                .sorted()
                .toList();
    }

    private static double cosine(int one, int other) {
        return dot(one, other) / Math.sqrt(dot(one, one) * dot(other, other));
    }

    private static double dot(int one, int other) {
        return IntStream.of(0, 8, 16)
                .map(shift -> (one >> shift & 0xFF) * (other >> shift & 0xFF))
                .sum();
    }
}
