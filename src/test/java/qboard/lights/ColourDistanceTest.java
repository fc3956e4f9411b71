package qboard.lights;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import qboard.board.Frame;
import qboard.board.Wiring;
import qboard.chess.Kind;
import qboard.chess.Squares;
import qboard.referee.Settings;
import qboard.referee.View;

/** How far apart the colours of one picture are, in the levels that reach the strip. docs/accuracy.md has the figures. */
class ColourDistanceTest {
    /** In dim white these all say the same, that there is nothing to do here. */
    private static final Set<Role> BACKGROUND = Set.of(Role.OPEN, Role.LIFTED, Role.LAST_MOVE, Role.TURN);

    private static final List<View> PICTURES = fullest();

    /**
     * One way that lights of a picture look, at their strongest.
     *
     * @param colour the name of a hue or of a kind
     * @param turn the kind in whose turn it shows
     */
    private record Shade(Role role, String colour, double strength, boolean onPiece, int light, Kind turn) {
        /** Those of one hue mean much the same, and their motion or a piece on one of them may tell the rest. */
        boolean needsColourAgainst(Shade other) {
            return !colour.equals(other.colour)
                    || (role != other.role
                            && role.motion() == other.role.motion()
                            && onPiece == other.onPiece
                            && !(BACKGROUND.contains(role) && BACKGROUND.contains(other.role)));
        }

        @Override
        public String toString() {
            return role + " " + colour + " " + Math.round(100 * strength) + "%";
        }
    }

    private record Nearest(double distance, String pair, int brightness) {}

    private static List<Shade> shades(View view) {
        Marks marks = RoleMap.of(view);
        Map<String, Shade> shades = new TreeMap<>();
        for (int light = 0; light < Squares.COUNT; light++) {
            Marks.Mark mark = marks.at(light);
            if (mark != null) {
                Role role = mark.role();
                boolean own = mark.kinds() == 0 || role.alternates();
                Hue hue = marks.showIdentities() ? role.hueAmongIdentities() : role.hue();
                boolean onPiece = Squares.has(view.hands().occupied(), light);
                for (Kind kind : own ? List.of(Kind.KING) : Kind.each(mark.kinds())) {
                    Shade shade =
                            new Shade(role, own ? hue.name() : kind.word(), mark.strength(), onPiece, light, kind);
                    shades.putIfAbsent(shade + " " + onPiece, shade);
                }
            }
        }
        return List.copyOf(shades.values());
    }

    private static void eachPair(List<Shade> shades, BiConsumer<Shade, Shade> action) {
        for (int one = 0; one < shades.size(); one++) {
            for (Shade other : shades.subList(0, one)) {
                if (other.needsColourAgainst(shades.get(one))) {
                    action.accept(other, shades.get(one));
                }
            }
        }
    }

    /** For each pair the picture with most lit, since the current limit leaves that one the fewest levels. */
    private static List<View> fullest() {
        record Load(View view, long lit) {}
        Map<String, Load> byPair = new TreeMap<>();
        for (View view : Moments.ALL) {
            Marks marks = RoleMap.of(view);
            Load load = new Load(view, Long.bitCount(marks.of(Role.values())));
            eachPair(
                    shades(view),
                    (one, other) -> byPair.merge(one + " and " + other, load, (a, b) -> a.lit >= b.lit ? a : b));
        }
        return byPair.values().stream().map(Load::view).distinct().toList();
    }

    /** The picture in one kind's turn, with whatever moves at its strongest. */
    private static Frame inTurnOf(Kind kind, FullColour full) {
        return Frame.of(light -> {
            Glow glow = full.glow(light);
            if (glow == null || Integer.bitCount(glow.kinds()) <= 1) {
                return glow == null ? 0 : glow.colours().get(0);
            }
            return kind.in(glow.kinds())
                    ? glow.colours().get(Kind.each(glow.kinds()).indexOf(kind))
                    : 0;
        });
    }

    /** What the strip gets, and the level that a full colour has there. */
    private record Strip(Frame levels, double white) {
        static Strip of(Frame meant, int brightness) {
            Frame driven = Gamma.drive(meant, brightness);
            Frame limited = Wiring.DEFAULT.decode(Wiring.DEFAULT.encode(driven));
            return new Strip(limited, 255 * Gamma.power(brightness) * sum(limited) / sum(driven));
        }

        private static double sum(Frame frame) {
            return 1
                    + IntStream.range(0, Squares.COUNT)
                            .map(frame::rgb)
                            .map(rgb -> (rgb >> 16) + (rgb >> 8 & 0xFF) + (rgb & 0xFF))
                            .sum();
        }
    }

    private record Lit(int levels, double white) {}

