package qboard.board.serial;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import qboard.board.BoardEvent;
import qboard.board.BoardEvent.Button;
import qboard.board.BoardEvent.Edge;
import qboard.board.NoiseSource;
import qboard.board.Ticker;
import qboard.chess.Squares;
import qboard.testing.Log;
import qboard.text.InputException;

/** The device against the real firmware, while all goes well. */
class SerialDeviceTest {
    static byte[] picture(int lights, int seed) {
        byte[] chain = new byte[3 * lights];
        new Random(seed).nextBytes(chain);
        return chain;
    }

    static void awaitPicture(Rig rig, byte[] chain) {
        String hex = HexFormat.of().formatHex(chain);
        rig.board.awaitLights("the picture", lights -> lights.hex().equals(hex));
    }

    @Test
    void theLinkComesUpWithThePiecesAndTellsOfItself() throws IOException {
        try (Rig rig = Rig.linked()) {
            Log<String> tapped = new Log<>();
            rig.device.tap(tapped::add);

            assertThat(rig.events.all().get(0))
                    .isInstanceOfSatisfying(
                            BoardEvent.Link.class, link -> assertThat(link.up()).isTrue());
            assertThat(rig.awaitSnapshot(0)).isEqualTo(Squares.START);
            assertThat(rig.device.firmware())
                    .contains(new Firmware(rig.board.port(), 1, "1.1.0", StartCause.RESET_PIN));
            assertThat(rig.device.ping()).isPositive();
            assertThat(tapped.all()).contains("> Ping[tag=1]").anyMatch(line -> line.startsWith("< Status[tag=1,"));
        }
    }

    @Test
    void everyReedAndTheButtonHaveTheirOwnNumber() throws IOException {
        try (Rig rig = Rig.linked()) {
            List<String> steps = IntStream.range(0, 64)
                    .mapToObj(square -> (Squares.has(Squares.START, square) ? "-" : "+") + Squares.name(square))
                    .toList();
            rig.board.send("bounce 0");
            rig.board.send(steps.toArray(String[]::new));
            rig.board.send("press", "release");
            rig.events.await(0, event -> event instanceof Button button && !button.down(), "the release");

            assertThat(rig.edges())
                    .map(edge -> (edge.occupied() ? "+" : "-") + Squares.name(edge.sensor()))
                    .isEqualTo(steps);
            assertThat(rig.events.all()).filteredOn(Button.class::isInstance).hasSize(2);
        }
    }

    @Test
    void bounceIsPassedOnAndEndsRight() throws IOException {
        try (Rig rig = Rig.linked()) {
            // The host's timing decides where the scans fall, so a bounce of only a few scans may pass between them.
            rig.board.send("bounce 30", "-a2 -b2 -c2 -d2 -e2 -f2", "wait 40", "bounce 0", "+h4");
            rig.awaitEdge(Squares.parse("h4"));

            long occupied = Squares.START;
            for (Edge edge : rig.edges()) {
                assertThat(edge.occupied()).isNotEqualTo(Squares.has(occupied, edge.sensor()));
                occupied ^= Squares.bit(edge.sensor());
            }
            assertThat(Squares.names(occupied ^ Squares.START))
                    .containsExactly("a2", "b2", "c2", "d2", "e2", "f2", "h4");
            assertThat(rig.edges()).hasSizeGreaterThan(7);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 64, 72, SerialDevice.MAX_LIGHTS})
    void theStripShowsThePictureWithinItsTiming(int lights) throws IOException {
        try (Rig rig = new Rig("--lights", String.valueOf(lights))) {
            for (int seed = 0; seed < 3; seed++) {
                rig.device.show(picture(lights, seed));
                awaitPicture(rig, picture(lights, seed));
            }
            rig.device.close();

            rig.board.awaitLights("darkness", shown -> shown.isDark());
            assertThat(rig.board.faults()).isEmpty();
        }
    }

    @Test
    void aFloodOfPicturesEndsOnTheLastAndLosesNoByte() throws IOException {
        try (Rig rig = Rig.linked()) {
            int shown = 0;
            for (int round = 0; round < 40; round++) {
                for (int i = 0; i < 50; i++) {
                    rig.device.show(picture(72, ++shown));
                }
                rig.device.ping();
                rig.board.send(round % 2 == 0 ? "-e2" : "+e2");
            }
            awaitPicture(rig, picture(72, shown));
            rig.device.ping();

            assertThat(rig.board.lights().size()).isLessThan(shown / 4);
            assertThat(rig.board.faults()).isEmpty();
            assertThat(rig.count(LinkCounter.BAD_FRAMES_AT_BOARD)).isZero();
        }
    }

    @Test
    void noiseLooksLikeAMultipliersAndIsFreshEachTime() throws IOException {
        try (Rig rig = Rig.linked()) {
            NoiseSource noise = rig.device.noise().orElseThrow();
            List<String> draws = new ArrayList<>();
            for (int i = 0; i < 8; i++) {
                byte[] bits = noise.draw(128);
                draws.add(HexFormat.of().formatHex(bits));
                assertThat(BitSet.valueOf(bits).cardinality()).isBetween(440, 584);
                assertThat(transitions(bits)).isBetween(560L, 700L);
            }
            assertThat(draws).doesNotHaveDuplicates();
            assertThat(noise.draw(33)).hasSize(33);
            assertThat(rig.board.faults()).isEmpty();

            rig.board.send("noise stuck");
            assertThat(noise.draw(40)).containsOnly(0xFF);
            rig.board.send("noise alternating");
            assertThat(noise.draw(40)).containsOnly(0x55);
        }
    }

    private static long transitions(byte[] bytes) {
        int[] bits = IntStream.range(0, 8 * bytes.length)
                .map(i -> bytes[i / 8] >> (7 - i % 8) & 1)
                .toArray();
        return IntStream.range(1, bits.length)
                .filter(i -> bits[i] != bits[i - 1])
                .count();
    }

    @Test
    void withoutABoardQuestionsFailAndTooLongAChainIsRefused() {
        try (SerialDevice device = new SerialDevice(Optional.of("/nowhere"), Ticker.system())) {
            assertThatIOException().isThrownBy(device::ping).withMessageContaining("not connected");
            assertThatIOException()
                    .isThrownBy(() -> device.noise().orElseThrow().draw(1));
            assertThatThrownBy(() -> device.show(Arrays.copyOf(picture(1, 1), 3 * 257)))
                    .isInstanceOf(InputException.class)
                    .hasMessageContaining("257 lights")
                    .hasMessageContaining("at most 256");
        }
    }
}
