package qboard.text;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.ibm.icu.text.MessageFormat;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import qboard.chess.Kind;
import qboard.chess.Side;

class LanguageTest {
    private static final Message TURN = Message.of("prompt.turn", Side.WHITE.label());
    private static final String DUTCH = """
            language.name = Nederlands
            side.white = Wit
            prompt.turn = {0} is aan zet, één zet.
            """;

    @TempDir
    Path data;

    private LanguageFolder with(String name, String text, Charset charset) throws IOException {
        Files.writeString(Files.createDirectories(data.resolve("languages")).resolve(name), text, charset);
        return LanguageFolder.in(data);
    }

    private LanguageFolder with(String name, String text) throws IOException {
        return with(name, text, UTF_8);
    }

    @Test
    void oneFileAddsALanguageAndEnglishFillsItsGaps() throws IOException {
        LanguageFolder folder = with("nl.properties", DUTCH);

        assertThat(folder.faults()).isEmpty();
        assertThat(folder.tags()).containsExactly("en", "de", "fr", "es", "nl");
        assertThat(folder.ownName("nl")).isEqualTo("Nederlands");
        assertThat(folder.require("NL_be").say(Message.sentences(TURN, Message.of("toss.heads"))))
                .isEqualTo("Wit is aan zet, één zet. Heads!");
        assertThat(folder.lacking("nl")).contains("toss.heads").doesNotContain("prompt.turn");
    }

    @Test
    void aFileAsPeopleSaveItReadsLikeACleanOne() throws IOException {
        for (Map.Entry<String, Charset> saved : List.of(
                Map.entry("\ufeff" + DUTCH.replace("\n", " \r\n\r\n"), UTF_8),
                Map.entry(DUTCH, UTF_16),
                Map.entry(DUTCH.replace(" = ", "\u00a0=\u00a0").strip(), UTF_8),
                Map.entry("! by a tool\n" + DUTCH.replace("é", "\\u00e9").replace(", ", ", \\\n   "), UTF_8))) {
            LanguageFolder folder = with("NL.Properties", saved.getKey(), saved.getValue());

            assertThat(folder.faults()).isEmpty();
            assertThat(folder.require("nl").say(TURN)).isEqualTo("Wit is aan zet, één zet.");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            prompt.chek = {0} staat schaak.           | the nearest key is prompt.check
            Dit is geen regel                         | 'Dit' is no message
            prompt.check =                            | prompt.check has no words
            prompt.check = Schaak.                    | has no argument where the English has {0}
            prompt.check = {0} en {1}                 | has {0} and {1} where the English has {0}
            prompt.check = {side} staat schaak.       | has {side} where
            prompt.check = l'{0} est en échec.        | has no argument
            prompt.check = {0 staat schaak.           | the braces are wrong
            prompt.check = {0, select, a {b}}         | the braces are wrong
            prompt.check = {0, date}                  | only number, plural and select
            prompt.check = {0} \\uZZ                  | a backslash
            side.white = Blank                        | 'side.white' is given twice
            """)
    void aBadLineIsNamedAndCostsNoOther(String line, String fault) throws IOException {
        LanguageFolder folder = with("nl.properties", DUTCH + line + "\ntoss.heads = Kop!\n");

        assertThat(folder.faults()).singleElement().asString().contains("nl.properties:4: ", fault);
        assertThat(folder.require("nl")
                        .say(Message.sentences(
                                Message.of("prompt.check", Side.WHITE.label()), Message.of("toss.heads"))))
                .isEqualTo("Wit is in check. Kop!");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            nl.properties.txt  | toss.heads = Kop! | as in nl.properties
            Dutch!.properties  | toss.heads = Kop! | no language's tag
            nl.properties      | version = 2       | languages of version 1, not '2'
            """)
    void aFileThatIsOfNoUseIsNamed(String name, String text, String fault) throws IOException {
        LanguageFolder folder = with(name, text);

        assertThat(folder.faults()).singleElement().asString().contains(name, fault);
        assertThat(folder.tags()).isEqualTo(Language.BUILT_IN);
    }

    @Test
    void aFileChangesSingleLinesOfABuiltInLanguageOrMakesARegionOfIt() throws IOException {
        with("de.properties", "side.white = Hell");
        LanguageFolder folder = with("de-CH.properties", "toss.heads = Chopf!");
        Message both = Message.sentences(Side.WHITE.label(), Message.of("toss.heads"), Message.of("toss.tails"));
        String tails = Language.builtIn("de").say(Message.of("toss.tails"));

        assertThat(folder.find("xx, de-CH;q=0.9, en;q=0.8").orElseThrow().say(both))
                .isEqualTo("Hell Chopf! " + tails);
        assertThat(folder.ownName("de-CH")).isEqualTo("de-CH");
        assertThat(folder.find("xx, *")).isEmpty();
        assertThat(folder.find("no tag at all")).isEmpty();
    }

    @Test
    void aFormReachesEachItemOfAListAndAGenderSelects() throws IOException {
        Language polish = with("pl.properties", """
                        kind.rook = wieża
                        kind.rook@instrumental = wieżą
                        kind.rook@gender = f
                        kind.queen = hetman
                        kind.queen@instrumental = hetmanem
                        colour.white = biały
                        colour.white@f = biała
                        list.or = {0} lub {1}
                        piece.the = {1_gender, select, f {{0_f}} other {{0}}} {1}
                        story.can-be = {0} może być {1_instrumental}.
                        """).require("pl");
        Message either = Message.or(List.of(Kind.QUEEN.noun(), Kind.ROOK.noun()));

        assertThat(polish.say(Message.of("story.can-be", "a5", either))).isEqualTo("a5 może być hetmanem lub wieżą.");
        assertThat(List.of(Kind.ROOK, Kind.QUEEN))
                .map(kind -> polish.say(Message.of("piece.the", Side.WHITE.colour(), kind.noun())))
                .containsExactly("biała wieża", "biały hetman");
    }

    @ParameterizedTest
    @ValueSource(strings = {"en", "de", "fr", "es", "pl", "ru", "cy", "ja"})
    void countsAreWordedAsIcuItselfWordsThem(String tag) {
        String pattern = "l''{0, plural, =0 {none} zero {z#} one {a#} two {t#} few {f#} many {m#} other {o#}} '{x}'";
        Locale locale = Locale.forLanguageTag(tag);

        for (int count = 0; count < 130; count++) {
            int shown = count;
            assertThat(new Wording(pattern, locale).fill(name -> shown))
                    .isEqualTo(new MessageFormat(pattern, locale).format(new Object[] {count}));
        }
    }

    @Test
    void numbersAreWrittenAsTheLanguageWritesThem() {
        Wording wording = new Wording("{0} {1, number} {1}", Locale.GERMAN);

        assertThat(wording.fill(name -> name.equals("0") ? (Object) 1.5 : (Object) 12_000))
                .isEqualTo("1,5 12.000 12000");
    }

    @Test
    void someonesOwnTranslationIsSaidWhereThereIsOne() throws IOException {
        Message own = Message.multilingual("fr", Map.of("de", "es", "nl", "Hallo {0}"));

        assertThat(Language.BUILT_IN)
                .map(tag -> Language.builtIn(tag).say(own))
                .containsExactly("fr", "es", "fr", "fr");
        assertThat(with("nl-BE.properties", "").require("nl-BE").say(own)).isEqualTo("Hallo {0}");
    }
}
