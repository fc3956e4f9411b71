package qboard.demo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import qboard.game.Game;
import qboard.lights.Role;
import qboard.referee.Input;
import qboard.referee.Show;
import qboard.text.InputException;
import qboard.text.Message;
import qboard.text.TextReader;

class ScriptTest {
    private static final String HEAD = "version 2\ntitle Mine\nvariant cat\n";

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

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            try e2e4 Go;then if sunny: Nice         | 5: 'sunny' is no condition; write one such as
            try e2e4 Go;then if tails Nice          | 5: write it as in 'then if tails: ...'
            try e2e4 Go;then if z9 is king: Nice    | 5: 'z9' is not a square
            try e2e4 Go;then if e4 is duke: Nice    | 5: 'duke' is not known here
            try e2e4 Go;then One;then if check: Two | 6: the 'then' before this one is always said
            try if met: e2e4 Go                     | 4: no move follows a goal that is met
            try e2e4 @no.such-key                   | 4: the language file has no plain text called 'no.such-key'
            about @coach.put                        | 4: the language file has no plain text called 'coach.put'
            about @coach.let-go;in de Los           | 4: the language files translate this text
            in de Hallo                             | 4: 'in' has no text to translate
            about Hi;in Hallo                       | 5: write it as in 'in de Guten Tag'
            about Hi;in de Hallo;in DE Tag          | 6: this text is given twice in 'de'
            opponent off;reply e7e5                 | 5: with 'opponent off' people make every move
            solution e2e5                           | 4: e2e5 cannot be played where the scene begins
            solution Nf3                            | 4: 'Nf3' is no move
            solution e2e4;goal toss                 | 5: a puzzle's goal is its solution, or mate
            goal solution                           | 4: the scene has no solution
            coin edge                               | 4: 'edge' is not known here
            """)
    void soHasOneOfTheSecondVersion(String lines, String message) {
        assertThatThrownBy(() -> read(HEAD + lines.replace(';', '\n')))
                .isInstanceOf(InputException.class)
                .hasMessageStartingWith("mine.scene:" + message);
    }

    @Test
    void theFirstVersionKnowsNoConditionsAndKeepsItsClosingForSuccess() {
        String first = HEAD.replace('2', '1');
        Script script = read(first + "goal mate\nturns 1\nabout @me.too\ntry e2e4 if only: go\nclosing Mate!");
        Game failed = script.opening().play("e4 e5");

        assertThat(script.about()).isEqualTo("@me.too");
        assertThat(script.steps().get(0).say()).isEqualTo("if only: go");
        assertThat(new Steps(script, script.opening()).closing(failed).text()).isEqualTo("Black's pawn goes to e5.");
        assertThatThrownBy(() -> read(first + "reply e7e5")).hasMessageContaining("write 'version 2'");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            cat          | e4 d5 e4d5           | heads and not tails and played e4d5 and d5 is white | tails
            cat          | e4 d5 e4d5~a3 d5d4   | tails and not blocked and e4 is empty               | heads
            cat          | e4 d5 e4d5 a6 a3     | not heads and not tails                             | played a2a4
            cat          | e4 e5 Qh5 Nc6 Qe5    | check and e5 is queen and e8 is black               | mate
            cat          | f3 e5 g4 Qh4         | mate and not met                                    | met
            entanglement | b2b5 h7h6            | b5 is queen or rook and b5 is linked to d7          | b5 is queen
            entanglement | b2b5 h7h6            | d7 can be king and not b7 can be king               | b5 is linked to h6
            entanglement | b2b5 h7h6 b5d3       | d3 just settled                                     | d7 just settled
            entanglement | g1f3 h7h6 f3g1       | g1 is knight                                        | g1 just settled
            """)
    void theFirstLineThatHoldsIsSaid(String variant, String moves, String holds, String fails) {
        Script script = read(HEAD.replace("cat", variant) + "goal mate\nclosing if " + fails + ": No\nclosing if "
                + holds + ": Yes\nclosing if " + holds + ": Later");

        assertThat(new Steps(script, script.opening())
                        .closing(script.opening().play(moves))
                        .text())
                .isEqualTo("Yes");
    }

    @Test
    void stepsAndRepliesBranchOnTheToss() {
        Script script = read(HEAD + """
                moves e4 d5
                try e4d5 Take
                reply if heads: d8d6
                reply d5d4
                then Black walks on.
                try if heads: c2c4 Guard it
                try if tails: a2a3 Wait
                """);
        Booth won = Booth.playing(script).coins(new Input.Tossed(true, "noise"));
        Booth lost = Booth.playing(script).coins(new Input.Tossed(false, "noise"));

        won.hands("-e4 -d5").press().hands("+d5").move("d8d6");
        assertThat(won.instruction()).isEqualTo("Guard it");
        assertThat(won.move("c2c4").phase()).as("it is the computer's turn").isEqualTo(Show.Phase.PLAY);
        assertThat(won.make(won.anyPly(new Random(1))).instruction()).isEqualTo("You did it!");
        lost.hands("-e4").press().hands("+h4").pass(500).move("d5d4");
        assertThat(lost.instruction() + " " + lost.detail()).isEqualTo("Wait Black walks on.");
    }

    @Test
    void anOrganisersOwnTranslationsAreKept() {
        Script script = read("version 2\ntitle Mine\nin de Meins\nin fr Le mien");

        assertThat(script.heading().args())
                .isEqualTo(Message.multilingual("Mine", Map.of("de", "Meins", "fr", "Le mien"))
                        .args());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            try e2e4 Go;try e4e5 On;lift e5 Look                          |
            try e2e4 Go;try if not played e2e4: d2d4 Or so                |
            moves e4 d5;try e4d5 Take;try if tails: h5h6 From there       |
            try e2e4 Go;try e1e8 Far;try d2d4 On                          | try e1e8
            turns 1;try e2e4 Go;try d2d4 On                               | try d2d4
            turns 40;try e2e4 Go;try if e4 is white and e4 is black: d2d4 Never | try d2d4
            """)
    void aStepThatNoPlayReachesIsNamed(String lines, @Nullable String step) {
        assertThat(read(HEAD + lines.replace(';', '\n')).warnings())
                .map(Message::text)
                .isEqualTo(
                        step == null
                                ? List.of()
                                : List.of("Scene mine: no play was found that reaches “" + step
                                        + "”. Check its squares and the turns."));
    }

    @Test
    void aStandRefusesAFixedCoin() {
        assertThatThrownBy(() -> Repertoire.BUILT_IN.with(read(HEAD + "coin heads")))
                .hasMessageContaining("a stand's tosses are always real");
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
        Booth booth = Booth.playing(script).coins(new Input.Tossed(false, "noise"));
        assertThat(booth.instruction()).isEqualTo(script.steps().get(0).say());
        booth.hands("-d4").press();
        assertThat(booth.hands("+" + booth.lit(Role.SUGGESTED).get(0)).pass(500).instruction())
                .startsWith("Teleport mate!");
    }
}