    /** For each eye and each pair, the brightness at which the two are nearest. */
    private static Map<Eye, List<Nearest>> nearest(Palette palette) {
        Map<Eye, Map<String, Nearest>> found = new EnumMap<>(Eye.class);
        Set<List<Lit>> measured = new HashSet<>();
        for (View view : PICTURES) {
            FullColour full = new FullColour(RoleMap.of(view), List.of(), palette, 100);
            List<Frame> turns =
                    Kind.ALL.stream().map(kind -> inTurnOf(kind, full)).toList();
            List<Shade> shades = shades(view);
            IntStream.rangeClosed(1, 100).forEach(brightness -> {
                List<Strip> strips =
                        turns.stream().map(turn -> Strip.of(turn, brightness)).toList();
                eachPair(shades, (one, other) -> {
                    List<Lit> pair = List.of(lit(one, strips), lit(other, strips));
                    if (measured.add(pair)) {
                        String name = one + " and " + other;
                        for (Eye eye : Eye.values()) {
                            Nearest near = new Nearest(distance(eye, pair), name, brightness);
                            found.computeIfAbsent(eye, key -> new TreeMap<>())
                                    .merge(name, near, (a, b) -> a.distance <= b.distance ? a : b);
                        }
                    }
                });
            });
        }
        Map<Eye, List<Nearest>> sorted = new EnumMap<>(Eye.class);
        found.forEach((eye, pairs) -> sorted.put(
                eye,
                pairs.values().stream()
                        .sorted(Comparator.comparingDouble(Nearest::distance))
                        .toList()));
        return sorted;
    }

    private static Lit lit(Shade shade, List<Strip> strips) {
        Strip strip = strips.get(shade.turn.ordinal());
        return new Lit(strip.levels.rgb(shade.light), strip.white);
    }

    private static double distance(Eye eye, List<Lit> pair) {
        return eye.sees(pair.get(0).levels, pair.get(0).white)
                .distance(eye.sees(pair.get(1).levels, pair.get(1).white));
    }

    @ParameterizedTest
    @CsvSource({"standard, 15, 4", "colour-blind, 15, 8"})
    void coloursThatAreLitTogetherStayApart(String palette, double typical, double dichromat) {
        Map<Eye, List<Nearest>> nearest = nearest(new Palette(Settings.DEFAULT.with("palette " + palette)));

        nearest.forEach((eye, pairs) -> System.out.println(palette + " " + eye + " " + pairs.subList(0, 3)));
        assertThat(nearest)
                .hasSize(Eye.values().length)
                .allSatisfy((eye, pairs) -> assertThat(pairs)
                        .as("too near for a %s eye", eye)
                        .filteredOn(pair -> pair.distance < (eye == Eye.TYPICAL ? typical : dichromat))
                        .isEmpty());
    }

    /** Told apart by motion too, but near enough to have been mistaken. */
    @ParameterizedTest
    @CsvSource({
        "standard, TYPICAL",
        "colour-blind, TYPICAL",
        "colour-blind, PROTAN",
        "colour-blind, DEUTAN",
        "colour-blind, TRITAN"
    })
    void theKnightIsFarFromACapture(String name, Eye eye) {
        Palette palette = new Palette(Settings.DEFAULT.with("palette " + name));
        int knight = Gamma.blend(0, palette.colour(Kind.KNIGHT), Role.IDENTITY.strength());
        List<Lit> pair = List.of(
                new Lit(Gamma.drive(knight, 100), 255), new Lit(Gamma.drive(palette.colour(Role.CAPTURE), 100), 255));

        assertThat(distance(eye, pair)).isGreaterThan(17);
    }

    @Test
    void thePicturesHoldEveryRole() {
        Set<Role> seen = new HashSet<>(Set.of(Role.HEADS, Role.TAILS, Role.CHANGED, Role.SETTLED, Role.NARROWED));
        Moments.ALL.forEach(view -> shades(view).forEach(shade -> seen.add(shade.role)));

        List<Role> missed = new ArrayList<>(List.of(Role.values()));
        missed.removeAll(seen);
        assertThat(missed).as("flashes aside").isEmpty();
    }

    /** Pairs of Sharma, Wu and Dalal's table that take each branch of the formula. */
    @ParameterizedTest
    @CsvSource({
        "50, 2.6772, -79.7751, 50, 0, -82.7485, 2.0425",
        "50, 0, 0, 50, -1, 2, 2.3669",
        "50, 2.49, -0.001, 50, -2.49, 0.0009, 7.1792",
        "50, 2.49, -0.001, 50, -2.49, 0.0011, 7.2195",
        "50, 2.5, 0, 73, 25, -18, 27.1492",
        "50, 2.5, 0, 56, -27, -3, 31.9030",
        "60.2574, -34.0099, 36.2677, 60.4626, -34.1751, 39.4387, 1.2644"
    })
    void theDistanceIsThePublishedOne(double l1, double a1, double b1, double l2, double a2, double b2, double wanted) {
        assertThat(new Eye.Lab(l1, a1, b1).distance(new Eye.Lab(l2, a2, b2))).isCloseTo(wanted, within(1e-4));
    }

    @ParameterizedTest
    @CsvSource({"PROTAN, FF0000, 002000", "DEUTAN, FF0000, 006800", "TRITAN, 0000FF, 002A1A"})
    void eachDichromatConfusesWhatOthersDoNotAndKeepsWhite(Eye eye, String one, String other) {
        List<Lit> pair = List.of(new Lit(Integer.parseInt(one, 16), 255), new Lit(Integer.parseInt(other, 16), 255));

        assertThat(distance(eye, pair)).isLessThan(distance(Eye.TYPICAL, pair) / 4);
        assertThat(eye.sees(0xFFFFFF, 255).distance(new Eye.Lab(100, 0, 0))).isLessThan(0.1);
    }
}
