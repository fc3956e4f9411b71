package qboard.diag.calibration;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import qboard.board.Frame;
import qboard.board.StripLayout;
import qboard.chess.Squares;
import qboard.diag.Parts;
import qboard.diag.bench.Bench;
import qboard.diag.bench.Guide;
import qboard.diag.bench.Reading;
import qboard.diag.bench.Request;
import qboard.diag.bench.Title;

/** Learns where each light of the chain is, by having a piece put on the lit square. Squares are as played. */
final class StripSurvey {
    private static final int WHITE = Bench.DIM * 0x010101;
    private static final List<String> ON_FRAME =
            List.of("king", "queen", "rook", "bishop", "knight", "pawn", "white", "black");

    /** Each halves the board by one bit of a square's number, so together they pin down every light. */
    private static final List<String> HALVES = List.of(
            "files b, d, f and h",
            "files c, d, g and h",
            "files e to h",
            "ranks 2, 4, 6 and 8",
            "ranks 3, 4, 7 and 8",
            "ranks 5 to 8");

    private final Bench bench;
    private final Guide guide;
    private final SensorSurvey sensors;
    private final List<Integer> lights = new ArrayList<>();

    StripSurvey(Bench bench, Guide guide, SensorSurvey sensors) {
        this.bench = bench;
        this.guide = guide;
        this.sensors = sensors;
    }

    /** The lights in the order of the chain. Empty if it was not finished. */
    Optional<List<Integer>> run() {
        boolean guessed = false;
        while (squaresFound() < Squares.COUNT) {
            if (lights.size() == StripLayout.MAX_LENGTH || !step()) {
                return Optional.empty();
            }
            if (!guessed && squaresFound() == StripGrid.SQUARES_NEEDED) {
                guessed = true;
                StripGrid.beginning(lights)
                        .map(grid -> grid.layout().lights())
                        .filter(this::confirmed)
                        .ifPresent(all -> {
                            lights.clear();
                            lights.addAll(all);
                        });
            }
        }
        if (lights.stream().allMatch(light -> light < Squares.COUNT)
                && lights.size() + Frame.FRAME_LIGHTS <= StripLayout.MAX_LENGTH) {
            bench.lightChain(lights.size() + Frame.FRAME_LIGHTS, position -> position < lights.size() ? 0 : WHITE);
            if (guide.confirm("Are the eight lights on the frame lit?", frame -> frame.rgb(Frame.LIGHTS - 1) != 0)
                    .orElse(false)) {
                IntStream.range(Squares.COUNT, Frame.LIGHTS).forEach(lights::add);
            }
        }
        return Optional.of(List.copyOf(lights));
    }

    private boolean step() {
        int position = lights.size();
        bench.lightChain(position + 1, other -> other == position ? WHITE : 0);
        String text = "Put the piece on the lit square (" + Parts.light(position) + "). If none is lit, press Enter."
                + " If the piece is not noticed, type the square; for a light on the frame, type king ... pawn, white or black."
                + " b Enter goes back.";
        Optional<Guide.Done> done = guide.perform(
                new Guide.Step(
                        new Title("Stage 3 of 3: the lights", squaresFound(), Squares.COUNT),
                        text,
                        new Request.CoverLight(),
                        0,
                        word -> word.equals("b") || isNew(named(word)),
                        false),
                closed -> isNew(sensors.squareOf(Reading.steady(closed))));
        if (done.isEmpty()) {
            return false;
        }
        if (!done.get().word().equals("b")) {
            int light = done.get().word().isEmpty()
                    ? sensors.squareOf(done.get().reading())
                    : named(done.get().word());
            lights.add(isNew(light) ? light : StripLayout.UNUSED);
        } else if (position > 0) {
            lights.remove(position - 1);
        }
        return true;
    }

    private boolean confirmed(List<Integer> guess) {
        for (int half = 0; half < HALVES.size(); half++) {
            int bit = 1 << half;
            bench.lightChain(
                    guess.size(),
                    position ->
                            guess.get(position) != StripLayout.UNUSED && (guess.get(position) & bit) != 0 ? WHITE : 0);
            String question = (half == 0 ? "The chain looks regular, so six questions can stand in for the rest. " : "")
                    + "Are " + HALVES.get(half) + " lit, and no other square?";
            Predicate<Frame> right = frame -> IntStream.range(0, Squares.COUNT)
                    .allMatch(square -> (frame.rgb(square) != 0) == ((square & bit) != 0));
            if (!guide.confirm(question, right).orElse(false)) {
                return false;
            }
        }
        return true;
    }

    private static int named(String word) {
        if (word.matches("[a-h][1-8]")) {
            return Squares.parse(word);
        }
        return ON_FRAME.contains(word) ? Squares.COUNT + ON_FRAME.indexOf(word) : Squares.NONE;
    }

    private boolean isNew(int light) {
        return light >= 0 && !lights.contains(light);
    }

    private int squaresFound() {
        return (int) lights.stream()
                .filter(light -> light >= 0 && light < Squares.COUNT)
                .count();
    }
}
