package qboard.lights;

import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import qboard.board.Frame;
import qboard.chess.Squares;

/** The role of every light, built up in any order. */
final class Marks {
    /**
     * One light's role.
     *
     * @param kinds none for the role's own colour, one for that kind's, several for theirs in turn
     * @param strength a factor on the role's own
     */
    record Mark(Role role, int kinds, double strength) {}

    private final @Nullable Mark[] marks = new Mark[Frame.LIGHTS];

    private final long[] wanted = new long[Role.values().length];

    void put(long squares, Role role) {
        put(squares, role, 0);
    }

    void put(long squares, Role role, int kinds) {
        for (long rest = squares; rest != 0; rest &= rest - 1) {
            putLight(Squares.first(rest), new Mark(role, kinds, 1));
        }
    }

    void putLight(int light, Mark mark) {
        wanted[mark.role.ordinal()] |= light < Squares.COUNT ? Squares.bit(light) : 0;
        Mark present = marks[light];
        if (present == null || mark.role.compareTo(present.role) < 0) {
            marks[light] = mark;
        }
    }

    @Nullable
    Mark at(int light) {
        return marks[light];
    }

    /** Whether the tokens' identities are on show, which takes most hues from the other roles. */
    boolean showIdentities() {
        return (wanted[Role.IDENTITY.ordinal()] | wanted[Role.OPEN.ordinal()] | wanted[Role.SPOTLIGHT.ordinal()]) != 0;
    }

    /** The squares that any of these roles wants, whichever wins them. */
    long of(Role... roles) {
        return Squares.union(Stream.of(roles).mapToLong(role -> wanted[role.ordinal()]));
    }
}
