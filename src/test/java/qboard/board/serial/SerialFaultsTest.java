package qboard.board.serial;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static qboard.board.serial.SerialDeviceTest.awaitPicture;
import static qboard.board.serial.SerialDeviceTest.picture;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import qboard.board.BoardEvent;
import qboard.board.BoardEvent.Edge;
import qboard.board.NoiseSource;
import qboard.chess.Squares;
import qboard.coin.Health;
import qboard.testing.Emulator;

/** The device against the real firmware, while things go wrong. */
class SerialFaultsTest {
    private static final long AFTER_E4 = Squares.START ^ Squares.parseAll(List.of("e2", "e4"));

    @Test
    void onALossyLineEveryEdgeArrivesOnceAndInOrder() throws IOException {
        try (Rig rig = Rig.linked()) {
            rig.board.send("bounce 0", "loss 1");
            Random random = new Random(1);
            List<String> steps = new ArrayList<>();
            long occupied = Squares.START;
            for (int i = 0; i < 300; i++) {
                int square = i < 299 ? random.nextInt(63) : 63;
                occupied ^= Squares.bit(square);
                steps.add((Squares.has(occupied, square) ? "+" : "-") + Squares.name(square));
                rig.device.show(picture(72, i));
                rig.board.send(steps.get(i));
            }
            rig.awaitEdge(63);
            awaitPicture(rig, picture(72, 299));

            assertThat(rig.edges())
                    .map(edge -> (edge.occupied() ? "+" : "-") + Squares.name(edge.sensor()))
                    .isEqualTo(steps);
            assertThat(rig.events.all()).map(BoardEvent::atMs).isSorted();
            assertThat(rig.fromTheFuture.all()).isEmpty();
            assertThat(rig.board.lights().all())
                    .as("no picture is ever mixed from two")
                    .filteredOn(lights -> lights.colour(40) != 0)
                    .map(Emulator.Lights::hex)
                    .isSubsetOf(IntStream.range(0, 300)
                            .mapToObj(i -> HexFormat.of().formatHex(picture(72, i)))
                            .toList());
            assertThat(rig.device.noise().orElseThrow().draw(512)).hasSize(512);
            assertThat(List.of(
                            LinkCounter.BAD_FRAMES_AT_HOST,
                            LinkCounter.BAD_FRAMES_AT_BOARD,
                            LinkCounter.REPEATED_EDGES,
                            LinkCounter.RETRIES))
                    .allMatch(counter -> rig.count(counter) > 0);
            assertThat(rig.count(LinkCounter.LINK_LOSSES)).isZero();
            assertThat(rig.events.all()).noneMatch(BoardEvent.Lights.class::isInstance);
            assertThat(rig.board.faults()).isEmpty();
        }
    }

    @Test
    void aShortLiftDuringAStallKeepsItsLength() throws IOException {
        try (Rig rig = Rig.linked()) {
            rig.board.send("bounce 0", "wait 500", "stall", "-e7", "wait 60", "+e7", "wait 300", "+h4", "resume");
            rig.awaitEdge(Squares.parse("h4"));

            List<Edge> edges = rig.edges();
            assertThat(edges).hasSize(3);
            assertThat(edges.get(1).atMs() - edges.get(0).atMs()).isBetween(59L, 61L);
        }
    }

    @Test
    void whenTheBoardHadNoRoomForEdgesASnapshotFollows() throws IOException {
        try (Rig rig = Rig.linked()) {
            int from = rig.events.size();
            List<String> script = new ArrayList<>(List.of("stall"));
            for (int i = 0; i < 8; i++) {
                script.add("-a1 -b1 -c1 -d1 -e1 -f1 -g1 -h1");
                script.add("+a1 +b1 +c1 +d1 +e1 +f1 +g1 +h1");
            }
            script.addAll(List.of("-e2 +e4", "wait 10", "resume"));
            rig.board.send(script.toArray(String[]::new));

            assertThat(rig.awaitSnapshot(from)).isEqualTo(AFTER_E4);
            assertThat(rig.count(LinkCounter.EDGE_OVERFLOWS)).isPositive();
        }
    }

