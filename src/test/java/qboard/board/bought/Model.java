package qboard.board.bought;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.DataInputStream;
import java.io.IOException;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * The board's end of each protocol, written from the published facts and sharing nothing with the drivers. A place is
 * a square in reading order, from a8 = 0 to h1 = 63.
 */
enum Model {
    RFID(Make.CERTABO, 250, 750),
    SPECTRUM(Make.CERTABO, 250, 750),
    SENTIO(Make.CERTABO, 50, 750),
    CHESSLINK(Make.CHESSLINK, 41, 100),
    CHESSNUT(Make.CHESSNUT, 100, 200);

    /** A piece of a set, with the number of its tag. */
    record Man(char letter, long tag) {}

    /** What the board makes of a command. One that is no picture has no {@code lit} places. */
    record Command(Long lit, String answer) {}

    final Make make;
    final int scanMs;
    final int paceMs;

    Model(Make make, int scanMs, int paceMs) {
        this.make = make;
        this.scanMs = scanMs;
        this.paceMs = paceMs;
    }

    /** Each tag is a series and its first place. */
    static Man[] set(String fen, long series) {
        String letters = Pieces.letters(fen);
        return IntStream.range(0, 64)
                .mapToObj(place -> letters.charAt(place) == '.'
                        ? null
                        : new Man(letters.charAt(place), series << 32 | 0x5400 + place))
                .toArray(Man[]::new);
    }

    boolean hasTags() {
        return this == RFID || this == SPECTRUM;
    }

    byte[] scan(Man[] men, Random junk) {
        StringBuilder text = new StringBuilder();
        switch (this) {
            case RFID, SPECTRUM -> {
                for (Man man : men) {
                    long code = man != null ? man.tag : junk.nextInt(3) == 0 ? junk.nextLong() : 0;
                    IntStream.of(32, 24, 16, 8, 0).forEach(shift -> text.append((code >> shift & 255) + " "));
                }
                text.insert(0, ':').append("\r\n");
            }
            case SENTIO -> {
                for (int row = 0; row < 64; row += 8) {
                    int first = row;
                    text.append(IntStream.range(0, 8)
                                    .map(file -> men[first + file] == null ? 0 : 128 >> file)
                                    .sum()
                            + " ");
                }
                text.insert(0, ':').append("\r\n");
            }
            case CHESSLINK -> {
                IntStream.range(0, 64).forEach(place -> text.append(letter(men[place])));
                text.replace(0, 64, framed("s" + text));
            }
            case CHESSNUT -> {
                text.append("\1=");
                for (int row = 0; row < 64; row += 8) {
                    for (int file = 7; file > 0; file -= 2) {
                        text.append((char) (code(men[row + file]) + 16 * code(men[row + file - 1])));
                    }
                }
                text.append("\0".repeat(30));
            }
        }
        return text.toString().getBytes(ISO_8859_1);
    }

    private static char letter(Man man) {
        return man == null ? '.' : man.letter;
    }

    private static int code(Man man) {
        return ".qkbpnRPrBNQK".indexOf(letter(man));
    }

    /** With its check digits, and odd parity. */
    private static String framed(String text) {
        StringBuilder framed = new StringBuilder();
        (text + "%02X".formatted(text.chars().reduce(0, (a, b) -> a ^ b)))
                .chars()
                .forEach(c -> framed.append((char) (c + 128 * (1 - Integer.bitCount(c) % 2))));
        return framed.toString();
    }

    /** Reads one command, and fails on one that the board would not know. */
    Command command(DataInputStream in) throws IOException {
        return switch (this) {
            case RFID, SENTIO -> {
                String rows = read(in, 8);
                yield new Command(places(place -> (rows.charAt(place / 8) >> (place % 8) & 1) != 0), "L\r\n");
            }
            case SPECTRUM -> spectrum(in);
            case CHESSLINK -> chessLink(in);
            case CHESSNUT -> {
                String head = read(in, 2);
                String rows = read(in, head.charAt(1));
                require(head.equals("\n\b") || (head + rows).equals("!\1\0"), head);
                yield new Command(
                        rows.length() == 1 ? null : places(place -> (rows.charAt(place / 8) << (place % 8) & 128) != 0),
                        "");
            }
        };
    }

    /** It is taken to pass over the short form in silence. */
    private static Command spectrum(DataInputStream in) throws IOException {
        while (in.readUnsignedByte() != 0xFF) {
            // Not yet a picture.
        }
        String rest = read(in, 246);
        require(rest.charAt(0) == 0x55 && rest.indexOf("\r\n") == 244, rest);
        return new Command(
                places(place -> corners(9 * (7 - place / 8) + 7 - place % 8)
                        .noneMatch(light -> rest.startsWith("\0\0\0", 1 + 3 * light))),
                "D\r\n");
    }

    private static Command chessLink(DataInputStream in) throws IOException {
        String first = read(in, 1);
        char letter = (char) (first.charAt(0) & 127);
        require("LXS".indexOf(letter) >= 0, first);
        String message = first + read(in, letter == 'L' ? 166 : 2);
        StringBuilder text = new StringBuilder();
        message.chars().limit(message.length() - 2).forEach(c -> text.append((char) (c & 127)));
        require(framed(text.toString()).equals(message), message);
        return switch (letter) {
            case 'L' ->
                new Command(
                        places(place -> corners(9 * (place % 8) + place / 8)
                                .allMatch(light -> text.substring(3 + 2 * light).startsWith("FF"))),
                        framed("l"));
            case 'X' -> new Command(0L, framed("x"));
            default -> new Command(null, "");
        };
    }

    private static IntStream corners(int first) {
        return IntStream.of(first, first + 1, first + 9, first + 10);
    }

    private static Long places(IntPredicate lit) {
        return IntStream.range(0, 64)
                .filter(lit)
                .mapToLong(place -> 1L << place)
                .sum();
    }

    private static String read(DataInputStream in, int count) throws IOException {
        byte[] bytes = new byte[count];
        in.readFully(bytes);
        return new String(bytes, ISO_8859_1);
    }

    private static void require(boolean known, String command) {
        if (!known) {
            throw new IllegalStateException(
                    "no such command: " + command.chars().boxed().toList());
        }
    }
}
