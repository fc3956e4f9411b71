package qboard.board.bought;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import qboard.board.CurrentBudget;
import qboard.board.Frame;
import qboard.chess.Squares;

/** The commands against the published examples, and the parsers against cut and garbled bytes. */
class ProtocolsTest {
    private static final String LATER = "r4rk1/ppp2pp1/2n5/2b1p3/5np1/2PP1P1q/PP1Q3K/RNB3R1";

    private final Random random = new Random(15);
    private final Pieces heard = new Pieces();
    private final Protocol certabo = Make.CERTABO.protocol(new Memory(Optional.empty()));

    @Test
    void lightsOnSquares() {
        assertThat(hex(certabo.lights(lit("e2", "e4")))).isEqualTo("0000000010001000");
        assertThat(hex(certabo.lights(lit("a8", "h1")))).isEqualTo("0100000000000080");
        assertThat(hex(new Chessnut().lights(lit("a8", "h1", "e2")))).isEqualTo("0a088000000000000801");
    }

    @Test
    void aSpectrumIsKnownByItsAnswerAndKeptWithinWhatUsbGives() {
        heard.read(certabo, "D\r\n".getBytes(US_ASCII));

        assertThat(hex(certabo.lights(lit("h1"))))
                .isEqualTo("ff55" + "000040".repeat(2) + "000000".repeat(7) + "000040".repeat(2) + "000000".repeat(70)
                        + "0d0a");
        byte[] white = certabo.lights(Frame.of(light -> 0xFFFFFF));
        assertThat(CurrentBudget.drawMa(Arrays.copyOfRange(white, 2, 245))).isBetween(300, 400);
        assertThat(hex(certabo.lights(Frame.DARK.withCorners(corner -> corner == 8 ? 0xFF0D0A : 0))))
                .startsWith("ff55fe0c0a00");
    }

    @Test
    void aBoardThatNeverAnswersIsLeftInStep() {
        int bytes = 0;
        for (Optional<byte[]> next = certabo.nextPreparation(); next.isPresent(); next = certabo.nextPreparation()) {
            bytes += next.get().length;
        }

        assertThat(bytes).isEqualTo(32 * 8);
        assertThat(certabo.lights(lit("e2"))).hasSize(8);
    }

    @Test
    void anAnswerMayBreakIntoAScan() {
        heard.read(certabo, ":255 255 0 0 0 0 25L\r\n5 254 \r\n".getBytes(US_ASCII));

        assertThat(heard.last().occupied()).isEqualTo(Squares.START & ~0x80L);
    }

    @Test
    void chessLinkHasOddParityAndTheCornersOfItsSpecification() {
        Protocol chessLink = new ChessLink();

        assertThat(hex(chessLink.reminder().orElseThrow().command())).as("S53").isEqualTo("d3b5b3");
        assertThat(text(chessLink.lights(Frame.DARK))).isEqualTo("X58");
        // The specification counts from 1: the corners at a8, a1, h8 and h1 are 1, 9, 73 and 81.
        List<Integer> corners = List.of(72, 0, 80, 8);
        List<Integer> numbers = List.of(1, 9, 73, 81);
        for (int i = 0; i < corners.size(); i++) {
            int corner = corners.get(i);
            assertThat(text(chessLink.lights(Frame.DARK.withCorners(other -> other == corner ? 1 : 0))))
                    .isEqualTo(
                            "L20" + "00".repeat(numbers.get(i) - 1) + "FF" + "00".repeat(81 - numbers.get(i)) + "4E");
        }
    }

    @Test
    void chessLinkFindsAStatusAmongOtherReplies() {
        heard.read(new ChessLink(), ("v010374l6Cs" + Pieces.letters(Pieces.START) + "73x78").getBytes(US_ASCII));

        assertThat(heard.scans).containsExactly(Pieces.of(Pieces.START));
    }

