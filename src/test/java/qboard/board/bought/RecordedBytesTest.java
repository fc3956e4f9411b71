package qboard.board.bought;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import qboard.board.BoardEvent;
import qboard.board.Lamps;
import qboard.chess.Side;
import qboard.chess.Squares;
import qboard.testing.Needs;

/** Bytes that other people recorded, and the squares that they expect. */
class RecordedBytesTest {
    private final Memory memory = new Memory(Optional.empty());
    private final Protocol certabo = Make.CERTABO.protocol(memory);
    private final Pieces heard = new Pieces();

    @Test
    void sevenNoisyRfidScansTeachTheStartingPosition() throws IOException {
        heard.read(certabo, bytes("01-certabo-start-noisy.bin"));

        assertThat(heard.strangers + heard.scans.size()).isEqualTo(7);
        assertThat(heard.scans).hasSize(4).allMatch(scan -> scan.occupied() == Squares.START);
        assertThat(heard.last().ofSide(Side.WHITE)).isEqualTo(0xFFFF);
        assertThat(heard.last().on(Squares.parse("a8"))).isEqualTo(new Piece(0x03_00_54_FC_99L, Side.BLACK));
    }

    @Test
    void aScanThatIsSplitInsideANumberAndEndsInAnAnswer() throws IOException {
        heard.read(certabo, bytes("01-certabo-start-noisy.bin")).scans.clear();
        byte[] scan = bytes("02-certabo-split-ack.bin");

        assertThat(heard.read(certabo, Arrays.copyOf(scan, 861)).scans).isEmpty();
        heard.read(certabo, Arrays.copyOfRange(scan, 861, scan.length));

        assertThat(heard.scans).singleElement().matches(read -> read.occupied() == Squares.START);
        assertThat(heard.last().on(Squares.parse("h1"))).isEqualTo(new Piece(0x03_00_54_FC_AAL, Side.WHITE));
        assertThat(certabo.lamps()).isEqualTo(new Lamps(Lamps.Layout.SQUARES, false, 750));
        assertThat(certabo.nextPreparation()).as("nothing is left to find out").isEmpty();
    }

    @Test
    void junkInMidGameIsNoPiece() throws IOException {
        heard.read(certabo, bytes("01-certabo-start-noisy.bin")).scans.clear();

        heard.read(certabo, bytes("03-certabo-two-frames.bin"));

        long expected = occupied("x1xxxx1x/xxxx1xxx/2x2x2/4x3/4x2x/8/xxxx1xx1/xxxxxxxx");
        assertThat(heard.scans).extracting(Placement::occupied).containsExactly(expected, expected);
    }

    @Test
    void aMidGameScanTeachesNothingHoweverOftenItComes() throws IOException {
        for (int i = 0; i < 5; i++) {
            heard.read(certabo, bytes("03-certabo-two-frames.bin"));
        }

        assertThat(heard.scans).isEmpty();
        assertThat(heard.strangers).isEqualTo(10);
    }

    @Test
    void misreadTagsCountAsEmptyButOneSuchScanLiftsNothing() throws IOException {
        String[] lines = new String(bytes("04-certabo-misread-tags.bin"), US_ASCII).split("(?=:)", -1);
        heard.read(certabo, lines[0].repeat(3).getBytes(US_ASCII));
        heard.read(certabo, bytes("04-certabo-misread-tags.bin"));

        assertThat(heard.scans)
                .extracting(Placement::occupied)
                .containsExactly(
                        Squares.START,
                        occupied("rnbqkbnr/ppppppp1/8/8/8/8/PPPPPPPP/RNBQKBNR"),
                        occupied("rnb1k1n1/ppppppp1/8/8/8/8/P1PPPPP1/RNBQKBNR"));
        heard.scans.add(heard.scans.get(1));
        assertThat(edges(250, certabo)).containsExactly("-h7");
    }

