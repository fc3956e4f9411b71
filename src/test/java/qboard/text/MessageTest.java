package qboard.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import qboard.chess.Kind;
import qboard.chess.Side;
import qboard.game.Ending;
import qboard.game.Variant;
import qboard.lights.Motion;
import qboard.lights.Role;
import qboard.lights.Signal;

class MessageTest {
    private static final Pattern KEY = Pattern.compile(
            "(?:(?:Message|InputException)\\.of\\(\\s*\"|\\bsay\\('|\\{\\{(?=[a-z0-9.-]+}}))([^\"'}]+)(?<!\\.)(?=[\"'}])");

    private static String source() throws IOException {
        StringBuilder source = new StringBuilder();
        try (Stream<Path> files = Files.walk(Path.of("src/main"))) {
            for (Path file : files.filter(file -> file.toString().matches(".*\\.(java|js|html|scene)"))
                    .toList()) {
                source.append(Files.readString(file));
            }
        }
        return source.toString();
    }

    @Test
    void everyKeyInTheCodeHasWords() throws IOException {
        assertThat(KEY.matcher(source()).results().map(key -> key.group(1)))
                .hasSizeGreaterThan(400)
                .allMatch(key -> Language.ENGLISH.has(key) || key.equals(Message.LANGUAGE_TAG));
        assertThat(Stream.of(
                                Stream.of(Side.values()).flatMap(side -> Stream.of(side.label(), side.colour())),
                                Kind.ALL.stream().flatMap(kind -> Stream.of(kind.noun(), kind.plural())),
                                Stream.of(Variant.values()).map(Variant::label),
                                Stream.of(Role.values()).map(Role::label),
                                Stream.of(Signal.values()).map(Signal::label),
                                Stream.of(Ending.Cause.values()).map(cause -> Message.naming("cause", cause)),
                                Stream.of(Motion.values())
                                        .filter(motion -> motion != Motion.STEADY)
                                        .map(motion -> Message.naming("motion", motion)))
                        .flatMap(messages -> messages))
                .allMatch(message -> Language.ENGLISH.has(message.key()));
    }

    @Test
    void noWordsAreLeftOver() throws IOException {
        String source = source();

        assertThat(Message.patterns().keySet())
                .filteredOn(
                        key -> !key.matches(
                                "(side|colour|kinds?|variant|role|signal|cause|setting|word|motion|page\\.(driver|part|typed))\\..*"))
                .map(key -> key.replaceFirst("\\.remedy$", ""))
                .isSubsetOf(Pattern.compile("[a-z][a-z0-9.-]+")
                        .matcher(source)
                        .results()
                        .map(MatchResult::group)
                        .collect(Collectors.toSet()));
    }

    @Test
    void someonesOwnWordsStayAsTheyAre() {
        String odd = "it's {0} and '{1}' %s";

        assertThat(Message.of("lobby.or-press", odd).text()).isEqualTo("Or press the button for “" + odd + "”.");
        assertThat(Message.verbatim(odd).text()).isEqualTo(odd);
    }

    @Test
    void sentencesAndListsAreJoined() {
        Message squares = Message.and(List.of("a1", "b2", "c3"));
        Message all = Message.sentences(
                Message.sentences(squares.asSentence(), Message.NONE),
                Message.verbatim("why?").asSentence());

        assertThat(all.text()).isEqualTo("A1, b2 and c3. Why?");
        assertThat(all.sentences()).hasSize(2);
    }

    @Test
    void whatWasMadeFromTextBehavesAsItDid() {
        assertThat(Message.of("prompt.turn", Side.WHITE.label())).isEqualTo(Message.verbatim("White to move."));
        Exception silent = new IOException();
        assertThat(new InputException(silent.getMessage(), silent)).hasCause(silent);
        assertThat(new InputException("no").initCause(silent)).hasCause(silent);
    }
}