    @ParameterizedTest
    @CsvSource({
        "unplug,    plug,   unplugged,         0",
        "reset,     wait 0, reset button,      1",
        "brown-out, wait 0, supply sagged,     1",
        "hang,      wait 0, firmware hung,     1",
        "stall,     resume, stopped answering, 0"
    })
    void aLostLinkIsNamedAndComesBackWithPiecesAndPicture(String fault, String cure, String named, long resets)
            throws IOException {
        try (Rig rig = Rig.linked()) {
            rig.device.show(picture(72, 1));
            awaitPicture(rig, picture(72, 1));
            int from = rig.events.size();
            rig.board.send("bounce 0", fault, "-e2 +e4");

            assertThat(rig.awaitDown(from)).contains(rig.board.port()).contains(named);
            rig.device.show(picture(72, 2));
            rig.board.send(cure);

            assertThat(rig.awaitSnapshot(from)).isEqualTo(AFTER_E4);
            awaitPicture(rig, picture(72, 2));
            assertThat(rig.count(LinkCounter.BOARD_RESETS)).isEqualTo(resets);
            assertThat(rig.count(LinkCounter.LINK_LOSSES)).isOne();
            assertThat(rig.events.all()).map(BoardEvent::atMs).isSorted();
        }
    }

    @Test
    void aStalledBoardShowsThatTheHostIsGoneAndIsNotFlooded() throws IOException {
        try (Rig rig = Rig.linked()) {
            rig.device.show(picture(72, 1));
            awaitPicture(rig, picture(72, 1));
            rig.board.send("stall");
            long sentBefore = rig.count(LinkCounter.FRAMES_SENT);
            rig.device.show(picture(72, 2));

            assertThatIOException()
                    .isThrownBy(() -> rig.device.noise().orElseThrow().draw(128))
                    .withMessageContaining("did not answer");
            assertThat(rig.count(LinkCounter.FRAMES_SENT) - sentBefore).isLessThan(200);
            rig.board.awaitLights("one dim white light", lights -> lights.hex().matches("(0{6}){0,7}181818(0{6})+"));
        }
    }

    @Test
    void firmwareOfAnotherProtocolIsNamed(@TempDir Path build) throws Exception {
        try (Rig rig = new Rig("--firmware", Emulator.firmware(build, "PROTOCOL_VERSION=7"))) {
            assertThat(rig.awaitDown(0)).contains("protocol 7", "protocol 1", "qboard firmware flash");
            assertThat(rig.device.firmware()).isEmpty();
        }
    }

    /** The first takes about 60 ms for a draw, and the second over half a second. */
    @ParameterizedTest
    @ValueSource(ints = {200, 1800})
    void aBoardThatDrawsSlowlyCanToss(int microsecondsForABit, @TempDir Path build) throws Exception {
        try (Rig rig = Rig.linked("--firmware", Emulator.firmware(build, "SETTLE_US=" + microsecondsForABit))) {
            NoiseSource noise = rig.device.noise().orElseThrow();

            assertThat(Health.ofWindows(noise.draw(Health.WINDOW_BYTES)).get(0).fault(noise.kind()))
                    .isEmpty();
        }
    }

    @Test
    void aBoardThatAnswersAllButDrawsIsNotBlamedOnItsCable() throws IOException {
        try (Rig rig = new Rig(new Sieve(Sieve.DRAW))) {
            rig.awaitSnapshot(0);

            assertThatIOException()
                    .isThrownBy(() -> rig.device.noise().orElseThrow().draw(32))
                    .withMessageContaining("sends no noise")
                    .withMessageNotContaining("cable");
        }
    }

    @Test
    void lightsThatTakeNoPicturesAreReportedOnceAndAgainWhenTheyDo() throws IOException {
        Sieve sieve = new Sieve(Sieve.NOTHING);
        try (Rig rig = new Rig(sieve)) {
            rig.device.show(picture(72, 1));
            awaitPicture(rig, picture(72, 1));
            sieve.lose(Sieve.LIGHTS);
            rig.device.show(picture(72, 2));
            rig.events.await(0, BoardEvent.Lights.class::isInstance, "dead lights");

            rig.board.send("-e2");
            rig.awaitEdge(Squares.parse("e2"));
            rig.device.show(picture(72, 3));
            sieve.lose(Sieve.NOTHING);
            awaitPicture(rig, picture(72, 3));

            assertThat(rig.events.all().stream()
                            .filter(BoardEvent.Lights.class::isInstance)
                            .map(event -> ((BoardEvent.Lights) event).working()))
                    .containsExactly(false, true);
            assertThat(rig.count(LinkCounter.LINK_LOSSES)).isZero();
        }
    }
}
