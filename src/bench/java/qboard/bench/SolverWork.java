package qboard.bench;

import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;
import qboard.chess.Squares;
import qboard.variant.entanglement.EntangledState;
import qboard.variant.entanglement.Links;

/** What JMH times for {@link SolverBenchmark}: a position's last move is played, and the position is answered. */
public class SolverWork {
    static final int EARLY_PLY = 15;
    static final int LATE_PLY = 150;

    /** The positions of one operation. */
    @State(Scope.Thread)
    public static class Positions {
        /** "all", "early", "late", or the index of one position. */
        @Param("all")
        public String which;

        List<SolverCase> cases;

        @Setup
        public void choose() {
            cases = select(SolverCase.all(), which);
        }
    }

    static List<SolverCase> select(List<SolverCase> all, String which) {
        List<SolverCase> late =
                all.stream().filter(position -> position.ply() == LATE_PLY).toList();
        return switch (which) {
            case "all" -> all;
            case "late" -> late;
            case "early" ->
                all.stream()
                        .filter(position -> position.ply() == EARLY_PLY
                                && late.stream().anyMatch(later -> later.seed() == position.seed()))
                        .toList();
            default -> List.of(all.get(Integer.parseInt(which)));
        };
    }

    @Benchmark
    public void solver(Positions positions, Blackhole answers) {
        for (SolverCase position : positions.cases) {
            answers.consume(answer(position.reach()));
        }
    }

    /** Far more than a board asks for at once: the shares and links of every piece. */
    @Benchmark
    public void withSharesAndLinks(Positions positions, Blackhole answers) {
        for (SolverCase position : positions.cases) {
            EntangledState state = position.reach();
            answers.consume(answer(state));
            answers.consume(state.census());
            for (int square : Squares.each(state.occupied())) {
                answers.consume(Links.of(state, square));
            }
        }
    }

    /** A sum over all identities and legal moves, so that none can be optimised away. */
    static int answer(EntangledState state) {
        int sum = state.legalMoves().size();
        for (int square = 0; square < Squares.COUNT; square++) {
            sum += state.identities(square);
        }
        return sum;
    }
}