    /** Only where a check or a tag protects a scan can a garbled one be told from a true one. */
    @ParameterizedTest
    @EnumSource
    void theScanAfterAnyDamageIsReadAndNoPieceIsInvented(Model model) {
        Protocol protocol = model.make.protocol(new Memory(Optional.empty()));
        Model.Man[] start = Model.set(Pieces.START, 3);
        for (int i = 0; i < 4; i++) {
            heard.read(protocol, model.scan(start, random));
        }
        Model.Man[] men = start.clone();
        men[36] = men[52];
        men[52] = null;
        long truth = Pieces.with(Pieces.of(Pieces.START), "e2 e4P").occupied();

        int dropped = 0;
        for (int round = 0; round < 2_000; round++) {
            heard.scans.clear();
            feed(model, protocol, damaged(model.scan(men, random)));
            dropped += heard.scans.isEmpty() ? 1 : 0;
            if (model == Model.CHESSLINK) {
                assertThat(heard.scans).allMatch(scan -> scan.occupied() == truth);
            } else if (model.hasTags()) {
                assertThat(heard.scans).allMatch(scan -> (scan.occupied() & ~truth) == 0);
            }
            heard.scans.clear();
            feed(model, protocol, model.scan(men, random));
            assertThat(heard.scans).as("round %d", round).isNotEmpty();
            assertThat(heard.last().occupied()).as("round %d", round).isEqualTo(truth);
        }
        assertThat(dropped).isGreaterThan(500);
    }

    @ParameterizedTest
    @EnumSource
    void noiseIsNoBoard(Make make) {
        Protocol protocol = make.protocol(new Memory(Optional.empty()));
        byte[] noise = new byte[64];
        for (int round = 0; round < 20_000; round++) {
            random.nextBytes(noise);
            protocol.read(noise, random.nextInt(65), heard);
        }
        heard.read(
                protocol, ("ok T:21 /0 B:20 /0\r\n" + "9".repeat(100_000) + " 1".repeat(100_000)).getBytes(US_ASCII));

        assertThat(heard.scans).isEmpty();
        assertThat(heard.strangers).isZero();
    }

    @ParameterizedTest
    @EnumSource(names = {"CHESSLINK", "CHESSNUT"})
    void everyKindOfPieceIsRead(Model model) {
        feed(model, model.make.protocol(new Memory(Optional.empty())), model.scan(Model.set(LATER, 0), random));

        assertThat(heard.scans).containsExactly(Pieces.of(LATER));
    }

    /** Cut at either end or in the middle, with a byte changed, or with one put in. */
    private byte[] damaged(byte[] scan) {
        int at = random.nextInt(scan.length);
        int harm = random.nextInt(5);
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        out.write(scan, 0, harm == 0 ? 0 : at);
        if (harm >= 3) {
            out.write(random.nextBoolean() ? random.nextInt(256) : scan[random.nextInt(scan.length)]);
        }
        int rest = harm == 1 ? scan.length : harm == 2 ? random.nextInt(at, scan.length) : harm == 3 ? at + 1 : at;
        out.write(scan, rest, scan.length - rest);
        return out.toByteArray();
    }

    /** A serial port gives its bytes in any portions. */
    private void feed(Model model, Protocol protocol, byte[] bytes) {
        for (int from = 0, to; from < bytes.length; from = to) {
            to = model == Model.CHESSNUT ? bytes.length : Math.min(bytes.length, from + 1 + random.nextInt(64));
            heard.read(protocol, Arrays.copyOfRange(bytes, from, to));
        }
    }

    private static Frame lit(String... squares) {
        long set = Squares.parseAll(List.of(squares));
        return Frame.of(light -> light < Squares.COUNT && Squares.has(set, light) ? 0x40 : 0);
    }

    private static String hex(byte[] bytes) {
        return HexFormat.of().formatHex(bytes);
    }

    private static String text(byte[] bytes) {
        StringBuilder text = new StringBuilder();
        for (byte letter : bytes) {
            text.append((char) (letter & 0x7F));
        }
        return text.toString();
    }
}
