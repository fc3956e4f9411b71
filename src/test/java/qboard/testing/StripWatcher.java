package qboard.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import qboard.board.Frame;
import qboard.chess.Squares;
import qboard.game.Game;
import qboard.variant.OpenState;

/** Checks what a strip shows, as decoded from its signal. */
public final class StripWatcher implements Players.Onlooker {
    private static final Set<String> CHOICES = Set.of("move", "capture", "teleport", "teleport-check");

    private final RunningService service;
    private final Supplier<Frame> strip;

    public StripWatcher(RunningService service, Supplier<Frame> strip) {
        this.service = service;
        this.strip = strip;
    }

    /** The rules say where the piece may go, and the strip must light those squares and none that has no role. */
    @Override
    public void look(Game game, long choices, JsonNode state) {
        assertThat(Squares.names(withRole(state, CHOICES::contains))).isEqualTo(Squares.names(choices));
        long allowed = withRole(state, role -> true);
        long captures = withRole(state, "capture"::equals);
        long moves = withRole(state, "move"::equals);
        // In the other variants a square has the colour of what the piece would become.
        boolean plainColours = game.state() instanceof OpenState;
        awaitStrip(
                "lights on " + state.path("lights"),
                frame -> (choices & ~lit(frame)) == 0
                        && (lit(frame) & ~allowed) == 0
                        && (!plainColours
                                || ((moves & ~squares(frame, StripWatcher::isGreen)) == 0
                                        && (captures & ~squares(frame, StripWatcher::isRed)) == 0)));
    }

    public void awaitMisplaced(long stray, long missing) {
        awaitStrip(
                "red on " + Squares.names(stray) + " and green on " + Squares.names(missing),
                frame -> (stray & ~squares(frame, StripWatcher::isRed)) == 0
                        && (missing & ~squares(frame, StripWatcher::isGreen)) == 0);
    }

    void awaitGreen(long squares) {
        awaitStrip("green on " + Squares.names(squares), frame -> squares(frame, StripWatcher::isGreen) == squares);
    }

    private void awaitStrip(String what, Predicate<Frame> wanted) {
        try {
            Await.until(what, () -> wanted.test(strip.get()));
        } catch (AssertionError e) {
            throw new AssertionError(
                    "the strip lights " + Squares.names(lit(strip.get())) + " at " + service.state(), e);
        }
    }

    private static long withRole(JsonNode state, Predicate<String> wanted) {
        return Squares.parseAll(state.path("lights")
                .propertyStream()
                .filter(light -> wanted.test(light.getValue().asText()))
                .map(Map.Entry::getKey)
                .toList());
    }

    private static long lit(Frame frame) {
        return squares(frame, rgb -> rgb != 0);
    }

    private static boolean isGreen(int rgb) {
        return (rgb >> 8 & 0xFF) > Math.max(rgb >> 16, rgb & 0xFF);
    }

    private static boolean isRed(int rgb) {
        return rgb >> 16 > Math.max(rgb >> 8 & 0xFF, rgb & 0xFF);
    }

    private static long squares(Frame frame, IntPredicate colour) {
        return IntStream.range(0, Squares.COUNT)
                .filter(square -> colour.test(frame.rgb(square)))
                .mapToLong(Squares::bit)
                .sum();
    }
}
