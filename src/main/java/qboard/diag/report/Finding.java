package qboard.diag.report;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.stream.Stream;
import qboard.board.virtual.Fault;
import qboard.text.Json;
import qboard.text.Words;

/**
 * One fault, in words.
 *
 * @param kind spelled as for {@code --fault}, where the virtual board has it too
 * @param part the parts and pins to look at
 * @param meter what a multimeter should read; empty when it would not help
 * @param alternatives other causes that would look the same
 */
public record Finding(
        String kind, String where, String part, String cause, String meter, String remedy, List<Finding> alternatives) {
    public static Finding of(String kind, String where, String cause, String remedy) {
        return new Finding(kind, where, "", cause, "", remedy, List.of());
    }

    public static Finding of(Fault fault, String cause, String remedy) {
        return of(Words.id(fault.kind()), fault.where(), cause, remedy);
    }

    /** From the clauses of an error, which become sentences. */
    public static Finding ofClauses(String kind, String where, String cause, String remedy) {
        return of(kind, where, sentence(cause), remedy.isEmpty() ? "" : sentence(remedy));
    }

    private static String sentence(String clause) {
        return Words.capitalised(clause) + (clause.endsWith("?") || clause.endsWith(".") ? "" : ".");
    }

    public Finding measured(String parts, String reading) {
        return new Finding(kind, where, parts, cause, reading, remedy, alternatives);
    }

    public Finding or(List<Finding> others) {
        List<Finding> all =
                Stream.concat(others.stream(), alternatives.stream()).toList();
        return new Finding(kind, where, part, cause, meter, remedy, all);
    }

    /** As {@code --fault} spells it. */
    public String id() {
        return kind + ":" + where;
    }

    public ObjectNode json() {
        ObjectNode json = Json.object()
                .put("kind", kind)
                .put("where", where)
                .put("part", part)
                .put("cause", cause)
                .put("meter", meter)
                .put("remedy", remedy);
        json.putArray("alternatives")
                .addAll(alternatives.stream().map(Finding::json).toList());
        return json;
    }
}
