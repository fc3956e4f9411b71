package qboard.text;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * Streams text however it was saved: UTF-8, UTF-16, UTF-32 or Windows-1252 (which covers Latin-1), with or without
 * byte order marks. Every kind of line end reads as one {@code \n}, and a no-break space as a space.
 */
public final class TextReader implements AutoCloseable {
    public static final int END = -1;

    private final String name;
    private final InputStream source;
    private final Decoder decoder;
    private boolean afterReturn;
    private final StringBuilder ahead = new StringBuilder();
    private int line = 1;
    private char noBreakSpace = ' ';

    public TextReader(String name, InputStream source) {
        this.name = name;
        this.source = source;
        decoder = new Decoder(source);
    }

    public static TextReader of(String name, String text) {
        return new TextReader(name, new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8)));
    }

    public static TextReader open(Path file) {
        if (Files.isDirectory(file)) {
            throw new InputException("this is a folder", "name a file in it").at(file.toString());
        }
        try {
            return new TextReader(file.toString(), Files.newInputStream(file));
        } catch (NoSuchFileException e) {
            throw new InputException("no such file", "check the path", e).at(file.toString());
        } catch (AccessDeniedException e) {
            throw new InputException("not allowed to read it", "check its permissions", e).at(file.toString());
        } catch (IOException e) {
            throw unreadable(file.toString(), e);
        }
    }

    /** For words that will be shown, as French ones with a space before a colon. */
    TextReader keepingNoBreakSpaces() {
        noBreakSpace = '\u00A0';
        return this;
    }

    /** The file's name, for messages. */
    public String name() {
        return name;
    }

    /** The line that the next character is on, from 1. */
    public int line() {
        return line;
    }

    public int peek() {
        lookAhead(1);
        return ahead.isEmpty() ? END : ahead.charAt(0);
    }

    /** The next few characters, which stay unread. */
    public String peekAhead(int count) {
        lookAhead(count);
        return ahead.substring(0, Math.min(count, ahead.length()));
    }

    private void lookAhead(int count) {
        while (ahead.length() < count) {
            int c = nextNormalised();
            if (c == END) {
                return;
            }
            ahead.append((char) c);
        }
    }

    public int read() {
        int next = peek();
        ahead.delete(0, 1);
        if (next == '\n') {
            line++;
        }
        return next;
    }

    /** The next line without its end, or null after the last. An overlong line is consumed, then refused. */
    public @Nullable String readLine(int maxLength) {
        if (peek() == END) {
            return null;
        }
        int number = line;
        StringBuilder text = new StringBuilder();
        for (int c = read(); c != END && c != '\n'; c = read()) {
            if (text.length() <= maxLength) {
                text.append((char) c);
            }
        }
        if (text.length() > maxLength) {
            throw new InputException("the line is longer than " + maxLength + " characters", "is this the right file?")
                    .at(name, number);
        }
        return text.toString();
    }

    /** All that is left. */
    public String readAll(int maxLength) {
        StringBuilder text = new StringBuilder();
        for (int c = read(); c != END; c = read()) {
            if (text.length() == maxLength) {
                throw new InputException("longer than " + maxLength + " characters", "is this the right file?")
                        .at(name);
            }
            text.append((char) c);
        }
        return text.toString();
    }

    private int nextNormalised() {
        for (int c = decoded(); c != END; c = decoded()) {
            boolean secondHalfOfLineEnd = afterReturn && c == '\n';
            afterReturn = c == '\r';
            // Joined files have byte order marks in the middle, and DOS ends a file with Ctrl-Z.
            if (!secondHalfOfLineEnd && c != '\uFEFF' && c != '\u001A') {
                return c == '\r' ? '\n' : c == '\u00A0' ? noBreakSpace : c;
            }
        }
        return END;
    }

    private int decoded() {
        try {
            return decoder.read();
        } catch (IOException e) {
            throw unreadable(name, e);
        }
    }

    private static InputException unreadable(String name, IOException cause) {
        return new InputException("cannot be read (" + cause.getMessage() + ")", "check the disk", cause).at(name);
    }

    @Override
    public void close() {
        try {
            source.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
