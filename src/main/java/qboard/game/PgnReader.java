package qboard.game;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import qboard.game.PgnTokens.Token;
import qboard.game.PgnTokens.TokenType;
import qboard.text.InputException;
import qboard.text.TextReader;
import qboard.text.Words;

/** Reads the main lines of a PGN file one game at a time, in the same memory however long the file is. */
public final class PgnReader {
    private static final int MAX_TAGS = 500;

    /** In characters, for each game. Those beyond are dropped. */
    private static final int MAX_COMMENTS = 1_000_000;

    private static final Set<TokenType> AMONG_TAGS = Set.of(TokenType.TAG, TokenType.BAD_TAG, TokenType.FAULT);

    /** The tags that say which game it is. Others, such as Annotator, do recur within one game. */
    private static final Set<String> ONCE_A_GAME =
            Set.of("event", "site", "date", "round", "white", "black", "result", "variant", "setup", "fen");

    private final String file;
    private final PgnTokens tokens;
    private final Variant untagged;
    private final Deque<Token> ahead = new ArrayDeque<>();
    private Token token;

    /** A game with no Variant tag is read as {@code untagged}. */
    public PgnReader(TextReader text, Variant untagged) {
        this.file = text.name();
        this.tokens = new PgnTokens(text);
        this.untagged = untagged;
        this.token = tokens.next();
    }

    public boolean hasNext() {
        return token.type() != TokenType.END;
    }

    /** A faulty game is skipped whole before its fault is thrown, so that the next call reads the next game. */
    public PgnGame next() {
        Map<String, Token> tags = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        Map<Integer, String> comments = new HashMap<>();
        int line = token.line();
        // A fault between two games is reported alone, and costs neither of them.
        InputException fault = token.type() == TokenType.FAULT ? null : readTags(tags);
        Game game = null;
        if (fault == null) {
            try {
                game = readMoves(start(tags), comments);
            } catch (InputException e) {
                fault = e;
            }
        }
        while (token.type() == TokenType.MOVE || token.type() == TokenType.FAULT) {
            token = nextToken();
        }
        String marker = "";
        if (token.type() == TokenType.RESULT) {
            marker = token.text();
            token = nextToken();
        }
        if (game == null) {
            throw Objects.requireNonNull(fault);
        }
        Map<String, String> values = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        tags.forEach((name, tag) -> values.put(name, tag.value()));
        return new PgnGame(values, game, line, comments, marker);
    }

    /**
     * A game may have tags and nothing else. The next begins at a second Event tag, or after a gap if the tags there
     * begin with Event or say again which game it is.
     */
    private @Nullable InputException readTags(Map<String, Token> tags) {
        InputException first = null;
        int blocks = 1;
        for (int line = token.line(); AMONG_TAGS.contains(token.type()); token = nextToken()) {
            if (token.line() > line + 1 && !tags.isEmpty()) {
                // A file with a gap after every tag may have its Event anywhere among them.
                if ((blocks == 1 && isEvent(token)) || blockRepeatsOneOf(tags)) {
                    break;
                }
                blocks++;
            }
            line = token.line();
            String fault = null;
            if (token.type() != TokenType.TAG) {
                fault = token.text();
            } else if (isEvent(token) && tags.containsKey("Event")) {
                break;
            } else if (tags.size() == MAX_TAGS) {
                fault = "a game may have " + MAX_TAGS + " tags; remove some";
            } else {
                tags.put(token.text(), token);
            }
            if (first == null && fault != null) {
                first = new InputException(fault).at(file, token.line());
            }
        }
        return first;
    }

    private static boolean isEvent(Token token) {
        return token.type() == TokenType.TAG && token.text().equalsIgnoreCase("Event");
    }

    /** Looks ahead as far as the next gap. */
    private boolean blockRepeatsOneOf(Map<String, Token> tags) {
        Token next = token;
        for (int line = next.line();
                next.type() == TokenType.TAG && next.line() <= line + 1 && ahead.size() < MAX_TAGS; ) {
            if (tags.containsKey(next.text()) && ONCE_A_GAME.contains(Words.lower(next.text()))) {
                return true;
            }
            line = next.line();
            next = tokens.next();
            ahead.add(next);
        }
        return false;
    }

    private Token nextToken() {
        return ahead.isEmpty() ? tokens.next() : ahead.remove();
    }

    private Game start(Map<String, Token> tags) {
        Token variantTag = tags.get("Variant");
        Token fenTag = tags.get("FEN");
        Variant variant = variantTag == null || variantTag.value().isBlank()
                ? untagged
                : placed(variantTag, () -> Variant.parse(variantTag.value()));
        return fenTag == null || fenTag.value().isBlank()
                ? Game.start(variant)
                : placed(fenTag, () -> Game.start(variant, fenTag.value()));
    }

    private Game readMoves(Game start, Map<Integer, String> comments) {
        Game game = start;
        for (long room = MAX_COMMENTS; ; token = nextToken()) {
            room -= token.comments().length();
            if (room >= 0 && !token.comments().isEmpty()) {
                comments.put(game.length(), token.comments());
            }
            if (token.type() != TokenType.MOVE) {
                break;
            }
            Game before = game;
            game = placed(token, () -> before.playOne(token.text()));
        }
        if (token.type() == TokenType.FAULT) {
            throw new InputException(token.text()).at(file, token.line());
        }
        return game;
    }

    private <T> T placed(Token place, Supplier<T> reading) {
        try {
            return reading.get();
        } catch (InputException e) {
            throw e.at(file, place.line());
        }
    }
}
