package qboard.board.bought;

import java.nio.ByteBuffer;
import java.util.Optional;
import java.util.stream.IntStream;
import qboard.board.Frame;
import qboard.board.Lamps;

/** Chessnut's HID reports, one to a read: a type, a length and the payload. Squares run from h8 to a8, down to a1. */
final class Chessnut implements Protocol {
    private static final byte POSITION = 0x01;
    private static final byte LIGHTS = 0x0A;
    private static final byte BUTTON = 0x0F;
    private static final byte NEW_GAME = 0x02;
    private static final byte[] REPORT_POSITIONS = {0x21, 0x01, 0x00};
    private static final int HEAD = 2;
    private static final int POSITION_BYTES = 32;

    /** By code, with 0 for none. */
    private static final String PIECES = ".qkbpnRPrBNQK";

    @Override
    public void read(byte[] report, int count, Listener listener) {
        if (count >= HEAD + POSITION_BYTES && report[0] == POSITION && report[1] >= POSITION_BYTES) {
            int[] codes = IntStream.range(0, 2 * POSITION_BYTES)
                    .map(nibble -> report[HEAD + nibble / 2] >> (4 * (nibble % 2)) & 0xF)
                    .toArray();
            if (IntStream.of(codes).allMatch(code -> code < PIECES.length())) {
                listener.saw(Placement.of(square -> Piece.lettered(PIECES.charAt(codes[63 - square]))));
            }
        } else if (count > HEAD && report[0] == BUTTON && report[1] == 1 && report[2] == NEW_GAME) {
            listener.pressed();
        }
    }

    @Override
    public String model() {
        return "a Chessnut board";
    }

    @Override
    public Lamps lamps() {
        return new Lamps(Lamps.Layout.SQUARES, false, 200);
    }

    /** A piece that has just landed can vanish for two reports, of ten a second. */
    @Override
    public int flickerMs() {
        return 300;
    }

    @Override
    public Optional<Reminder> reminder() {
        return Optional.of(new Reminder(REPORT_POSITIONS, 1_000));
    }

    @Override
    public byte[] lights(Frame frame) {
        long lit = Placement.squares(square -> frame.rgb(square) != 0);
        return ByteBuffer.allocate(HEAD + Long.BYTES)
                .put(LIGHTS)
                .put((byte) Long.BYTES)
                .putLong(Long.reverseBytes(Long.reverse(lit)))
                .array();
    }
}
