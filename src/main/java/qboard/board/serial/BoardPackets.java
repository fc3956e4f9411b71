package qboard.board.serial;

import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import qboard.board.Lamps;
import qboard.board.NoiseSource;
import qboard.board.serial.BoardMessage.Change;
import qboard.board.serial.BoardMessage.Inputs;

/** Reads the board's packets. Bytes after the known fields are left for later firmware to use. */
final class BoardPackets {
    private static final String MAGIC = "qboard";
    private static final int CLOSED = 0x80;
    private static final int DECLARATION_BYTES = 5;

    private BoardPackets() {}

    /** Empty for a packet that is cut short or holds an impossible value. */
    static Optional<BoardMessage> read(byte[] packet) {
        try {
            return Optional.ofNullable(message(ByteBuffer.wrap(packet).order(ByteOrder.LITTLE_ENDIAN)));
        } catch (BufferUnderflowException cutShort) {
            return Optional.empty();
        }
    }

    private static @Nullable BoardMessage message(ByteBuffer in) {
        int type = u8(in);
        return switch (type) {
            case 0x81 -> welcome(in);
            case 0x82 -> edges(in);
            case 0x83 ->
                new BoardMessage.Status(u16(in), in.getInt(), u16(in), inputs(in), u16(in), u16(in), (u8(in) & 1) != 0);
            case 0x84 -> new BoardMessage.Got(u8(in), u16(in));
            case 0x85 -> new BoardMessage.Noise(u16(in), HexFormat.of().formatHex(bytes(in, BoardMessage.NOISE_BYTES)));
            case 0x86 -> new BoardMessage.Idle(StartCause.of(u8(in)));
            default -> new BoardMessage.Unknown(type);
        };
    }

    private static @Nullable BoardMessage welcome(ByteBuffer in) {
        if (!MAGIC.equals(new String(bytes(in, MAGIC.length()), StandardCharsets.US_ASCII))) {
            return null;
        }
        int protocol = u8(in);
        if (protocol != HostMessage.PROTOCOL) {
            return new BoardMessage.Foreign(protocol);
        }
        String version = u8(in) + "." + u8(in) + "." + u8(in);
        return new BoardMessage.Welcome(
                version, in.getInt(), StartCause.of(u8(in)), in.getInt(), inputs(in), declaration(in));
    }

    /** A kind of lights or noise from a later day counts as none, which is safe. */
    private static Optional<BoardMessage.Declaration> declaration(ByteBuffer in) {
        if (in.remaining() < DECLARATION_BYTES) {
            return Optional.empty();
        }
        Lamps.Layout layout = switch (u8(in)) {
            case 1 -> Lamps.Layout.SQUARES;
            case 2 -> Lamps.Layout.CORNERS;
            default -> Lamps.Layout.NONE;
        };
        Optional<NoiseSource.Kind> noise = switch (u8(in)) {
            case 1 -> Optional.of(NoiseSource.Kind.MULTIPLIER);
            case 2 -> Optional.of(NoiseSource.Kind.FULL_ENTROPY);
            default -> Optional.empty();
        };
        int has = u8(in);
        return Optional.of(new BoardMessage.Declaration(
                new Lamps(layout, (has & 1) != 0, u16(in)), noise, (has & 2) != 0, (has & 4) != 0));
    }

    private static @Nullable BoardMessage edges(ByteBuffer in) {
        int first = u16(in);
        List<Change> changes = new ArrayList<>();
        do {
            int code = u8(in);
            if ((code & ~CLOSED) > BoardMessage.BUTTON) {
                return null;
            }
            changes.add(new Change(code & ~CLOSED, (code & CLOSED) != 0, in.getInt()));
        } while (in.hasRemaining());
        return new BoardMessage.Edges(first, List.copyOf(changes));
    }

    private static Inputs inputs(ByteBuffer in) {
        return new Inputs(in.getLong(), (u8(in) & 1) != 0);
    }

    private static byte[] bytes(ByteBuffer in, int count) {
        byte[] bytes = new byte[count];
        in.get(bytes);
        return bytes;
    }

    private static int u8(ByteBuffer in) {
        return Byte.toUnsignedInt(in.get());
    }

    private static int u16(ByteBuffer in) {
        return Short.toUnsignedInt(in.getShort());
    }
}
