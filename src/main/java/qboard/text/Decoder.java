package qboard.text;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/**
 * Bytes to characters, with the two things that the JDK lacks: wide encodings that have no byte order mark, and
 * Windows-1252 among UTF-8, as in joined files. A library would misread files that the first release reads: ICU4J and
 * juniversalchardet choose one encoding for a whole file, ICU4J from its first 8000 bytes.
 */
final class Decoder {
    private static final Charset FALLBACK = Charset.forName("windows-1252");
    private static final int BUFFER = 8192;

    private final InputStream source;
    private final ByteBuffer bytes = ByteBuffer.allocate(BUFFER).flip();
    private final CharBuffer chars = CharBuffer.allocate(BUFFER).flip();
    private @Nullable CharsetDecoder decoder;
    private boolean drained;

    Decoder(InputStream source) {
        this.source = source;
    }

    int read() throws IOException {
        return chars.hasRemaining() || decodeMore() ? chars.get() : TextReader.END;
    }

    private boolean decodeMore() throws IOException {
        chars.clear();
        while (chars.position() == 0 && (!drained || bytes.hasRemaining())) {
            if (bytes.remaining() < 4 && !drained) {
                refill();
            }
            if (decoder == null) {
                decoder = sniff().newDecoder();
            }
            CoderResult result = decoder.decode(bytes, chars, drained);
            if (result.isError() && chars.hasRemaining()) {
                chars.put(new String(new byte[] {bytes.get()}, FALLBACK));
            }
        }
        return chars.flip().hasRemaining();
    }

    private void refill() throws IOException {
        bytes.compact();
        try {
            do {
                int count = source.read(bytes.array(), bytes.position(), bytes.remaining());
                drained = count < 0;
                bytes.position(bytes.position() + Math.max(count, 0));
            } while (!drained && bytes.position() < 4);
        } catch (IOException e) {
            drained = true;
            throw e;
        } finally {
            bytes.flip();
        }
    }

    /** All our formats start with an ASCII character, so its zero bytes give a wide encoding away. */
    private Charset sniff() {
        if (bytes.remaining() < 4) {
            return StandardCharsets.UTF_8;
        }
        int first = Short.toUnsignedInt(bytes.getShort(0));
        boolean zerosFollow = bytes.getShort(2) == 0;
        if (first == 0) {
            return Charset.forName("UTF-32BE");
        }
        if (first == 0xFFFE || (first & 0xFF) == 0) {
            return zerosFollow ? Charset.forName("UTF-32LE") : StandardCharsets.UTF_16LE;
        }
        return first == 0xFEFF || first < 0x100 ? StandardCharsets.UTF_16BE : StandardCharsets.UTF_8;
    }
}
