package qboard.referee;

import java.util.ArrayList;
import java.util.List;
import qboard.chess.Kind;
import qboard.chess.Side;
import qboard.chess.Squares;
import qboard.text.Message;
import qboard.variant.GameState;
import qboard.variant.OpenState;

/** Shows the position one group of pieces at a time, so that it can be rebuilt after a spill. */
final class PositionTour {
    private final List<View.Group> groups = new ArrayList<>();
    private int index;

    PositionTour(GameState state) {
        for (Side side : Side.values()) {
            if (!(state instanceof OpenState open)) {
                groups.add(new View.Group(side, null, state.pieces(side)));
                continue;
            }
            for (Kind kind : Kind.ALL) {
                long squares = open.position().pieces(kind) & state.pieces(side);
                if (squares != 0) {
                    groups.add(new View.Group(side, kind, squares));
                }
            }
        }
    }

    /** False once every group has been shown. */
    boolean step() {
        return ++index < groups.size();
    }

    View.Group group() {
        return groups.get(index);
    }

    Prompt prompt() {
        View.Group group = group();
        Kind kind = group.kind();
        Message one = kind == null ? Message.of("kind.piece") : kind.noun();
        Message many = kind == null ? Message.of("kinds.piece") : kind.plural();
        return Prompt.of(
                Prompt.Topic.SHOW_POSITION,
                Message.of(
                        "prompt.group",
                        group.side().label(),
                        Long.bitCount(group.squares()) > 1 ? many : one,
                        Message.and(Squares.names(group.squares()))),
                Message.of("prompt.next-group"));
    }
}
