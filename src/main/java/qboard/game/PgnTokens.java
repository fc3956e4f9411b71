package qboard.game;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import qboard.text.InputException;
import qboard.text.TextReader;
import qboard.text.Words;

/** Cuts PGN into tags, moves and results, each with the comments before it. Holds one token at a time. */
final class PgnTokens {
    static final int MAX_TOKEN = 4096;
    static final int MAX_NESTING = 200;

    /** What goes beyond this is dropped. */
    private static final int MAX_COMMENTS = 65_536;

    private static final int LOOK_AHEAD = 40;
    private static final Pattern TAG = Pattern.compile("\\s*([\\w+#=:-]+)\\s*[\"“”](.*)[\"“”]\\s*", Pattern.DOTALL);
    private static final Pattern RESULT = Pattern.compile("1[-:]0|0[-:]1|1/2(-1/2)?|½(-½)?|0\\.5-0\\.5|\\*");
    private static final Pattern MOVE_NUMBER = Pattern.compile("\\d*[.…]+|\\d+$");
    private static final Pattern ANNOTATION =
            Pattern.compile("\\$\\d+|[!?]+|[+=/-]*[+=][+=/-]*|[±∓∞⩲⩱]|(?i:e\\.?p\\.?)[+#]?[!?]*|");
    private static final Pattern EN_PASSANT = Pattern.compile("e\\.p\\.|(?<=[36][+#]?)(?i:e\\.?p\\.?)");

    enum TokenType {
        TAG,
        MOVE,
        RESULT,
        /** Something unreadable; the text says why. */
        FAULT,
        /** A fault where a line starts like a tag, so that it belongs to the next game's tags. */
        BAD_TAG,
        END
    }

    record Token(TokenType type, int line, String text, String value, String comments) {}

    private final TextReader text;
    private final StringBuilder comments = new StringBuilder();
    private boolean lineStart = true;

    PgnTokens(TextReader text) {
        this.text = text;
    }

    Token next() {
        comments.setLength(0);
        while (true) {
            int line = text.line();
            TokenType ifUnreadable = TokenType.FAULT;
            try {
                int c = text.peek();
                if (c == TextReader.END) {
                    return token(TokenType.END, line, "");
                } else if (c == '[') {
                    ifUnreadable =
                            lineStart && text.peekAhead(2).matches("\\[\\w") ? TokenType.BAD_TAG : TokenType.FAULT;
                    return tag(line);
                } else if (c == '(') {
                    int onTheMainLine = comments.length();
                    skipVariation();
                    comments.setLength(onTheMainLine);
                } else if (c == ')' || c == '}' || c == ']') {
                    throw new InputException("this " + (char) read() + " closes nothing", "remove it");
                } else if (!skipCommentary()) {
                    String word = word();
                    if (RESULT.matcher(word).matches()) {
                        return token(TokenType.RESULT, line, word);
                    }
                    Matcher number = MOVE_NUMBER.matcher(word);
                    String move = number.lookingAt() ? word.substring(number.end()) : word;
                    if (!ANNOTATION.matcher(move).matches()) {
                        return token(
                                TokenType.MOVE, line, EN_PASSANT.matcher(move).replaceFirst(""));
                    }
                }
            } catch (InputException e) {
                return token(ifUnreadable, line, String.valueOf(e.getMessage()));
            }
        }
    }

    private Token token(TokenType type, int line, String word) {
        return new Token(type, line, word, "", commentsRead());
    }

    /** Other programs break a comment's lines where they please. */
    private String commentsRead() {
        return comments.isEmpty() ? "" : Words.printable(String.join(" ", Words.split(comments.toString())));
    }

    private int read() {
        int c = text.read();
        lineStart = c == '\n';
        return c;
    }

    /** Skips one space or comment, if that is what comes next. */
    private boolean skipCommentary() {
        int c = text.peek();
        if (c == '{') {
            skipComment();
        } else if (c == ';' || (c == '%' && lineStart)) {
            while (text.peek() != TextReader.END && read() != '\n') {
                // The rest of the line is a comment.
            }
        } else if (Character.isWhitespace(c)) {
            read();
        } else {
            return false;
        }
        return true;
    }

    /** A comment that is never closed ends where the next game's tags begin, so that it swallows no game. */
    private void skipComment() {
        boolean blankLine = false;
        boolean afterBlankLine = false;
        read();
        comments.append(comments.length() < MAX_COMMENTS ? " " : "");
        for (int c = read(); c != '}'; c = read()) {
            if (comments.length() < MAX_COMMENTS) {
                comments.append((char) c);
            }
            afterBlankLine = c == '\n' && blankLine;
            blankLine = c == '\n' || (blankLine && Character.isWhitespace(c));
            if (c == TextReader.END || (afterBlankLine && text.peek() == '[' && tagFollows())) {
                throw new InputException("this { comment is never closed", "add a }");
            }
        }
    }

    private boolean tagFollows() {
        return text.peekAhead(LOOK_AHEAD).matches("(?s)\\[\\w+ +\".*");
    }

    private void skipVariation() {
        int depth = 0;
        int deepest = 0;
        do {
            if (text.peek() == TextReader.END || (text.peek() == '[' && lineStart)) {
                throw new InputException("this ( variation is never closed", "add a )");
            }
            if (!skipCommentary()) {
                int c = read();
                depth += c == '(' ? 1 : c == ')' ? -1 : 0;
                deepest = Math.max(deepest, depth);
            }
        } while (depth > 0 && deepest <= MAX_NESTING);
        if (deepest > MAX_NESTING) {
            throw new InputException("variations are nested more than " + MAX_NESTING + " deep", "remove some");
        }
    }

    private String word() {
        StringBuilder word = new StringBuilder();
        int c;
        do {
            keep(word, read());
            c = text.peek();
        } while (c != TextReader.END && !Character.isWhitespace(c) && "{}()[];$*".indexOf(c) < 0);
        return checked(word).replace('–', '-').replace('—', '-');
    }

    private Token tag(int line) {
        read();
        StringBuilder inside = new StringBuilder();
        boolean quoted = false;
        for (int c = read(); c != ']' || (quoted && !atLineEnd()); c = read()) {
            if (c == '\n' || c == TextReader.END) {
                throw new InputException("this tag is never closed", "write it as in [White \"Name\"]");
            }
            quoted ^= c == '"';
            boolean escapes = c == '\\' && (text.peek() == '"' || text.peek() == '\\');
            keep(inside, escapes ? read() : c);
        }
        Matcher parts = TAG.matcher(checked(inside));
        if (!parts.matches()) {
            throw new InputException(
                    "the tag " + Words.quoted(inside.toString()) + " is not well formed",
                    "write it as in [White \"Name\"]");
        }
        return new Token(TokenType.TAG, line, parts.group(1), parts.group(2), commentsRead());
    }

    private boolean atLineEnd() {
        return text.peekAhead(LOOK_AHEAD).matches("(?s)\\h*(\n.*)?");
    }

    private static void keep(StringBuilder token, int c) {
        if (token.length() <= MAX_TOKEN) {
            token.append((char) c);
        }
    }

    private static String checked(StringBuilder token) {
        if (token.length() > MAX_TOKEN) {
            throw new InputException(
                    "a tag or move is longer than " + MAX_TOKEN + " characters", "is this a PGN file?");
        }
        return token.toString();
    }
}
