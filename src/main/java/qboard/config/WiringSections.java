package qboard.config;

import java.util.Optional;
import java.util.stream.Stream;
import qboard.board.ColourOrder;
import qboard.board.CurrentBudget;
import qboard.board.Polarity;
import qboard.board.Rotation;
import qboard.board.SensorMap;
import qboard.board.StripLayout;
import qboard.board.Wiring;
import qboard.board.pi.PiSettings.StripChip;
import qboard.chess.Squares;

/** The keys of [sensors] and [lights] that say how the board is wired. */
final class WiringSections {
    private static final int MAX_BUDGET_MA = 20_000;
    private static final int MAX_SKIP = 64;

    private WiringSections() {}

    static Wiring read(Section sensors, Section lights, StripChip chip) {
        SensorMap map = sensors.value("map", value -> SensorMap.parse(Values.words(value)))
                .orElse(SensorMap.STRAIGHT);
        Polarity polarity = sensors.choice("polarity", Polarity.NORMAL);
        Rotation rotation = sensors.value("rotation", WiringSections::rotation).orElse(Rotation.NONE);
        StripLayout strip = strip(lights);
        ColourOrder order = lights.choice("order", chip == StripChip.WS2812B ? ColourOrder.GRB : ColourOrder.BGR);
        CurrentBudget budget =
                new CurrentBudget(lights.integer("budget-ma", CurrentBudget.DEFAULT.milliamps(), 1, MAX_BUDGET_MA));
        // Someone who asked for too little current has a weak supply, so the stand-in is the least that works.
        CurrentBudget least = new CurrentBudget(CurrentBudget.darkMa(strip.length()) + 20);
        return lights.attempt("budget-ma", () -> new Wiring(map, polarity, rotation, strip, order, budget))
                .orElseGet(() -> new Wiring(map, polarity, rotation, strip, order, least));
    }

    static long ignored(Section sensors) {
        return sensors.value("ignore", value -> Squares.parseAll(Values.words(value)))
                .orElse(0L);
    }

    private static Rotation rotation(Object value) {
        return Stream.of(Rotation.values())
                .filter(rotation -> value instanceof Long degrees && degrees == rotation.degrees())
                .findFirst()
                .orElseThrow(() -> Values.wrong(value, "0, 90, 180 or 270"));
    }

    private static StripLayout strip(Section lights) {
        StripLayout.Corner corner = lights.choice("corner", StripLayout.Corner.A1);
        StripLayout.Direction direction = lights.choice("direction", StripLayout.Direction.RANKS);
        boolean serpentine = lights.flag("serpentine", true);
        boolean frameLights = lights.flag("frame-lights", true);
        StripLayout.Skips skips = new StripLayout.Skips(
                lights.integer("skip-first", 0, 0, MAX_SKIP),
                lights.integer("skip-between", 0, 0, MAX_SKIP),
                lights.integer("skip-turn", 0, 0, MAX_SKIP));
        Optional<StripLayout> map = lights.value("map", value -> StripLayout.parse(Values.words(value)));
        return map.or(() -> lights.attempt(skips.between() > 0 ? "skip-between" : "skip-turn", () -> {
                    StripLayout grid = StripLayout.grid(corner, direction, serpentine, skips);
                    return frameLights ? grid.withFrameLights() : grid;
                }))
                .orElse(StripLayout.DEFAULT);
    }
}
