package qboard.opponent;

import java.util.OptionalLong;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import qboard.chess.Move;
import qboard.chess.Squares;
import qboard.game.MoveSource;
import qboard.game.Seat;
import qboard.variant.GameState;
import qboard.variant.Ply;

/** The built-in computer in a seat. A search that fails gives way to the simplest, and that to any legal move. */
public final class ComputerMoves implements MoveSource {
    private static final Logger LOG = LoggerFactory.getLogger(ComputerMoves.class);

    private final Opponent opponent;

    public ComputerMoves() {
        this(new Opponent(new SplittableRandom().nextLong()));
    }

    ComputerMoves(Opponent opponent) {
        this.opponent = opponent;
    }

    @Override
    public String name() {
        return Seat.COMPUTER;
    }

    @Override
    public Ply choose(Turn turn) {
        for (int level : new int[] {turn.level(), 1}) {
            try {
                return search(turn, level);
            } catch (RuntimeException | VirtualMachineError e) {
                LOG.error("The search failed at level {}; please send the output of 'qboard diag bundle'", level, e);
            }
        }
        GameState state = turn.game().state();
        Move owed = turn.owed();
        return owed == null
                ? new Ply.Played(state.legalMoves().get(0))
                : new Ply.Teleported(owed, Squares.first(state.teleports(owed.from())));
    }

    private Ply search(Turn turn, int level) {
        Move owed = turn.owed();
        BooleanSupplier cancelled = Thread.currentThread()::isInterrupted;
        return owed == null
                ? new Ply.Played(opponent.choose(turn.game(), level, turn.limitMs(), cancelled))
                : new Ply.Teleported(
                        owed, opponent.chooseTeleport(turn.game(), owed, level, turn.limitMs(), cancelled));
    }

    /** It always answers, however slow the machine. */
    @Override
    public OptionalLong graceMs() {
        return OptionalLong.empty();
    }
}
