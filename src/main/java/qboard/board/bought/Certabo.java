package qboard.board.bought;

import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import qboard.board.ColourOrder;
import qboard.board.CurrentBudget;
import qboard.board.Frame;
import qboard.board.Lamps;
import qboard.chess.Squares;

/**
 * Certabo's and Tabutronic's lines: a colon, decimal numbers and CR LF, with no checksum. An RFID board gives five
 * numbers a square and a Sentio one a rank, both from a8 on. A letter answers each picture: L, or D from RGB lights.
 */
final class Certabo implements Protocol {
    private static final int TAG_BYTES = 5;
    private static final int RFID_NUMBERS = TAG_BYTES * Squares.COUNT;
    private static final int SENTIO_NUMBERS = 8;
    private static final int NO_NUMBER = -1;

    /** The maker's own simulator sends some that are no byte. They spoil just their square. */
    private static final int LARGEST = 0xFFF;

    /** The maker's pace. */
    private static final int FRAME_MS = 750;

    /** What the three {@link #trials} take. */
    static final int TRIALS_MS = 3 * FRAME_MS;

    /** The board has only USB's 500 mA. */
    private static final CurrentBudget BUDGET = new CurrentBudget(400);

    private static final Piece ANY = new Piece(1, null);

    private final Tags tags;
    private final int[] numbers = new int[RFID_NUMBERS];

    /**
     * Only the answer to a picture tells the lights apart, and old boards give none. So darkness is sent in both forms,
     * and then the byte that brings a board which counts in eights back into step.
     */
    private final Queue<byte[]> trials =
            new ArrayDeque<>(List.of(squares(Frame.DARK), corners(Frame.DARK), new byte[1]));

    private int count;
    private int number = NO_NUMBER;
    private boolean opened;
    private boolean spoilt;
    private boolean answering;
    private boolean rfid;
    private boolean rgb;

    Certabo(Tags tags) {
        this.tags = tags;
    }

    @Override
    public void read(byte[] bytes, int length, Listener listener) {
        for (int i = 0; i < length; i++) {
            take((char) bytes[i], listener);
        }
    }

    private void take(char next, Listener listener) {
        switch (next) {
            case ' ' -> endNumber();
            case 'L', 'D' -> answered(next == 'D');
            case ':' -> begin(true);
            // Recordings have these even inside numbers.
            case '\n' -> {
                if (count == RFID_NUMBERS && number == NO_NUMBER) {
                    end(listener);
                }
            }
            case '\r' -> {
                int whole = rfid || !opened || count > SENTIO_NUMBERS ? RFID_NUMBERS : SENTIO_NUMBERS;
                // An answer may break into a line, with a line's end of its own.
                if (!answering || count + (number == NO_NUMBER ? 0 : 1) >= whole) {
                    end(listener);
                }
            }
            default -> {
                spoilt |= next < '0' || next > '9';
                number = spoilt ? NO_NUMBER : Math.min(LARGEST, 10 * Math.max(0, number) + next - '0');
            }
        }
        answering = next == 'L' || next == 'D';
    }

    private void answered(boolean byRgb) {
        rgb = byRgb;
        if (rgb || trials.size() > 1) {
            trials.clear();
        }
    }

    private void begin(boolean withColon) {
        opened = withColon;
        spoilt = false;
        count = 0;
        number = NO_NUMBER;
    }

    private void endNumber() {
        spoilt |= number != NO_NUMBER && count == RFID_NUMBERS;
        if (number != NO_NUMBER && !spoilt) {
            numbers[count++] = number;
        }
        number = NO_NUMBER;
    }

    private void end(Listener listener) {
        endNumber();
        if (!spoilt && count == RFID_NUMBERS) {
            rfid = true;
            long[] codes = new long[Squares.COUNT];
            Arrays.setAll(codes, this::tagOn);
            tags.read(codes).ifPresentOrElse(listener::saw, () -> listener.sawStrangers(tags.lacking()));
        } else if (!spoilt
                && opened
                && !rfid
                && count == SENTIO_NUMBERS
                && Arrays.stream(numbers, 0, count).allMatch(rank -> rank <= 0xFF)) {
            listener.saw(Placement.of(
                    square -> (numbers[7 - Squares.rank(square)] & (0x80 >> Squares.file(square))) == 0 ? null : ANY));
        }
        begin(false);
    }

    private long tagOn(int square) {
        int first = TAG_BYTES * (square ^ 56);
        long tag = 0;
        for (int i = first; i < first + TAG_BYTES; i++) {
            if (numbers[i] > 0xFF) {
                return 0;
            }
            tag = tag << Byte.SIZE | numbers[i];
        }
        return tag;
    }

    @Override
    public String model() {
        return rfid ? "a Certabo or Tabutronic RFID board" : "a Tabutronic Sentio";
    }

    @Override
    public Lamps lamps() {
        return new Lamps(rgb ? Lamps.Layout.CORNERS : Lamps.Layout.SQUARES, rgb, FRAME_MS);
    }

    /** A tag may be misread for a scan. On a Sentio, a short gap is all that a capture shows. */
    @Override
    public int flickerMs() {
        return rfid ? 400 : 0;
    }

    @Override
    public Optional<byte[]> nextPreparation() {
        return Optional.ofNullable(trials.poll());
    }

    @Override
    public byte[] lights(Frame frame) {
        return rgb ? corners(frame) : squares(frame);
    }

    /** A byte a rank, the eighth first, with file a in its lowest bit. */
    private static byte[] squares(Frame frame) {
        return ByteBuffer.allocate(Long.BYTES)
                .putLong(Placement.squares(square -> frame.rgb(square) != 0))
                .array();
    }

    /** The corners go rank by rank from the first, each from file h. */
    private static byte[] corners(Frame frame) {
        byte[] chain = new byte[3 * Frame.CORNERS];
        for (int light = 0; light < Frame.CORNERS; light++) {
            ColourOrder.RGB.write(chain, light, frame.corner(9 * (light / 9) + 8 - light % 9));
        }
        ByteBuffer command = ByteBuffer.allocate(chain.length + 4).putShort((short) 0xFF55);
        for (byte level : BUDGET.limit(chain)) {
            // Nothing is escaped, so no colour may look like the start or the end.
            command.put(level == (byte) 0xFF || level == '\r' ? (byte) (level - 1) : level);
        }
        return command.putShort((short) 0x0D0A).array();
    }
}
