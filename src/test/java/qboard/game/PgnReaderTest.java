package qboard.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import qboard.text.InputException;
import qboard.text.TextReader;

class PgnReaderTest {
    private static final String GOOD = "[Event \"Good\"]\n\n1. d4 d5 *\n\n";
    private static final String GOOD_MOVES = "d2d4 d7d5";

    /** For each game its moves, or its fault. */
    private static List<String> read(String pgn) {
        return read(TextReader.of("f.pgn", pgn));
    }

    private static List<String> read(TextReader text) {
        List<String> games = new ArrayList<>();
        for (PgnReader reader = new PgnReader(text, Variant.CLASSIC); reader.hasNext(); ) {
            try {
                games.add(String.join(" ", reader.next().game().moves()));
            } catch (InputException e) {
                games.add(e.getMessage());
            }
        }
        return games;
    }

    private static PgnGame first(String pgn) {
        return new PgnReader(TextReader.of("f.pgn", pgn), Variant.HAFT).next();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "e4 e5 Nf3",
                "1.e4 1...e5 2.Nf3 1-0",
                "1 e4 1… e5 2 Nf3 ½–½",
                "1. e2-e4 e7–e5 2. Ng1-f3 0:1",
                "1. E4 E5 2. nf3 1/2",
                "1. e4! $1 e5?!$6 +/- 2. Nf3 ± !? *",
                "1. e4+= e5∞ 2. Nf3!+- *",
                "1. e4 e5 2. ♘f3 *",
                "{Intro} 1. e4{a (comment\n\n[%clk 0:01]}e5 ; to the end { of the line\n%escaped\n2. Nf3 * {Afterword}",
                "1. e4 (1. d4 {not ) closed} d5 (1... Nf6 2. Zz9)) e5(1... c5 *)2. Nf3 *",
                "\uFEFF\r\n\r\n  [event \"x\"] [ SITE  “y” ]\r\n1. e4\r\n\r\ne5\u00A02. Nf3\r\n\u001A",
                "[White \"Dwayne \"Rock Smith\"] \n[Variant \"\"]\n[FEN \"\"]\ne4 e5 Nf3"
            })
    void aMessyGameReadsLikeACleanOne(String pgn) {
        assertThat(read(pgn + "\n" + GOOD)).containsExactly("e2e4 e7e5 g1f3", GOOD_MOVES);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"exd6", "exd6 e.p.", "exd6e.p.", "exd6 ep", "exd6ep", "exd6EP!?", "exd6e.p", "exd6 ep!", "e5d6ep"
            })
    void enPassantMayBeMarked(String capture) {
        assertThat(read("e4 a6 e5 d5 " + capture)).containsExactly("e2e4 a7a6 e4e5 d7d5 e5d6");
    }

    @Test
    void gamesNeedNeitherTagsNorMoves() {
        assertThat(read("e4 1-0 d4 0-1 [Event \"Empty\"]\n" + GOOD)).containsExactly("e2e4", "d2d4", "", GOOD_MOVES);
        assertThat(read(" \n{only a comment}\n")).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "[White 'a']\n[FEN 'F']\n\n[White 'b']",
                "[FEN 'F']\n[Black 'a']\n\n[Round '2']\n[black 'b']",
                "[FEN 'F']\n\n[Event 'b']",
                "[FEN 'F'] [Result '*']\n{no moves}\n[Site 'b'] [Result '*']"
            })
    void aGameOfTagsAloneLendsNoneToTheNext(String tags) {
        String pgn = tags.replace("'F'", "'7k/8/8/8/8/8/8/K7 w - - 0 1'").replace('\'', '"');
        assertThat(read(pgn + "\n\n1. e4 *\n" + GOOD)).containsExactly("", "e2e4", GOOD_MOVES);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "[Event 'a']\n[Date '1']\n[Date '2']",
                "[Event 'a']\n[Annotator 'b']\n\n[Annotator 'c']\n[White 'd']",
                "[Black 'a']\n\n[Date 'b']\n\n[Event 'c']\n\n[White 'd']"
            })
    void gapsAndRepeatsAmongOneGamesTagsDoNotSplitIt(String tags) {
        assertThat(read(tags.replace('\'', '"') + "\n\n1. e4 *")).containsExactly("e2e4");
    }

    @Test
    void tagsAreUnescapedAndFoundInAnyCase() {
        assertThat(first("[white \"A \\\"]\\\" \\\\ ö\"] *").tags()).containsEntry("White", "A \"]\" \\ ö");
    }

    @Test
    void theVariantTagBeatsTheDefault() {
        assertThat(first("e2e4").game().variant()).isEqualTo(Variant.HAFT);
        assertThat(first("[Variant \"cAT\"] --").game().variant()).isEqualTo(Variant.CAT);
    }

    static Stream<Arguments> faults() {
        return Stream.of(
                Arguments.of("1. e4 e5\n2. Ke3 Nc6 *", "6: move 2. 'Ke3': not a legal move for White"),
                Arguments.of("1. e4\nhello", "6: move 1... 'hello': this is not a move"),
                Arguments.of("1. e4 -- 2. d4 *", "5: move 1... '--': classic has no null move"),
                Arguments.of("1. e4 Z0 2. d4 *", "5: move 1... 'Z0': classic has no null move"),
                Arguments.of("Round two:", "5: move 1. 'Round': this is not a move"),
                Arguments.of("[Event \"x\"]\n[Variant \"Atomic\"]\ne4 *", "6: the variant 'Atomic' is not known"),
                Arguments.of("[Event \"x\"]\n[FEN \"8/8 w - -\"]\ne4 *", "6: bad FEN: it has 2 ranks"),
                Arguments.of(
                        "[Variant \"Haft\"]\n[FEN \"x\"]\n*", "6: Haft Schroedinger Chess cannot start from a FEN"),
                Arguments.of("[Event \"x\n[Site \"y\"]\ne4 *", "5: this tag is never closed"),
                Arguments.of("[Event x]\n[Site \"y\"]\ne4 *", "5: the tag 'Event x' is not well formed"),
                Arguments.of("[Event \"x\"]\n}\n[Site \"y\"]\ne4 *", "6: this } closes nothing"),
                Arguments.of("e4\n{open e5 *", "6: this { comment is never closed"),
                Arguments.of("e4\n(d4 d5 *", "6: this ( variation is never closed"),
                Arguments.of("e4 ) e5 *", "5: this ) closes nothing"),
                Arguments.of("}", "5: this } closes nothing"),
                Arguments.of("{an afterword, left open", "5: this { comment is never closed"),
                Arguments.of("e4 " + "(".repeat(100_000), "5: variations are nested more than 200 deep"),
                Arguments.of("e".repeat(100_000), "5: a tag or move is longer than 4096 characters"),
                Arguments.of(
                        IntStream.range(0, 501)
                                        .mapToObj("[T%d \"\"]"::formatted)
                                        .collect(Collectors.joining()) + "*",
                        "5: a game may have 500 tags"));
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource("faults")
    void aFaultGivesFileLineAndCauseAndSpoilsNoOtherGame(String bad, String fault) {
        List<String> games = read(GOOD + bad + "\n\n" + GOOD);
        assertThat(games).hasSize(3).startsWith(GOOD_MOVES).endsWith(GOOD_MOVES);
        assertThat(games.get(1)).startsWith("f.pgn:" + fault).contains("; ");
    }

    @Test
    void aBadFirstTagDoesNotSpoilAnUnfinishedGameBeforeIt() {
        assertThat(read("1. e4\n\n[Event x]\n[Site \"y\"]\n1. c4 *\n\n" + GOOD))
                .satisfiesExactly(
                        game -> assertThat(game).isEqualTo("e2e4"),
                        game -> assertThat(game).startsWith("f.pgn:3: the tag"),
                        game -> assertThat(game).isEqualTo(GOOD_MOVES));
    }

    @Test
    void noDamageToTheMovesOfOneGameReachesTheNext() {
        Random random = new Random(1);
        String damage = "{}();$*%.-~=\" \n019aNxé\0";
        for (int i = 0; i < 2000; i++) {
            StringBuilder moves = new StringBuilder("1. e4 {best} e5 (1... c5 $1) 2. Nf3 Nc6 3. Nxe5~h4 -- 1-0 {end}");
            for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
                moves.setCharAt(random.nextInt(moves.length()), damage.charAt(random.nextInt(damage.length())));
            }
            assertThat(read("[Event \"x\"]\n[Variant \"Cat\"]\n\n" + moves + "\n\n" + GOOD))
                    .as(moves.toString())
                    .endsWith(GOOD_MOVES);
        }
    }

    @Test
    void aFileThatIsNotTextGivesOnlyPlacedFaults() {
        byte[] noise = new byte[50_000];
        new Random(1).nextBytes(noise);
        assertThat(read(new TextReader("f.pgn", new ByteArrayInputStream(noise))))
                .isNotEmpty()
                .allMatch(game -> game.isEmpty() || game.matches("(?s)f\\.pgn:\\d+: \\P{Cc}+"));
    }

    @Test
    void aGameIsHandedOutBeforeTheRestOfTheFileIsRead() {
        ByteArrayInputStream file = new ByteArrayInputStream(GOOD.repeat(10_000).getBytes(StandardCharsets.UTF_8));
        int size = file.available();
        assertThat(new PgnReader(new TextReader("f.pgn", file), Variant.CLASSIC)
                        .next()
                        .game()
                        .length())
                .isEqualTo(2);
        assertThat(file.available()).isGreaterThan(size * 9 / 10);
    }
}
