package qboard.game;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import qboard.chess.Side;
import qboard.text.Words;

/** Writes games in PGN's export format. */
public final class PgnWriter {
    private static final int LINE_WIDTH = 79;

    private PgnWriter() {}

    public static String write(Game game, Map<String, String> tags) {
        return write(game, tags, played -> "");
    }

    /** {@code comment} is asked about the game after each ply; an empty answer writes none. */
    public static String write(Game game, Map<String, String> tags, Function<Game, String> comment) {
        return write(game, tags, "", comment);
    }

    /** The {@code preface}, unless it is empty, is a comment before the moves. */
    public static String write(Game game, Map<String, String> tags, String preface, Function<Game, String> comment) {
        return write(game, tags, preface, comment, "");
    }

    /** The {@code afterword}, unless it is empty, is a comment after all the moves, which may run over several lines. */
    public static String write(
            Game game, Map<String, String> tags, String preface, Function<Game, String> comment, String afterword) {
        Map<String, String> all = roster(game);
        tags.forEach((name, value) -> all.put(
                all.keySet().stream().filter(name::equalsIgnoreCase).findFirst().orElse(name), value));
        StringBuilder text = new StringBuilder();
        all.forEach((name, value) -> text.append('[')
                .append(name)
                .append(" \"")
                .append(Words.printable(value).replace("\\", "\\\\").replace("\"", "\\\""))
                .append("\"]\n"));
        List<String> words = movetext(game, preface, comment);
        words.addAll(Words.split(braced(afterword)));
        words.add(all.getOrDefault("Result", "*"));
        int column = 0;
        for (String word : words) {
            boolean fits = column > 0 && column + 1 + word.length() <= LINE_WIDTH;
            text.append(fits ? ' ' : '\n').append(word);
            column = (fits ? column + 1 : 0) + word.length();
        }
        return text.append("\n\n").toString();
    }

    private static Map<String, String> roster(Game game) {
        Map<String, String> tags = new LinkedHashMap<>();
        for (String name : List.of("Event", "Site", "Date", "Round", "White", "Black")) {
            tags.put(name, name.equals("Date") ? "????.??.??" : "?");
        }
        tags.put("Result", game.ending().map(Ending::result).orElse("*"));
        if (game.variant() != Variant.CLASSIC) {
            tags.put("Variant", Words.capitalised(game.variant().id()));
        }
        game.fen().ifPresent(fen -> {
            tags.put("SetUp", "1");
            tags.put("FEN", fen);
        });
        return tags;
    }

    private static List<String> movetext(Game game, String preface, Function<Game, String> comment) {
        List<String> words = new ArrayList<>();
        addComment(words, preface);
        boolean interrupted = true;
        for (Game played : game.steps()) {
            Game before = played.previous();
            boolean numbered = interrupted || before.state().toMove() == Side.WHITE;
            words.add((numbered ? before.nextMoveLabel() + " " : "")
                    + before.state().write(played.lastPly().orElseThrow()));
            String remark = comment.apply(played);
            addComment(words, remark);
            interrupted = !remark.isEmpty();
        }
        return words;
    }

    private static void addComment(List<String> words, String remark) {
        if (!remark.isEmpty()) {
            words.add(braced(remark));
        }
    }

    private static String braced(String remark) {
        return remark.isEmpty() ? "" : "{" + Words.printable(remark).replace('}', ')') + "}";
    }
}
