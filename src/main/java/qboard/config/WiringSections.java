package qboard.config;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import qboard.board.ColourOrder;
import qboard.board.CurrentBudget;
import qboard.board.Fittings;
import qboard.board.Lamps;
import qboard.board.Polarity;
import qboard.board.Rotation;
import qboard.board.SensorMap;
import qboard.board.StripLayout;
import qboard.board.Wiring;
import qboard.board.pi.PiSettings.StripChip;
import qboard.chess.Squares;
import qboard.text.InputException;
import qboard.text.Words;

/** The keys of [board], [sensors] and [lights] that say how the board is wired. */
final class WiringSections {
    private static final int MAX_BUDGET_MA = 20_000;
    private static final int MAX_SKIP = 64;

    /** Each order of three colours, and then each with white last. */
    private static final List<String> ORDERS = Stream.of("", "w")
            .flatMap(white -> Stream.of(ColourOrder.values()).map(order -> Words.id(order) + white))
            .toList();

    private WiringSections() {}

    static Fittings fittings(Section board, Section lights, String order) {
        Lamps.Layout layout = lights.choice("layout", Lamps.Layout.SQUARES);
        boolean colour = !lights.flag("one-colour", false);
        return new Fittings(
                layout == Lamps.Layout.NONE ? Lamps.NONE : new Lamps(layout, colour, 0),
                order.endsWith("w"),
                board.flag("button", true),
                board.flag("schematics", colour && layout != Lamps.Layout.CORNERS));
    }

    /** The colours of a light as they are sent, like "grb" or "grbw". */
    static String order(Section lights, StripChip chip) {
        return lights.text("order", word -> {
                    String order = Words.choice(ORDERS, word);
                    if (order.endsWith("w") && chip != StripChip.WS2812B) {
                        throw new InputException("an " + chip + " has no white", "leave out the w, or the chip");
                    }
                    return order;
                })
                .orElse(chip == StripChip.WS2812B ? "grb" : "bgr");
    }

    static Wiring read(Section sensors, Section lights, String colours, Fittings fittings) {
        SensorMap map = sensors.value("map", value -> SensorMap.parse(Values.words(value)))
                .orElse(SensorMap.STRAIGHT);
        Polarity polarity = sensors.choice("polarity", Polarity.NORMAL);
        Rotation rotation = sensors.value("rotation", WiringSections::rotation).orElse(Rotation.NONE);
        StripLayout strip = strip(lights, fittings);
        ColourOrder order = Words.choice(ColourOrder.class, colours.substring(0, 3));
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

    private static StripLayout strip(Section lights, Fittings fittings) {
        boolean onCorners = fittings.lamps().layout() == Lamps.Layout.CORNERS;
        StripLayout.Corner corner = lights.choice("corner", StripLayout.Corner.A1);
        StripLayout.Direction direction = lights.choice("direction", StripLayout.Direction.RANKS);
        boolean serpentine = lights.flag("serpentine", true);
        boolean frameLights = lights.flag("frame-lights", !onCorners);
        StripLayout.Skips skips = new StripLayout.Skips(
                lights.integer("skip-first", 0, 0, MAX_SKIP),
                lights.integer("skip-between", 0, 0, MAX_SKIP),
                lights.integer("skip-turn", 0, 0, MAX_SKIP));
        Optional<StripLayout> map = lights.value(
                "map",
                value -> fitting(
                        onCorners
                                ? StripLayout.parseCorners(Values.words(value))
                                : StripLayout.parse(Values.words(value)),
                        fittings));
        return map.or(() -> lights.attempt(skips.between() > 0 ? "skip-between" : "skip-turn", () -> {
                    StripLayout grid = onCorners
                            ? StripLayout.cornerGrid(corner, direction, serpentine, skips)
                            : StripLayout.grid(corner, direction, serpentine, skips);
                    return fitting(frameLights ? grid.withFrameLights() : grid, fittings);
                }))
                .orElse(StripLayout.DEFAULT);
    }

    private static StripLayout fitting(StripLayout strip, Fittings fittings) {
        if (fittings.white() && strip.length() > Fittings.MAX_WHITE_LIGHTS) {
            throw new InputException(
                    "the chain would have " + strip.length() + " lights with white",
                    "use at most " + Fittings.MAX_WHITE_LIGHTS);
        }
        return strip;
    }
}
