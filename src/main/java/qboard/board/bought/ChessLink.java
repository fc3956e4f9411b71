package qboard.board.bought;

import java.util.HexFormat;
import java.util.Optional;
import java.util.regex.Pattern;
import qboard.board.Frame;
import qboard.board.Lamps;
import qboard.chess.Squares;

/**
 * Millennium's ChessLink: a letter, its data, and their XOR in hex, with nothing between messages. The line has seven
 * bits and odd parity, which is made here as an eighth bit. The board's settings outlast the power, so none is changed.
 */
final class ChessLink implements Protocol {
    private static final HexFormat HEX = HexFormat.of().withUpperCase();
    private static final Pattern STATUS = Pattern.compile("s[.KQRBNPkqrbnp]{64}[0-9A-F]{2}");
    private static final int STATUS_LENGTH = 67;

    /** Each light is steady, so the time of a blink's step does not matter. */
    private static final String LIGHTS = "L20";

    /** The latest characters, as many as a status has. */
    private final StringBuilder window = new StringBuilder();

    @Override
    public void read(byte[] bytes, int count, Listener listener) {
        for (int i = 0; i < count; i++) {
            window.append((char) (bytes[i] & 0x7F));
            window.delete(0, Math.max(0, window.length() - STATUS_LENGTH));
            if (window.charAt(0) == 's' && STATUS.matcher(window).matches()) {
                String status = window.substring(0, 1 + Squares.COUNT);
                if (checked(status).contentEquals(window)) {
                    // From a8 to h8, down to h1.
                    listener.saw(Placement.of(square -> Piece.lettered(status.charAt(1 + (square ^ 56)))));
                }
            }
        }
    }

    @Override
    public String model() {
        return "a Millennium board";
    }

    @Override
    public Lamps lamps() {
        return new Lamps(Lamps.Layout.CORNERS, false, 100);
    }

    /** Two scans at the usual rate. */
    @Override
    public int flickerMs() {
        return 100;
    }

    /** Other programs leave the board set to report late, or not at all. */
    @Override
    public Optional<Reminder> reminder() {
        return Optional.of(new Reminder(command("S"), 200));
    }

    /** The corners go file by file, each from the eighth rank down. */
    @Override
    public byte[] lights(Frame frame) {
        StringBuilder text = new StringBuilder(LIGHTS);
        for (int light = 0; light < Frame.CORNERS; light++) {
            text.append(frame.corner(9 * (8 - light % 9) + light / 9) == 0 ? "00" : "FF");
        }
        return command(text.indexOf("FF") < 0 ? "X" : text.toString());
    }

    private static byte[] command(String text) {
        String message = checked(text);
        byte[] bytes = new byte[message.length()];
        for (int i = 0; i < bytes.length; i++) {
            char letter = message.charAt(i);
            bytes[i] = (byte) (Integer.bitCount(letter) % 2 == 0 ? letter | 0x80 : letter);
        }
        return bytes;
    }

    private static String checked(String text) {
        return text + HEX.toHexDigits((byte) text.chars().reduce(0, (a, b) -> a ^ b));
    }
}
