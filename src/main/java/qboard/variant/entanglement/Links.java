package qboard.variant.entanglement;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import qboard.chess.Kind;
import qboard.chess.Side;
import qboard.chess.Squares;
import qboard.text.Message;

/** Which pieces are entangled with which. */
public final class Links {
    private static final int MOST_NAMED = 4;

    /** What a supposition does to a piece: it settles as the one kind, or else loses these. */
    private record Effect(boolean settles, int kinds, boolean promotable) {}

    private Links() {}

    /**
     * The pieces worth showing as linked to the one on a square. An enemy piece is, if learning this one's identity
     * could rule out one of its own. Nearly all friends are linked in that way by the army count, so only those that it
     * could settle are given.
     */
    public static long of(EntangledState state, int square) {
        long linked = 0;
        int identities = state.identities(square);
        for (Kind kind : Kind.ALL) {
            if (kind.in(identities) && identities != kind.bit()) {
                linked |= narrowed(state, state.supposing(square, kind), square);
            }
        }
        return linked;
    }

    private static long narrowed(EntangledState state, EntangledState learnt, int square) {
        Placement placement = state.placement;
        long linked = 0;
        for (Side side : Side.values()) {
            Histories before = state.surviving().possible(side);
            Histories after = learnt.surviving().possible(side);
            int promoted = placement.promoted(side);
            boolean friends = side == placement.sideOn(square);
            int changed =
                    before.without(after).pieces() & placement.piecesOn(state.pieces(side) & ~Squares.bit(square));
            for (; changed != 0; changed &= changed - 1) {
                int piece = Integer.numberOfTrailingZeros(changed);
                int left = after.kindsOf(piece, promoted);
                if (left != before.kindsOf(piece, promoted) && (!friends || Integer.bitCount(left) == 1)) {
                    linked |= Squares.bit(placement.squareOf(side, piece));
                }
            }
        }
        return linked;
    }

    /** What follows for the linked pieces if the one on a square is of a kind: a sentence for all that fare alike. */
    static List<Message> inWords(EntangledState state, int square, Kind kind) {
        EntangledState learnt = state.supposing(square, kind);
        Map<Effect, List<String>> alike = new LinkedHashMap<>();
        for (int other : Squares.each(narrowed(state, learnt, square))) {
            int left = learnt.identities(other);
            boolean settles = Integer.bitCount(left) == 1;
            Effect effect =
                    new Effect(settles, settles ? left : state.identities(other) & ~left, promotable(state, other));
            alike.computeIfAbsent(effect, any -> new ArrayList<>()).add(Squares.name(other));
        }
        Message supposed = identity(kind, promotable(state, square));
        return alike.entrySet().stream()
                .map(group -> sentence(Squares.name(square), supposed, group.getValue(), group.getKey()))
                .toList();
    }

    private static Message sentence(String square, Message supposed, List<String> squares, Effect effect) {
        List<Kind> kinds =
                Kind.ALL.stream().filter(kind -> kind.in(effect.kinds)).toList();
        Message others = Message.and(few(squares));
        Message identities = Message.or(
                kinds.stream().map(kind -> identity(kind, effect.promotable)).toList());
        if (effect.settles) {
            return squares.size() == 1
                    ? Message.of("what-if.settles", square, supposed, others, identities)
                    : Message.of(
                            "what-if.settles-several",
                            square,
                            supposed,
                            others,
                            kinds.get(0).plural());
        }
        return squares.size() == 1 && kinds.size() == 1
                ? Message.of(
                        "what-if.is-no", square, supposed, others, kinds.get(0).noun())
                : Message.of("what-if.cannot-be", square, supposed, others, identities, squares.size());
    }

    /** Whether a piece has been where pawns promote, so that as a queen it need not be the only one. */
    private static boolean promotable(EntangledState state, int square) {
        Placement placement = state.placement;
        return (placement.promoted(placement.sideOn(square)) >> placement.pieceOn(square) & 1) != 0;
    }

    private static Message identity(Kind kind, boolean promotable) {
        return kind == Kind.KING || (kind == Kind.QUEEN && !promotable)
                ? Message.of("what-if.the-only", kind.noun())
                : Message.of("what-if.one-of", kind.noun());
    }

    /** The first few of a list, and how many more there are. */
    static List<Object> few(List<?> all) {
        int named = all.size() > MOST_NAMED + 1 ? MOST_NAMED : all.size();
        List<Object> few = new ArrayList<>(all.subList(0, named));
        if (named < all.size()) {
            few.add(Message.of("list.more", all.size() - named));
        }
        return few;
    }
}
