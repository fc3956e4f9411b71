package qboard.board.serial;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Holds a board to the protocol, rule by rule. */
public final class Conformance {
    private final Probe probe;
    private final List<Verdict> verdicts = new ArrayList<>();
    private boolean lost;

    public enum Outcome {
        KEPT,
        BROKEN,
        UNTRIED
    }

    /**
     * How the board fared under one rule.
     *
     * @param demand what the rule says
     * @param detail what went wrong, or why the rule was not tried
     * @param exchange the last lines before it went wrong: "> " for what was sent, and "< " for what came back
     */
    public record Verdict(String rule, String demand, Outcome outcome, String detail, List<String> exchange) {}

    private Conformance(Probe probe) {
        this.probe = probe;
    }

    /**
     * Opens the line, tries every rule, and closes it.
     *
     * @param patience how long to wait for a piece to move, after {@code askForLift}; zero if nobody is there
     * @throws IOException if the line cannot be opened
     */
    public static List<Verdict> check(Line line, String address, Duration patience, Runnable askForLift)
            throws IOException {
        try (Probe probe = new Probe(line.opener().open(address), line)) {
            return new Conformance(probe).check(new EdgeRules(patience, askForLift));
        }
    }

    private List<Verdict> check(EdgeRules edges) {
        Optional<String> hindrance = inTurn(SessionRules.BASIC, Optional.empty());
        inTurn(edges.all(), hindrance);
        for (List<Rule> rules : List.of(SessionRules.OTHERS, OutputRules.ALL)) {
            for (Rule rule : rules) {
                verdicts.add(hindrance.map(why -> untried(rule, why)).orElseGet(() -> inOwnSession(rule)));
            }
        }
        inTurn(List.of(SessionRules.CLEAN), hindrance);
        probe.leave();
        return verdicts;
    }

    /** Stops at the first rule that is not kept, and gives the reason. */
    private Optional<String> inTurn(List<Rule> rules, Optional<String> before) {
        Optional<String> hindrance = before;
        for (Rule rule : rules) {
            Verdict verdict = hindrance.map(why -> untried(rule, why)).orElseGet(() -> attempt(rule));
            verdicts.add(verdict);
            hindrance = switch (verdict.outcome()) {
                case KEPT -> Optional.empty();
                case BROKEN -> Optional.of("mend '" + rule.name() + "' first");
                case UNTRIED -> Optional.of(verdict.detail());
            };
        }
        return hindrance;
    }

    /** A frame that is lost can look like a breach, so one has to show twice. */
    private Verdict inOwnSession(Rule rule) {
        Rule afresh = new Rule(rule.name(), rule.demand(), same -> {
            same.open();
            same.takeLines();
            rule.trial().accept(same);
        });
        Verdict first = attempt(afresh);
        return first.outcome() == Outcome.BROKEN && !lost ? attempt(afresh) : first;
    }

    private Verdict attempt(Rule rule) {
        if (lost) {
            return untried(rule, "the link was lost");
        }
        probe.takeLines();
        try {
            rule.trial().accept(probe);
            return new Verdict(rule.name(), rule.demand(), Outcome.KEPT, "", List.of());
        } catch (Rule.Untried why) {
            return untried(rule, String.valueOf(why.getMessage()));
        } catch (Probe.Breach breach) {
            return broken(rule, String.valueOf(breach.getMessage()));
        } catch (UncheckedIOException failure) {
            lost = true;
            return broken(rule, "The link was lost: " + failure.getMessage() + ".");
        }
    }

    private Verdict broken(Rule rule, String what) {
        return new Verdict(rule.name(), rule.demand(), Outcome.BROKEN, what, probe.takeLines());
    }

    private static Verdict untried(Rule rule, String why) {
        return new Verdict(rule.name(), rule.demand(), Outcome.UNTRIED, why, List.of());
    }
}
