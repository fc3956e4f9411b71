package qboard.cli;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import qboard.text.InputException;
import qboard.text.TextReader;

/** Files named on the command line. A dash is standard input. */
final class Inputs {
    private static final String DASH = "-";

    private Inputs() {}

    static String name(String file) {
        return file.equals(DASH) ? "standard input" : file;
    }

    static TextReader open(String file) {
        return file.equals(DASH) ? new TextReader(name(file), System.in) : TextReader.open(Path.of(file));
    }

    /** A whole file, to be sent to a service that takes so many bytes. */
    static byte[] forTheService(String file, int maxBytes) {
        byte[] bytes;
        try (InputStream source = file.equals(DASH) ? System.in : Files.newInputStream(Path.of(file))) {
            bytes = source.readNBytes(maxBytes + 1);
        } catch (IOException e) {
            throw new InputException("this is no file that can be read", "check the path and its permissions", e)
                    .at(name(file));
        }
        if (bytes.length > maxBytes) {
            throw new InputException(
                            "a running service takes files of up to " + (maxBytes >> 20) + " MB",
                            "stop it and try again")
                    .at(name(file));
        }
        return bytes;
    }
}
