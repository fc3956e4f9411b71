package qboard.demo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import qboard.chess.Move;
import qboard.chess.Squares;
import qboard.game.Game;
import qboard.referee.Show;
import qboard.text.Message;
import qboard.text.TextReader;
import qboard.text.Words;
import qboard.variant.Ply;

/** Walks the built-in scenes and lessons through many legal lines, and holds all that they say to its {@link Claims}. */
class TruthTest {
    private static final int LINES = 300;

    /** For a lesson, which allows few moves, and a plain game, which says little. */
    private static final int FEW_LINES = 40;

    private static final int LINES_BY_HAND = 2;

    private final Set<String> said = new HashSet<>();
    private final Random random = new Random(18);

    static Stream<Named<Script>> scripts() {
        return Stream.concat(Repertoire.BUILT_IN.scripts().stream(), Course.lessons().stream())
                .map(script -> Named.of(script.name(), script));
    }

    /** A title claims nothing. */
    private static Set<String> texts(Script script) {
        return script.lines().stream()
                .filter(line -> !line.startsWith("title "))
                .flatMap(line -> Words.split(line).stream())
                .filter(word -> word.startsWith("@"))
                .map(word -> word.substring(1))
                .collect(Collectors.toSet());
    }

    @ParameterizedTest
    @MethodSource("scripts")
    void everyTextIsSaidAndOnlyWhenItIsTrue(Script script) {
        for (int line = 0; line < (script.strict() || script.steps().isEmpty() ? FEW_LINES : LINES); line++) {
            walk(script);
        }

        assertThat(said).containsAll(texts(script));
    }

    @ParameterizedTest
    @MethodSource("scripts")
    void everyTextIsAMessageWithAClaimAndFitsTheScreen(Script script) {
        assertThat(script.lines())
                .filteredOn(line -> line.matches("(title|about|try|lift|then|closing) .*"))
                .allMatch(line -> line.matches(".* @[a-z.-]+"));
        assertThat(Claims.BY_KEY.keySet()).containsAll(texts(script));

        String writtenOut = script.lines().stream()
                .map(line -> line.contains("@")
                        ? line.substring(0, line.indexOf('@')) + Message.of(line.substring(line.indexOf('@') + 1))
                        : line)
                .collect(Collectors.joining("\n"));
        assertThat(Script.read(script.name(), TextReader.of("written out", writtenOut))
                        .steps())
                .isEqualTo(script.steps());
        assertThat(script.warnings()).isEmpty();
    }

    /** The same at a board, where the referee, the coach and the closing screen choose what is shown. */
    @ParameterizedTest
    @MethodSource("scripts")
    void whatTheBoardShowsIsTrue(Script script) {
        for (int line = 0; line < LINES_BY_HAND; line++) {
            Booth booth =
                    Course.lessons().contains(script) ? Booth.learning(script.name()) : Booth.playing(script.name());
            for (int tries = 0; tries < 200 && booth.phase() == Show.Phase.PLAY; tries++) {
                hold(booth, script);
                Game game = booth.view().shown();
                boolean free = booth.view().proposal() == null && booth.view().owed() == null;
                booth.make(free ? new Ply.Played(anyMove(script, game, move -> true)) : booth.anyPly(random));
                if (booth.view().mode().setsUp()) {
                    assertThat(booth.view().shown().moves()).isEqualTo(game.moves());
                    booth.arrange().pass(1_000);
                }
            }
            assertThat(booth.phase())
                    .as("%s: %s", booth.view().shown().moves(), booth.instruction())
                    .isEqualTo(Show.Phase.FINALE);
            hold(booth, script);
        }
    }

    @Test
    void aScriptThatAssumesItsMovesIsCaught() {
        Script careless = Script.read("careless", TextReader.of("careless", """
                version 2
                title Careless
                variant entanglement
                try g1f3 @scene.collapse.first
                try b1c3 @scene.collapse.second
                then @scene.collapse.both
                """));

        assertThatThrownBy(() -> everyTextIsSaidAndOnlyWhenItIsTrue(careless)).hasMessageContaining("you found both");
    }

    private void hold(Booth booth, Script script) {
        hold(
                Message.sentences(booth.sign().todo(), booth.sign().remark()),
                script,
                booth.view().shown());
    }

    private void hold(Message words, Script script, Game game) {
        Predicate<Facts> claim = Claims.BY_KEY.get(words.key());
        if (claim != null) {
            said.add(words.key());
            Facts facts = new Facts(script.opening(), game);
            assertThat(claim.test(facts))
                    .as("“%s” after %s", words, facts.plies())
                    .isTrue();
        }
        words.args().stream().filter(Message.class::isInstance).forEach(part -> hold((Message) part, script, game));
    }

    /** One line, with both results of a toss even where a lesson fixes it. */
    private void walk(Script script) {
        Game game = script.opening();
        Steps steps = new Steps(script, game);
        while (!steps.over(game)) {
            hold(steps.story(game), script, game);
            Optional<Script.Step> step = steps.visitorsTurn(game) ? steps.suggestion(game) : Optional.empty();
            if (step.isPresent()) {
                hold(step.get().instruction(), script, game);
            }
            if (step.isPresent() && step.get().lifts() && random.nextBoolean()) {
                steps = steps.withLifted(step.get(), game);
            } else {
                game = game.play(anyPly(steps, game));
            }
        }
        hold(steps.closing(game), script, game);
        hold(ClosingScreen.headline(steps, game, game.ending().orElse(null)), script, game);
    }

    private Ply anyPly(Steps steps, Game game) {
        Move move = steps.reply(game)
                .filter(reply -> !steps.visitorsTurn(game))
                .map(Script.Reply::move)
                .orElseGet(() -> anyMove(steps.script(), game, candidate -> steps.allows(game, candidate)));
        List<Ply> outcomes = StepSearch.outcomes(game.state(), move);
        return random.nextBoolean() ? outcomes.get(0) : any(outcomes);
    }

    /** The script's own moves in any order, and those that meddle with its squares, are likelier to catch it out. */
    private Move anyMove(Script script, Game game, Predicate<Move> allowed) {
        long named = Squares.setOf(Stream.of(String.join(" ", script.lines()).split("(?<=[1-8])"))
                .filter(text -> text.matches(".*[a-h][1-8]"))
                .mapToInt(text -> Squares.parse(text.substring(text.length() - 2))));
        Predicate<Move> liked = switch (random.nextInt(3)) {
            case 0 -> move -> script.steps().stream().anyMatch(step -> step.names(move));
            case 1 -> move -> (move.squares() & named) != 0;
            default -> move -> true;
        };
        List<Move> moves = game.state().legalMoves().stream().filter(allowed).toList();
        List<Move> likely = moves.stream().filter(liked).toList();
        return any(likely.isEmpty() ? moves : likely);
    }

    private <T> T any(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