    @Test
    void sentio() throws IOException {
        heard.read(certabo, bytes("05-sentio.bin"));

        assertThat(heard.scans)
                .extracting(Placement::occupied)
                .containsExactly(Squares.START, Squares.START & ~Squares.bit(Squares.parse("h1")));
    }

    @Test
    void aChessnutThatStandsTurnedRoundOverHidraw() throws IOException {
        reports("06-chessnut-airplus-usb.hex");

        assertThat(heard.scans)
                .map(Placement::turned)
                .containsExactly(Pieces.of(Pieces.START), Pieces.of("rnbqkbnr/ppp1pppp/8/3p4/8/5N2/PPPPPPPP/RNBQKB1R"));
        assertThat(heard.last().atHome()).isEqualTo(-30);
        assertThat(heard.presses).isZero();
    }

    @Test
    void theSameBoardOverBluetooth() throws IOException {
        reports("07-chessnut-airplus-ble.hex");

        assertThat(heard.scans)
                .map(Placement::turned)
                .containsExactly(
                        Pieces.of("8/8/8/8/8/8/PPPPPPPP/RNBQKBNR"),
                        Pieces.of("8/8/8/8/3P4/8/PPP1PPPP/RNBQKBNR"),
                        Pieces.of("r4rk1/ppp2pp1/2n5/2b1p3/5np1/2PP1P1q/PP1Q3K/RNB3R1"));
    }

    @Test
    void aChessnutsMoveAndButton() throws IOException {
        reports("08-chessnut-air-ble-e2e4.hex");

        Placement start = Pieces.of(Pieces.START);
        assertThat(heard.scans)
                .containsExactly(Placement.EMPTY, start, Pieces.with(start, "e2"), Pieces.with(start, "e2 e4P"));
        assertThat(heard.presses).isOne();
    }

    @Test
    void aCaptureWithNoGapIsSeenAndAFlickerIsNot() throws IOException {
        Protocol chessnut = new Chessnut();
        for (String line : lines("09-chessnut-go-ble-runs.txt")) {
            String[] run = line.split(" ", 2);
            for (int i = 0; i < Integer.parseInt(run[0]); i++) {
                heard.read(chessnut, HexFormat.ofDelimiter(" ").parseHex(run[1]));
            }
        }

        assertThat(heard.scans.get(0)).isEqualTo(Pieces.of("8/1p6/r7/5PK1/8/8/1k4P1/R7"));
        assertThat(heard.last()).isEqualTo(Pieces.of("8/1p6/r4P2/6K1/8/8/6P1/k7"));
        assertThat(edges(100, chessnut)).containsExactly("-b2", "-a1", "+a1", "+a2", "-a2", "-f5", "+f6");
    }

    /** What the hands are told if the scans so far come at this pace. */
    private List<String> edges(int scanMs, Protocol protocol) {
        AtomicLong clock = new AtomicLong();
        List<String> edges = new ArrayList<>();
        Evidence evidence = new Evidence(new Events(clock::get, event -> {
            if (event instanceof BoardEvent.Edge edge) {
                edges.add((edge.occupied() ? "+" : "-") + Squares.name(edge.sensor()));
            }
        }));
        evidence.resume(heard.scans.get(0));
        for (Placement scan : heard.scans) {
            clock.addAndGet(scanMs);
            evidence.take(scan, protocol.flickerMs());
        }
        return edges;
    }

    private void reports(String name) throws IOException {
        lines(name)
                .forEach(line ->
                        heard.read(new Chessnut(), HexFormat.ofDelimiter(" ").parseHex(line)));
    }

    private static long occupied(String fen) {
        return Pieces.of(fen).occupied();
    }

    private static List<String> lines(String name) throws IOException {
        return Files.readAllLines(Needs.shared("corpus/boards/" + name));
    }

    private static byte[] bytes(String name) throws IOException {
        return Files.readAllBytes(Needs.shared("corpus/boards/" + name));
    }
}
