package qboard.board;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import qboard.board.StripLayout.Corner;
import qboard.board.StripLayout.Direction;
import qboard.board.StripLayout.Skips;
import qboard.chess.Squares;

class WiringTest {
    @Test
    void theDefaultChainSnakesAlongTheRanksThenTheFrame() {
        List<String> names = StripLayout.DEFAULT.names();
        assertThat(names.subList(6, 10)).containsExactly("g1", "h1", "h2", "g2");
        assertThat(names).hasSize(72).startsWith("a1").endsWith("pawn", "white", "black");
    }

    @Test
    void aGridFollowsCornerDirectionAndSkips() {
        assertThat(String.join(
                        " ",
                        StripLayout.grid(Corner.H8, Direction.FILES, false, new Skips(1, 1, 2))
                                .names()))
                .startsWith("- h8 - h7 - h6 - h5 - h4 - h3 - h2 - h1 - - g8 - g7")
                .endsWith("a2 - a1");
    }

    @Test
    void cornersFollowTheirGridOrMapAndTurnWithTheSquares() {
        StripLayout strip = StripLayout.cornerGrid(Corner.H8, Direction.FILES, true, Skips.NONE)
                .withFrameLights();
        assertThat(String.join(" ", strip.names()))
                .startsWith("i9 i8 i7 i6 i5 i4 i3 i2 i1 h1 h2")
                .contains("a1 king");
        assertThat(StripLayout.parseCorners(strip.names())).isEqualTo(strip);

        Wiring turned = new Wiring(
                SensorMap.STRAIGHT, Polarity.NORMAL, Rotation.QUARTER, strip, ColourOrder.RGB, CurrentBudget.DEFAULT);
        Frame frame = Frame.of(light -> light == Squares.parse("b8") ? 0x010000 : 0);
        byte[] chain = turned.encode(frame);
        // b8 was built as a2.
        assertThat(IntStream.range(0, strip.length())
                        .filter(position -> chain[3 * position] != 0)
                        .mapToObj(strip.names()::get))
                .containsExactlyInAnyOrder("a2", "b2", "a3", "b3");
        assertThat(turned.decode(chain)).isEqualTo(frame.withCorners(frame::corner));
    }

    @Test
    void aTurnedBoardTurnsItsSensorsAndLightsAlike() {
        Recorder device = new Recorder();
        Board board = new WiredBoard(
                device,
                new Wiring(
                        SensorMap.STRAIGHT,
                        Polarity.INVERTED,
                        Rotation.QUARTER,
                        StripLayout.DEFAULT,
                        ColourOrder.GRB,
                        CurrentBudget.DEFAULT));
        int a8 = Squares.parse("a8");
        List<BoardEvent> events = new ArrayList<>();
        board.start(events::add);
        board.show(Frame.of(light -> light == a8 ? 0x010203 : 0));

        assertThat(events)
                .containsExactly(
                        new BoardEvent.Snapshot(1, ~Squares.bit(a8)),
                        new BoardEvent.Edge(2, a8, true),
                        new BoardEvent.Button(3, true));
        assertThat(device.chain).hasSize(3 * 72).startsWith(2, 1, 3, 0);
    }

    @Property(tries = 100, seed = "1")
    void everyMappingCanBeUndone(
            @ForAll long occupied, @ForAll Polarity polarity, @ForAll Rotation rotation, @ForAll ColourOrder order) {
        Random random = new Random(occupied);
        List<Integer> squares = new ArrayList<>(SensorMap.STRAIGHT.squares());
        List<Integer> lights = new ArrayList<>(StripLayout.DEFAULT.lights());
        lights.addAll(Collections.nCopies(9, StripLayout.UNUSED));
        Collections.shuffle(squares, random);
        Collections.shuffle(lights, random);
        Wiring wiring = new Wiring(
                new SensorMap(squares), polarity, rotation, new StripLayout(lights), order, new CurrentBudget(9000));
        Frame frame = Frame.of(light -> random.nextInt(1 << 24));

        assertThat(wiring.decode(wiring.encode(frame))).isEqualTo(frame);
        assertThat(wiring.occupiedSquares(wiring.closedSensors(occupied))).isEqualTo(occupied);
        assertThat(squares).allMatch(square -> wiring.squareOf(wiring.sensorOf(square)) == square);
        assertThat(StripLayout.parse(wiring.strip().names())).isEqualTo(wiring.strip());
    }

    @Property(tries = 300, seed = "2")
    void noChainExceedsTheBudgetAndLitLightsStayLit(@ForAll long seed, @ForAll @IntRange(min = 73, max = 2000) int ma) {
        Random random = new Random(seed);
        byte[] chain = new byte[3 * 72];
        for (int light = 0; light < 72; light++) {
            ColourOrder.RGB.write(chain, light, random.nextInt(1 << 24) & (random.nextBoolean() ? -1 : 0x010101));
        }
        byte[] limited = new CurrentBudget(ma).limit(chain);

        double draw = 72;
        for (int i = 0; i < chain.length; i++) {
            draw += (limited[i] & 0xFF) * 20.0 / 255;
            assertThat(limited[i] & 0xFF).isLessThanOrEqualTo(chain[i] & 0xFF);
        }
        assertThat(draw).isLessThanOrEqualTo(ma + 1e-9);
        for (int light = 0; ma >= 72 + 17 && light < 72; light++) {
            assertThat(ColourOrder.RGB.read(limited, light) == 0).isEqualTo(ColourOrder.RGB.read(chain, light) == 0);
        }
    }

    @Test
    void dimmingIsEvenAndNoDeeperThanNeeded() {
        Frame shown = Wiring.DEFAULT.decode(Wiring.DEFAULT.encode(Frame.of(light -> 0xF07800)));
        assertThat(shown).isEqualTo(Frame.of(light -> 0x5B2D00));

        byte[] white = new byte[3 * 72];
        Arrays.fill(white, (byte) 255);
        assertThat(CurrentBudget.drawMa(white)).isEqualTo(72 * 61);
        assertThat(new CurrentBudget(10).limit(white)).containsOnly(0);
    }

    private static final class Recorder implements Device {
        private byte[] chain;

        @Override
        public void start(Consumer<BoardEvent> listener) {
            listener.accept(new BoardEvent.Snapshot(1, 1));
            listener.accept(new BoardEvent.Edge(2, 0, false));
            listener.accept(new BoardEvent.Button(3, true));
        }

        @Override
        public void show(byte[] chain) {
            this.chain = chain;
        }

        @Override
        public Optional<NoiseSource> noise() {
            return Optional.empty();
        }

        @Override
        public void close() {}
    }
}
