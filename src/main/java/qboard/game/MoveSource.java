package qboard.game;

import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import qboard.chess.Move;
import qboard.chess.Squares;
import qboard.registry.Registry;
import qboard.text.Message;
import qboard.variant.GameState;
import qboard.variant.Ply;

/**
 * Chooses moves for a {@link Seat}. A line in {@code META-INF/services} registers one. Each table makes its own, used
 * or not, so making one must cost nothing.
 */
public interface MoveSource extends AutoCloseable {
    /**
     * What is asked for.
     *
     * @param owed the failed capture, if it is a teleport that is wanted
     * @param limitMs how long to think
     */
    record Turn(Game game, @Nullable Move owed, int level, long limitMs) {
        public boolean allows(Ply ply) {
            GameState state = game.state();
            return ply.isChoice(owed)
                    && (ply instanceof Ply.Teleported teleport
                            ? Squares.has(state.teleports(teleport.attempt().from()), teleport.landing())
                            : state.legalMoves().contains(ply.attempted().orElseThrow()));
        }
    }

    /** There is no move to be had. The message is fit to show to the players. */
    final class Failure extends Exception {
        private static final long serialVersionUID = 1L;

        private final Message reason;

        public Failure(Message reason) {
            super(reason.text());
            this.reason = reason;
        }

        public Failure(String why) {
            this(Message.verbatim(why));
        }

        public Message reason() {
            return reason;
        }
    }

    /** As in {@code set opponent black NAME}. */
    String name();

    /**
     * A move, of which a capture that needs a toss is only the attempt, or the owed teleport. It may block, and is
     * called from one thread, which is interrupted when the answer is no longer wanted.
     *
     */
    Ply choose(Turn turn) throws Failure, InterruptedException;

    /** How long past a turn's limit to wait before giving up; empty to wait for ever. */
    default OptionalLong graceMs() {
        return OptionalLong.of(5_000);
    }

    @Override
    default void close() {}

    static List<MoveSource> registered() {
        return Registry.load(MoveSource.class);
    }
}
