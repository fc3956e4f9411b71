package qboard.diag.coin;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.IntStream;
import qboard.text.InputException;
import qboard.text.TextReader;

/** Reads recorded bits: packed high bit first, or one to a byte as NIST has them, or as text of 0s and 1s. */
final class BitFile {
    private BitFile() {}

    /** Only the first {@code limit} bytes are read, so a device that never ends will do too. */
    static byte[] read(Path file, int limit) {
        byte[] bytes;
        try (InputStream in = Files.newInputStream(file)) {
            bytes = in.readNBytes(limit);
        } catch (NoSuchFileException e) {
            throw new InputException(file + ": no such file", "check the path", e);
        } catch (IOException e) {
            throw new InputException(file + ": cannot be read", "name a file that you are allowed to read", e);
        }
        if (IntStream.range(0, bytes.length).allMatch(i -> bytes[i] == 0 || bytes[i] == 1)) {
            return packed(IntStream.range(0, bytes.length).map(i -> bytes[i]), bytes);
        }
        StringBuilder digits = new StringBuilder();
        try (TextReader text = new TextReader(file.toString(), new ByteArrayInputStream(bytes))) {
            for (int c = text.read(); c != TextReader.END; c = text.read()) {
                if (c == '0' || c == '1') {
                    digits.append((char) c);
                } else if (!Character.isWhitespace(c) && c != ',') {
                    return bytes;
                }
            }
        }
        return packed(digits.chars().map(digit -> digit - '0'), bytes);
    }

    /** Too few bits for a test suggest that the file was packed after all, and from a source that is stuck. */
    private static byte[] packed(IntStream bits, byte[] original) {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        int pending = 1;
        for (java.util.PrimitiveIterator.OfInt each = bits.iterator(); each.hasNext(); ) {
            pending = pending << 1 | each.nextInt();
            if (pending > 0xFF) {
                packed.write(pending);
                pending = 1;
            }
        }
        boolean allZero = Arrays.equals(original, new byte[original.length]);
        return allZero ? original : packed.toByteArray();
    }
}
