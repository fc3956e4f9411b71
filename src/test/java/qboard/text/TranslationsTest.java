package qboard.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds each built-in translation to the English. */
class TranslationsTest {
    @ParameterizedTest
    @ValueSource(strings = {"en", "de", "fr", "es"})
    void noKeyAndNoArgumentIsMissing(String tag) {
        List<InputException> faults = new ArrayList<>();
        Map<String, String> read = LanguageFile.read(TextReader.of(tag, LanguageFolder.template(tag)), faults::add);

        assertThat(faults).map(InputException::getMessage).isEmpty();
        assertThat(LanguageFolder.builtIn().lacking(tag)).isEmpty();
        assertThat(read).isEqualTo(Language.builtIn(tag).patterns());
        assertThat(Language.builtIn(tag).say(Message.of("language.name"))).isEqualTo(Language.ownName(tag));
    }

    @ParameterizedTest
    @ValueSource(strings = {"de", "fr", "es"})
    void everyFormThatIsAskedForIsGivenAndTheOtherWayAbout(String tag) {
        Map<String, String> patterns = Language.builtIn(tag).patterns();
        Set<String> asked = patterns.values().stream()
                .flatMap(pattern -> new Wording(pattern, Locale.ROOT).names().stream())
                .filter(name -> name.contains("_"))
                .map(name -> name.substring(2))
                .collect(Collectors.toSet());

        assertThat(patterns.keySet().stream()
                        .filter(key -> key.contains(Language.FORM))
                        .map(key -> key.split(Language.FORM, 2)[1])
                        .distinct())
                .isNotEmpty()
                .containsExactlyInAnyOrderElementsOf(asked);
    }

    @ParameterizedTest
    @ValueSource(strings = {"de", "fr", "es"})
    void boldWordsStayBoldAndTheReaderIsToldWhoTranslated(String tag) {
        Language language = Language.builtIn(tag);

        assertThat(Message.patterns())
                .allSatisfy((key, english) ->
                        assertThat(stars(language.patterns().get(key))).as(key).isEqualTo(stars(english)));
        assertThat(LanguageFolder.template(tag)).contains("Model-translated");
    }

    private static long stars(String pattern) {
        return pattern.chars().filter(c -> c == '*').count();
    }
}
