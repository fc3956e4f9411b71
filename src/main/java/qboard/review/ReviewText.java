package qboard.review;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import qboard.chess.Side;
import qboard.text.Words;

/** A review for a terminal. */
public final class ReviewText {
    private ReviewText() {}

    public static List<String> lines(JsonNode review) {
        List<String> lines = new ArrayList<>();
        boolean tosses = review.path("hasTosses").asBoolean();
        lines.add("Score is White's expected result, from 0 to 100. Loss" + (tosses ? " and luck are" : " is")
                + " the mover's.");
        lines.add("");
        lines.add(row("Move", "Score", "Loss", tosses ? "Luck" : "", ""));
        lines.add(row("Start", points(review.path("start")), "", "", worlds(review.path("startWorlds"))));
        for (JsonNode ply : review.path("plies")) {
            lines.add(row(
                    label(ply),
                    points(ply.path("score")),
                    ply.path("loss").asDouble() == 0 ? "" : points(ply.path("loss")),
                    ply.has("toss") ? signed(ply.path("luck")) : "",
                    remarks(ply)));
        }
        lines.add("");
        for (Side side : Side.values()) {
            lines.add(totals(side, review.path("totals").path(Words.id(side)), tosses));
        }
        if (!review.path("worst").isEmpty()) {
            lines.addAll(List.of("", "The worst moves:"));
        }
        for (JsonNode number : review.path("worst")) {
            JsonNode ply = review.path("plies").path(number.asInt() - 1);
            lines.add("  " + label(ply) + " gave away " + points(ply.path("loss")) + ": " + advice(ply));
        }
        return lines;
    }

    private static String row(String move, String score, String loss, String luck, String remarks) {
        return String.format(Locale.ROOT, "%-20s %6s %6s %6s  %s", move, score, loss, luck, remarks)
                .stripTrailing();
    }

    private static String label(JsonNode ply) {
        return ply.path("number").asInt()
                + (ply.path("side").asText().equals(Words.id(Side.WHITE)) ? ". " : "... ")
                + ply.path("notation").asText();
    }

    private static String remarks(JsonNode ply) {
        String settled = ply.path("settled")
                .valueStream()
                .map(piece -> piece.path("square").asText() + "="
                        + piece.path("kinds").asText())
                .collect(Collectors.joining(" "));
        return List.of(
                        ply.path("toss").path("side").asText(),
                        ply.hasNonNull("grade") ? advice(ply) : "",
                        worlds(ply.path("worlds")),
                        settled.isEmpty() ? "" : "settles " + settled)
                .stream()
                .filter(remark -> !remark.isEmpty())
                .collect(Collectors.joining("; "));
    }

    private static String advice(JsonNode ply) {
        JsonNode toss = ply.path("toss");
        boolean both = toss.path("choiceLoss").asDouble() > 0
                && toss.path("landingLoss").asDouble() > 0;
        return ply.path("grade").asText().replace('-', ' ') + ", better "
                + ply.path("bestNotation").asText()
                + (both ? ", or after tails " + toss.path("bestLanding").asText() : "");
    }

    private static String totals(Side side, JsonNode totals, boolean tosses) {
        String choices = side.label().text() + " gave away " + points(totals.path("loss")) + " by choice";
        return !tosses
                ? choices + "."
                : choices + ", and had " + signed(totals.path("luck")) + " from the coin ("
                        + totals.path("heads").asInt() + " of "
                        + totals.path("tosses").asInt() + " tosses heads).";
    }

    private static String worlds(JsonNode count) {
        return count.isMissingNode()
                ? ""
                : String.format(Locale.ROOT, count.asLong() == 1 ? "%,d world" : "%,d worlds", count.asLong());
    }

    private static String points(JsonNode fraction) {
        return String.format(Locale.ROOT, "%.1f", 100 * fraction.asDouble());
    }

    private static String signed(JsonNode fraction) {
        return String.format(Locale.ROOT, "%+.1f", 100 * fraction.asDouble());
    }
}
