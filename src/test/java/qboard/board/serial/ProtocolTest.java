package qboard.board.serial;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import qboard.board.Lamps;
import qboard.board.NoiseSource;
import qboard.board.serial.BoardMessage.Change;
import qboard.board.serial.BoardMessage.Declaration;
import qboard.board.serial.BoardMessage.Inputs;
import qboard.board.serial.Vectors.Vector;
import qboard.chess.Squares;

class ProtocolTest {
    private static final String BAD = "-";

    /** The hex of each packet found, and {@link #BAD} for each frame refused. */
    private static List<String> parse(byte[]... pieces) {
        List<String> found = new ArrayList<>();
        FrameParser parser =
                new FrameParser(packet -> found.add(HexFormat.of().formatHex(packet)), () -> found.add(BAD));
        for (byte[] piece : pieces) {
            parser.feed(piece, piece.length);
        }
        return found;
    }

    private static String counting(int from, int to) {
        return IntStream.range(from, to).mapToObj("%02x"::formatted).collect(Collectors.joining());
    }

    @Test
    void framesMatchTheVectors() {
        assertThat(Vectors.ALL)
                .isNotEmpty()
                .allSatisfy(vector -> assertThat(parse(vector.wire())).containsExactly(vector.packetHex()));
        assertThat(Vectors.good())
                .allSatisfy(vector -> assertThat(Framing.frame(vector.packet())).isEqualTo(vector.wire()));
    }

    @Test
    void theHostsMessagesMatchTheVectors() {
        Map.of(
                        "hello", new HostMessage.Hello(1, 0x12345678),
                        "ack", new HostMessage.Ack(2),
                        "ping", new HostMessage.Ping(0x102),
                        "lights-0", new HostMessage.Lights(7, 17, 0, counting(0, 48)),
                        "lights-1", new HostMessage.Lights(7, 17, 1, counting(48, 51)),
                        "draw", new HostMessage.Draw(9),
                        "bye", new HostMessage.Bye())
                .forEach((name, message) -> assertThat(message.packet())
                        .as(name)
                        .isEqualTo(Vectors.named(name).packet()));
    }

    @Test
    void theBoardsMessagesMatchTheVectors() {
        Inputs start = new Inputs(Squares.START, false);
        Inputs later = new Inputs(Squares.START ^ Squares.bit(12), true);
        List<Change> changes = List.of(new Change(12, false, 1500), new Change(64, true, 1510));
        Map.of(
                        "idle",
                        new BoardMessage.Idle(StartCause.POWER),
                        "welcome",
                        new BoardMessage.Welcome(
                                "1.1.0",
                                0x12345678,
                                StartCause.POWER,
                                1000,
                                start,
                                Optional.of(Declaration.assumed(true))),
                        "welcome-corners",
                        new BoardMessage.Welcome(
                                "1.1.0",
                                0x12345678,
                                StartCause.POWER,
                                1000,
                                start,
                                Optional.of(new Declaration(
                                        new Lamps(Lamps.Layout.CORNERS, false, 750),
                                        Optional.of(NoiseSource.Kind.FULL_ENTROPY),
                                        false,
                                        false))),
                        "welcome-plain",
                        new BoardMessage.Welcome("1.0.0", 0x12345678, StartCause.POWER, 1000, start, Optional.empty()),
                        "welcome-foreign",
                        new BoardMessage.Foreign(2),
                        "edges-two",
                        new BoardMessage.Edges(0, changes),
                        "got-all",
                        new BoardMessage.Got(7, 3),
                        "status",
                        new BoardMessage.Status(0x102, 1510, 2, later, 0, 0, true),
                        "noise",
                        new BoardMessage.Noise(9, counting(4, 36)),
                        "longest",
                        new BoardMessage.Unknown(0x70))
                .forEach((name, message) -> assertThat(
                                BoardPackets.read(Vectors.named(name).packet()))
                        .as(name)
                        .contains(message));
    }

    @Test
    void aMessageCutShortIsRefusedAndOneWithMoreFieldsIsRead() {
        for (String name : List.of("idle", "welcome-plain", "edges-one", "got-all", "status", "noise")) {
            byte[] packet = Vectors.named(name).packet();
            for (int length = 0; length < packet.length; length++) {
                assertThat(BoardPackets.read(Arrays.copyOf(packet, length))).isEmpty();
            }
        }
        byte[] status = Vectors.named("status").packet();
        assertThat(BoardPackets.read(Arrays.copyOf(status, 40))).isEqualTo(BoardPackets.read(status));
    }

    @Test
    void noSingleByteDroppedOrGarbledMakesAnotherPacket() {
        for (Vector vector : Vectors.good()) {
            byte[] wire = vector.wire();
            List<String> found = new ArrayList<>();
            for (int at = 1; at < wire.length - 1; at++) {
                byte[] before = Arrays.copyOf(wire, at);
                byte[] after = Arrays.copyOfRange(wire, at + 1, wire.length);
                found.addAll(parse(before, after));
                for (int flip = 1; flip < 256; flip++) {
                    found.addAll(parse(before, new byte[] {(byte) (wire[at] ^ flip)}, after));
                }
            }
            assertThat(found.stream().distinct()).as(vector.name()).isSubsetOf(BAD, vector.packetHex());
        }
    }

    @Property(seed = "1")
    void anyPacketIsFoundAfterAnyGarbage(
            @ForAll @Size(max = 300) byte[] garbage, @ForAll @Size(min = 1, max = 64) byte[] packet) {
        assertThat(parse(garbage, Framing.frame(packet)))
                .endsWith(HexFormat.of().formatHex(packet));
    }

    @Test
    void mutatedPacketsNeverGiveAnInputThatDoesNotExist() {
        Random random = new Random(1);
        List<Vector> vectors = Vectors.good();
        List<Change> changes = new ArrayList<>();
        for (int round = 0; round < 50_000; round++) {
            byte[] packet = vectors.get(random.nextInt(vectors.size())).packet();
            packet = Arrays.copyOf(packet, random.nextBoolean() ? packet.length : 1 + random.nextInt(64));
            packet[random.nextInt(packet.length)] = (byte) random.nextInt();
            if (BoardPackets.read(packet).orElse(null) instanceof BoardMessage.Edges edges) {
                changes.addAll(edges.changes());
            }
        }
        assertThat(changes).isNotEmpty().allMatch(change -> change.input() >= 0 && change.input() <= 64);
    }
}
