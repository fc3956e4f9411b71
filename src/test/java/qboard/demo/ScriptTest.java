package qboard.demo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import qboard.game.Game;
import qboard.game.GameRecord;
import qboard.game.Variant;
import qboard.lights.Role;
import qboard.referee.Input;
import qboard.text.InputException;
import qboard.text.TextReader;

class ScriptTest {
    private static Script read(String text) {
        return Script.read("mine", TextReader.of("mine.scene", text));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            varaint cat                               | 3: 'varaint' is not known here; use version
            title Again                               | 3: 'title' is given twice
            about                                     | 3: 'about' has no value
            turns 0                                   | 3: '0' is out of range; give 1 to 40
            opponent 9                                | 3: '9' is out of range; give 1 to 5, or off
            fen 8/8 w                                 | 3:
            variant entanglement;fen 8/8/8/8/8/8/8/8  | 4: Entanglement Chess cannot start from a FEN
            variant cat;moves e2e4 e2e4               | 4: move 1... 'e2e4'
            variant classic;moves f3 e5 g4 Qh4        | 4: the game is over before the scene begins
            variant cat;try e2e5 Go                   | 4: the first step cannot be made
            variant cat;try e2e4                      | 4: write it as in 'try g1f3
            variant cat;lift z9 Go                    | 4: 'z9' is not a square
            variant cat;then Well done                | 4: 'then' has no step to follow
            variant haft;goal toss                    | 4: only cat has tosses
            variant cat;goal steps                    | 4: the scene has no steps
            try e2e4 Go                               | 1: the scene names no variant
            """)
    void aFaultHasItsPlaceAndItsCause(String lines, String message) {
        assertThatThrownBy(() -> read("version 1\ntitle Mine\n" + lines.replace(';', '\n')))
                .isInstanceOf(InputException.class)
                .hasMessageStartingWith("mine.scene:" + message);
    }

    @Test
    void versionTitleAndLimitsAreHeldTo() {
        assertThatThrownBy(() -> read("title Mine")).hasMessageContaining("add a line such as 'version 2'");
        assertThatThrownBy(() -> read("version 3\nnovelty")).hasMessageContaining("version 2, not '3'; upgrade");
        assertThatThrownBy(() -> read("version 1")).hasMessageContaining("names no title");
        assertThatThrownBy(() -> read("version 1\ntitle " + "x".repeat(29))).hasMessageContaining("room for 28");
        assertThatThrownBy(() -> read("#\n".repeat(201))).hasMessageContaining("200 lines");
    }

    @Test
    void everyBuiltInSceneReadsBackFromItsLines() {
        for (Script script : Repertoire.BUILT_IN.scripts()) {
            Script again = read(String.join("\n", script.lines()));
            assertThat(again.steps()).isEqualTo(script.steps());
            assertThat(again.opening().moves()).isEqualTo(script.opening().moves());
        }
    }

    @Test
    void theManualsExampleCanBePlayedThrough() throws IOException {
        String manual = Files.readString(Path.of("docs/scenes.md"));
        int start = manual.indexOf("version 2\n");
        Script script = read(manual.substring(start, manual.indexOf("```", start)));
        Programme programme =
                new Programme(Programme.Opening.PLAY, Repertoire.BUILT_IN.with(script), Day.NEW, List.of());
        Booth booth = new Booth(GameRecord.of(Game.start(Variant.CAT)), programme, 0);
        booth.command("demo scene mine");
        booth.arrange().pass(1_000).coins(new Input.Tossed(false, "noise"));
        assertThat(booth.instruction()).isEqualTo(script.steps().get(0).say());
        booth.hands("-d4").press();
        assertThat(booth.hands("+" + booth.lit(Role.SUGGESTED).get(0)).pass(500).instruction())
                .startsWith("Teleport mate!");
    }
}
