package qboard.diag;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import qboard.diag.report.Check;
import qboard.diag.report.Finding;
import qboard.diag.report.Ink;
import qboard.diag.report.Layout;
import qboard.text.Json;
import qboard.text.Words;

/** What a test found, for people or for scripts. */
public final class Report implements Outcome {
    private static final int VERSION = 1;

    private final List<Check> checks = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();
    private final ObjectNode figures = Json.object();

    public Report(List<Check> checks) {
        this.checks.addAll(checks);
    }

    public Report(Check... checks) {
        this(List.of(checks));
    }

    public Report add(Check check) {
        checks.add(check);
        return this;
    }

    /** Lines for people, shown as they are before the checks. */
    public Report note(List<String> lines) {
        notes.addAll(lines);
        return this;
    }

    /** Further keys for scripts. */
    public ObjectNode figures() {
        return figures;
    }

    Check first() {
        return checks.get(0);
    }

    @Override
    public List<Finding> faults() {
        return checks.stream().flatMap(check -> check.faults().stream()).toList();
    }

    public boolean hasFaults() {
        return !faults().isEmpty();
    }

    @Override
    public ObjectNode json() {
        ObjectNode json = Json.object().put("version", VERSION);
        json.putArray("faults").addAll(faults().stream().map(Finding::json).toList());
        ArrayNode items = json.putArray("checks");
        for (Check check : checks) {
            items.addObject()
                    .put("name", check.name())
                    .put("status", Words.id(check.status()))
                    .put("detail", check.detail());
        }
        return json.setAll(figures);
    }

    /** The checks come last, so that they are still on a small screen when the faults have scrolled by. */
    @Override
    public List<String> lines(boolean colour) {
        List<String> lines = new ArrayList<>(notes);
        List<Finding> faults = faults();
        for (int i = 0; i < faults.size(); i++) {
            separate(lines);
            describe(lines, "Fault " + (i + 1) + " of " + faults.size() + ": ", faults.get(i));
            for (Finding alternative : faults.get(i).alternatives()) {
                describe(lines, "  Or, looking just the same: ", alternative);
            }
        }
        separate(lines);
        for (Check check : checks) {
            String status = switch (check.status()) {
                case PASS -> "pass";
                case FAIL -> "FAIL";
                case NOT_TESTED -> "not tested";
            };
            List<String> item = Layout.hanging("%-11s %-12s ".formatted(status, check.name()), check.detail());
            lines.add((colour ? ink(check.status()).on(status) : status)
                    + item.get(0).substring(status.length()));
            lines.addAll(item.subList(1, item.size()));
        }
        return lines;
    }

    private static Ink ink(Check.Status status) {
        return switch (status) {
            case PASS -> Ink.GREEN;
            case FAIL -> Ink.RED;
            case NOT_TESTED -> Ink.YELLOW;
        };
    }

    private static void separate(List<String> lines) {
        if (!lines.isEmpty()) {
            lines.add("");
        }
    }

    private static void describe(List<String> lines, String heading, Finding fault) {
        lines.addAll(Layout.hanging(heading, fault.id()));
        List<String> labels = List.of("Cause", "Parts", "Meter", "Remedy");
        List<String> texts = List.of(fault.cause(), fault.part(), fault.meter(), fault.remedy());
        for (int i = 0; i < labels.size(); i++) {
            if (!texts.get(i).isEmpty()) {
                lines.addAll(Layout.hanging("    %-7s ".formatted(labels.get(i)), texts.get(i)));
            }
        }
    }
}
