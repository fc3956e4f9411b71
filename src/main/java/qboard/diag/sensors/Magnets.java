package qboard.diag.sensors;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import qboard.board.virtual.Fault;
import qboard.board.virtual.Fault.Kind;
import qboard.chess.Squares;
import qboard.diag.bench.Bench;
import qboard.diag.bench.Guide;
import qboard.diag.bench.Reading;
import qboard.diag.bench.Title;
import qboard.diag.report.Check;
import qboard.diag.report.Finding;
import qboard.diag.report.Layout;

/** Tries each piece on one good square, which tells a bad magnet from a bad reed. A piece is known by its home. */
final class Magnets {
    static final String NAME = "magnets";

    private static final List<String> BACK_RANK =
            List.of("rook", "knight", "bishop", "queen", "king", "bishop", "knight", "rook");

    private final Bench bench;
    private final Guide guide;
    private final List<Integer> sound =
            new ArrayList<>(Arrays.stream(Squares.each(Squares.START)).boxed().toList());

    Magnets(Bench bench, Guide guide) {
        this.bench = bench;
        this.guide = guide;
    }

    static String name(int piece) {
        int rank = Squares.rank(piece);
        return "the " + (rank < 2 ? "white " : "black ")
                + (rank == 1 || rank == 6 ? "pawn" : BACK_RANK.get(Squares.file(piece))) + " from "
                + Squares.name(piece);
    }

    /** The pieces that have not failed. */
    List<Integer> sound() {
        return List.copyOf(sound);
    }

    /** @param good the squares that read exactly as they should */
    Check test(String stage, Reading empty, long good) {
        Optional<Integer> best = Arrays.stream(Squares.each(good))
                .boxed()
                .max(Comparator.comparingInt(square -> Long.bitCount(Fault.neighbours(square) & good)));
        if (best.isEmpty()) {
            return Check.notTested(NAME, "no square is known to be good enough to try them on");
        }
        int square = best.get();
        long sensor = bench.parts().sensors(Squares.bit(square));
        bench.light(Squares.bit(square), Bench.DIM << 8);
        List<Finding> faults = new ArrayList<>();
        int[] pieces = Squares.each(Squares.START);
        for (int i = 0; i < pieces.length; i++) {
            Title title = new Title(stage, i, pieces.length);
            String text = "Put " + name(pieces[i]) + " alone on " + Squares.name(square)
                    + ". If nothing happens, press Enter. With no pieces yet, skip this stage.";
            Optional<Long> changed = attempt(title, text, square, pieces[i], empty);
            if (changed.isPresent() && changed.get() != sensor) {
                String again = "That did not read right. Lift " + name(pieces[i]) + ", centre it on "
                        + Squares.name(square) + " again, and press Enter.";
                changed = attempt(title, again, square, pieces[i], empty);
            }
            if (changed.isEmpty()) {
                return faults.isEmpty()
                        ? Check.notTested(NAME, "skipped after " + i + " of 32")
                        : Check.of(NAME, "", faults);
            }
            if (changed.get() != sensor) {
                sound.remove(Integer.valueOf(pieces[i]));
                faults.add(finding(pieces[i], square, bench.parts().squares(changed.get() & ~sensor)));
            }
        }
        return Check.of(NAME, "each of the 32 pieces is seen on its own square and no other", faults);
    }

    private Optional<Long> attempt(Title title, String text, int square, int piece, Reading empty) {
        long sensor = bench.parts().sensors(Squares.bit(square));
        return guide.perform(
                        Guide.Step.arrange(title, text, Squares.bit(square), List.of(piece)),
                        closed -> ((closed ^ empty.ever()) & sensor) != 0)
                .map(done -> done.reading().changedFrom(empty));
    }

    private Finding finding(int piece, int square, long others) {
        if (others == 0 && !bench.parts().ours()) {
            return Finding.of(
                    new Fault(Kind.WEAK_MAGNET, piece),
                    "The good sensor of " + Squares.name(square) + " does not see " + name(piece) + ".",
                    "See that it has the same magnet or tag as the others, the same way up and as low.");
        }
        String magnet = "The magnet in " + name(piece);
        return others == 0
                ? Finding.of(
                        new Fault(Kind.WEAK_MAGNET, piece),
                        magnet + " does not close the good reed of " + Squares.name(square) + ".",
                        "Seat it flat at the very bottom of the piece, or fit a new 10 x 2 mm N42 disc.")
                : Finding.of(
                        new Fault(Kind.STRONG_MAGNET, piece),
                        magnet + ", on " + Squares.name(square) + ", also trips " + Layout.squares(others) + ".",
                        "See that it is one magnet and not two stuck together. Else raise it, or fit a weaker one.");
    }
}
