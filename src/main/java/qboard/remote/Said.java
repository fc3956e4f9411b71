package qboard.remote;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One board's log, by step. Of two statements of one kind at one step, the first counts. */
final class Said {
    private final Map<Integer, List<Statement>> steps = new HashMap<>();
    private final List<Statement> log;
    private @Nullable Statement last;

    Said(List<Statement> log) {
        this.log = log;
        for (Statement statement : log) {
            steps.computeIfAbsent(statement.step(), step -> new ArrayList<>()).add(statement);
            if (statement.isLast()) {
                last = statement;
                break;
            }
        }
    }

    Optional<String> at(int step, Statement.Verb verb) {
        return all(step).stream()
                .filter(statement -> statement.verb() == verb)
                .map(Statement::text)
                .findFirst();
    }

    boolean has(int step, Statement.Verb verb, String text) {
        return all(step).contains(new Statement(step, verb, text));
    }

    /** Whether it accepted this before it moved or committed: afterwards it may know the toss. */
    boolean accepts(int step, String offer) {
        return all(step).stream()
                .takeWhile(statement ->
                        statement.verb() != Statement.Verb.MOVE && statement.verb() != Statement.Verb.COMMIT)
                .anyMatch(new Statement(step, Statement.Verb.ACCEPT, offer)::equals);
    }

    /** How it has given up, by this step. */
    Optional<Statement.Verb> gaveUp(int step) {
        return Optional.ofNullable(last)
                .filter(statement -> statement.step() <= step)
                .map(Statement::verb);
    }

    /** What its clock had left at the result. */
    Optional<String> finalTime() {
        return log.stream()
                .filter(statement -> statement.verb() == Statement.Verb.TIME)
                .map(Statement::text)
                .findFirst();
    }

    int latestStep() {
        return log.isEmpty() ? 0 : log.get(log.size() - 1).step();
    }

    private List<Statement> all(int step) {
        return steps.getOrDefault(step, List.of());
    }
}
