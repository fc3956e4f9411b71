package qboard.variant.cat;

import java.text.Normalizer;
import java.util.Comparator;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import qboard.chess.Kind;
import qboard.chess.Move;
import qboard.chess.Squares;
import qboard.text.InputException;
import qboard.text.Language;
import qboard.text.Message;
import qboard.text.Words;
import qboard.variant.GameState;

/** A capture as it is announced. It may be invalid. */
public record Declaration(Kind piece, int from, int to) {
    private static final String GAP = "[\\s\\h\\p{Pd}\u2212:x×]*+";
    private static final Pattern WORDS = Pattern.compile(GAP + "(?:capture" + GAP + ")?"
            + "(king|queen|rook|bishop|knight|pawn)" + GAP + "([a-h]\\h*[1-8])" + GAP + "([a-h]\\h*[1-8])[\\s.!]*");

    /** Takes any letter case, dash or spacing, with or without the first word. */
    public static Declaration parse(String text) {
        Matcher parts = WORDS.matcher(Words.lower(text));
        if (!parts.matches()) {
            throw InputException.of("declare.unreadable", Words.quoted(text));
        }
        return new Declaration(Words.choice(Kind.class, parts.group(1)), square(parts, 2), square(parts, 3));
    }

    /** With this language's words for the pieces and for a capture, whatever the accents. */
    public static Optional<Declaration> read(String text, Language language) {
        String english = plain(text).replaceFirst(typed("capture", language), " ");
        for (Kind kind : Kind.ALL) {
            Matcher parts = WORDS.matcher(english.replaceFirst(typed(kind.word(), language), kind.word()));
            if (parts.matches() && parts.group(1).equals(kind.word())) {
                return Optional.of(new Declaration(kind, square(parts, 2), square(parts, 3)));
            }
        }
        return Optional.empty();
    }

    /** Any of the language's words for this English one, the longest first, since one may begin with another. */
    private static String typed(String word, Language language) {
        return Stream.of(language.say(Message.of("page.typed." + word)).split(","))
                .map(each -> plain(each).strip())
                .sorted(Comparator.comparingInt(String::length).reversed())
                .map(Pattern::quote)
                .collect(Collectors.joining("|"));
    }

    private static String plain(String text) {
        return Normalizer.normalize(Words.lower(text), Normalizer.Form.NFD).replaceAll("\\p{M}", "");
    }

    private static int square(Matcher parts, int group) {
        return Squares.parse(String.join("", Words.split(parts.group(group))));
    }

    /** The declaration of moving the piece that stands on {@code from}. */
    public static Declaration of(GameState state, int from, int to) {
        return new Declaration(Kind.each(state.identities(from)).get(0), from, to);
    }

    public Move move() {
        return new Move(from, to);
    }

    /** Why this is invalid, if it is. */
    public Optional<Message> objection(GameState state) {
        if (!Squares.has(state.pieces(state.toMove()), from) || !piece.in(state.identities(from))) {
            return Optional.of(
                    Message.of("declare.no-piece", state.toMove().label(), piece.noun(), Squares.name(from)));
        }
        if (state.legalMoves().stream().map(Move::withoutPromotion).noneMatch(move()::equals)) {
            return Optional.of(Message.of("declare.out-of-reach", piece.noun(), Squares.name(to)));
        }
        return state.victim(move()) == Squares.NONE
                ? Optional.of(Message.of("declare.no-target", Squares.name(to)))
                : Optional.empty();
    }

    public Optional<String> fault(GameState state) {
        return objection(state).map(Message::text);
    }

    public Message message() {
        return Message.of("declare.words", piece.noun().capitalised(), Squares.name(from), Squares.name(to));
    }

    @Override
    public String toString() {
        return message().text();
    }
}
