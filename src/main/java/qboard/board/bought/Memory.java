package qboard.board.bought;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import qboard.board.KeptFile;
import qboard.chess.Side;
import qboard.text.InputException;
import qboard.text.KeyLines;
import qboard.text.TextReader;
import qboard.text.Words;

/** What a position in mid-game does not show, and so is kept over a restart: the tags, and where White sits. */
final class Memory {
    private static final Logger LOG = LoggerFactory.getLogger(Memory.class);
    private static final int VERSION = 1;
    private static final int LONGEST_LINE = 200;
    private static final String SPARE = "spare";

    /** Seven sets with their spare queens. The oldest are forgotten. */
    private static final int MOST_TAGS = 240;

    private final Optional<KeptFile> file;
    private final Map<Long, Piece> tags = new LinkedHashMap<>();
    private Optional<Boolean> turned = Optional.empty();

    /** A file that cannot be read is no reason not to play. */
    Memory(Optional<KeptFile> file) {
        this.file = file;
        try {
            file.map(KeptFile::path).filter(Files::exists).ifPresent(this::read);
        } catch (InputException e) {
            tags.clear();
            LOG.warn("The pieces will be learnt again from the starting position: {}", e.getMessage());
        }
    }

    private void read(Path path) {
        try (TextReader text = TextReader.open(path)) {
            KeyLines lines = new KeyLines(text.name(), "board file", VERSION, "tag"::equals);
            KeyLines.read(text, LONGEST_LINE, (number, words) -> {
                if (number > 2 * MOST_TAGS) {
                    throw new InputException("a board file has at most " + 2 * MOST_TAGS + " lines");
                }
                if (!words.isEmpty()) {
                    lines.add(KeyLines.Line.of(number, words));
                }
            });
            lines.all().stream()
                    .filter(line -> line.key().equals("tag"))
                    .forEach(line -> put(lines.parsed(line, Memory::tag)));
            turned = lines.one(
                    "white", end -> Words.choice(List.of("near", "far"), end).equals("far"));
        }
    }

    private static Piece tag(String text) {
        List<String> words = Words.split(Words.lower(text));
        if (words.size() != 2 || !words.get(0).matches("(?!0+$)[0-9a-f]{10}")) {
            throw new InputException("a tag is ten hex digits, and then white, black or " + SPARE);
        }
        return new Piece(
                Long.parseLong(words.get(0), 16),
                words.get(1).equals(SPARE) ? null : Words.choice(Side.class, words.get(1)));
    }

    boolean knowsTags() {
        return !tags.isEmpty();
    }

    @Nullable
    Piece piece(long tag) {
        return tags.get(tag);
    }

    void learn(List<Piece> pieces) {
        if (!pieces.isEmpty()) {
            pieces.forEach(this::put);
            write();
        }
    }

    private void put(Piece piece) {
        tags.remove(piece.code());
        tags.put(piece.code(), piece);
        if (tags.size() > MOST_TAGS) {
            tags.remove(tags.keySet().iterator().next());
        }
    }

    /** Whether White sits at the maker's eighth rank; empty until the board has been seen. */
    Optional<Boolean> turned() {
        return turned;
    }

    void turn(boolean now) {
        if (!turned.equals(Optional.of(now))) {
            turned = Optional.of(now);
            write();
        }
    }

    private void write() {
        StringBuilder text = new StringBuilder("version " + VERSION + "\n");
        turned.ifPresent(far -> text.append(far ? "white far\n" : "white near\n"));
        for (Piece piece : tags.values()) {
            text.append(
                    "tag %010x %s\n".formatted(piece.code(), piece.side() == null ? SPARE : Words.id(piece.side())));
        }
        file.ifPresent(kept -> kept.replace(text.toString()));
    }
}
