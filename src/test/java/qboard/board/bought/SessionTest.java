package qboard.board.bought;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.LongConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import qboard.board.BoardEvent;
import qboard.board.Frame;
import qboard.board.KeptFile;
import qboard.board.Transport;
import qboard.board.bought.Model.Man;
import qboard.chess.Squares;

/** A session with a model of each board, on a clock that each read moves. */
class SessionTest {
    private static final String AFTER_E4 = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR";

    @TempDir
    Path data;

    private final Random junk = new Random(2);
    private final List<BoardEvent> events = new ArrayList<>();
    private final TreeMap<Long, byte[]> written = new TreeMap<>();
    private long nowMs;
    private Man[] men = Model.set(Pieces.START, 3);
    private Frame picture = Frame.DARK;
    private boolean silent;
    private boolean trusted = true;

    @ParameterizedTest
    @EnumSource
    void picturesKeepToThePaceAndEndInDarkness(Model model) throws Exception {
        run(model, 12_000, atMs -> picture = lit(Squares.bit((int) (atMs / 10 % 64))));

        List<Long> times = List.copyOf(written.keySet());
        // The last waits on the real clock.
        for (int i = 1; i < times.size() - 1; i++) {
            assertThat(times.get(i) - times.get(i - 1)).isBetween((long) model.paceMs, model.paceMs + 100L);
        }
        assertThat(times.size()).isGreaterThan(10);
        long atMs = times.get(times.size() - 2);
        assertThat(shown(model, written.get(atMs))).as("the latest").isEqualTo(Squares.bit((int) (atMs / 10 % 64)));
        assertThat(shown(model, written.lastEntry().getValue())).isZero();
    }

    @ParameterizedTest
    @EnumSource(names = {"RFID", "CHESSLINK"})
    void aPortThatWasNotNamedIsOnlyListenedTo(Model model) {
        silent = true;
        trusted = false;
        picture = lit(1);

        assertThatThrownBy(() -> run(model, 60_000, atMs -> {})).hasMessageContaining("name its port with --board");
        assertThat(written).isEmpty();
    }

    @Test
    void aBoardThatFallsSilentIsReportedAndAskedAgain() throws Exception {
        run(Model.CHESSNUT, 12_000, atMs -> silent = atMs > 1_000 && atMs < 9_000);

        assertThat(links())
                .containsExactly(
                        "a Chessnut board on here",
                        "here: no Chessnut board sends its position there; switch the board on, and end any Bluetooth connection to it",
                        "a Chessnut board on here");
        assertThat(written.subMap(2_000L, 9_000L).values())
                .filteredOn(bytes -> bytes[0] == 0x21)
                .hasSizeGreaterThan(5);
    }

    @ParameterizedTest
    @EnumSource(names = {"CHESSLINK", "CHESSNUT"})
    void theColoursSayWhichWayRoundItStands(Model model) throws Exception {
        men = reversed(Model.set(AFTER_E4, 0));
        picture = lit(Squares.bit(Squares.parse("a1")));
        run(model, 1_000, atMs -> {});

        assertThat(occupied()).isEqualTo(Pieces.of(AFTER_E4).occupied());
        assertThat(shown(model, written.lowerEntry(written.lastKey()).getValue()))
                .isEqualTo(Squares.bit(Squares.parse("h8")));
    }

    @Test
    void aRestartKeepsTheWayRoundThoughTheArmiesHaveCrossed() throws Exception {
        men = reversed(men);
        run(Model.CHESSNUT, 500, atMs -> {});
        String crossed = "K7/1PP5/8/8/8/8/6p1/5k2";
        men = reversed(Model.set(crossed, 0));
        run(Model.CHESSNUT, 500, atMs -> {});

        assertThat(occupied()).isEqualTo(Pieces.of(crossed).occupied());
    }

    @Test
    void piecesThatAreSetUpAtTheOtherEndTurnIt() throws Exception {
        run(Model.CHESSNUT, 3_000, atMs -> {
            men = Model.set(atMs < 2_000 ? Pieces.START : AFTER_E4, 0);
            men = atMs < 1_000 ? men : reversed(men);
        });

        assertThat(occupied()).isEqualTo(Pieces.of(AFTER_E4).occupied());
        assertThat(links()).hasSize(1);
    }

    @Test
    void untilTheTagsAreLearntTheLinkIsDownAndTheLightsAskForThePieces() throws Exception {
        move("e2", "e4");
        run(Model.RFID, 6_000, atMs -> {});

        assertThat(events).hasSize(1);
        assertThat(links().get(0)).contains("set them up as for a new game");
        assertThat(shown(Model.RFID, written.lowerEntry(written.lastKey()).getValue()))
                .isEqualTo(Squares.bit(Squares.parse("e2")));
    }

    @Test
    void tagsAndSpareQueensOutlastARestart() throws Exception {
        run(Model.RFID, 2_000, atMs -> {});
        move("e2", "e4");
        men[place("a8")] = new Man('Q', 0x48_00_00_00_01L);
        men[place("d5")] = new Man('q', 0x03_00_00_00_02L);
        run(Model.RFID, 2_000, atMs -> {});
        move("a8", "a5");
        events.clear();
        run(Model.RFID, 2_000, atMs -> {});

        assertThat(events.get(2))
                .extracting("occupied")
                .isEqualTo(Pieces.with(Pieces.of(AFTER_E4), "a8 a5Q d5q").occupied());
        assertThat(Files.readAllLines(file()))
                .startsWith("version 1", "white near")
                .contains("tag 4800000001 spare");
    }

    @Test
    void anotherSetIsNotBelievedInMidGameButLearntFromTheStart() throws Exception {
        run(Model.RFID, 2_000, atMs -> {});
        events.clear();
        men = Model.set(Pieces.START, 48);
        move("e2", "e4");
        run(Model.RFID, 6_000, atMs -> {});
        assertThat(links()).singleElement().asString().contains("not known");

        move("e4", "e2");
        run(Model.RFID, 2_000, atMs -> {});
        men = reversed(Model.set(Pieces.START, 3));
        run(Model.RFID, 2_000, atMs -> {});

        assertThat(links().subList(1, 3))
                .as("the first set is still known")
                .containsExactly(
                        "a Certabo or Tabutronic RFID board on here",
                        "a Certabo or Tabutronic RFID board on here, turned round");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"version 2\ntag 0300005400 black", "tag 03 white", "tag 0000000000 white", "white up", "\0\1"})
    void aFileThatCannotBeReadIsLearntAgain(String text) throws Exception {
        Files.writeString(file(), text);
        assertThat(memory().knowsTags()).isFalse();

        run(Model.RFID, 2_000, atMs -> {});

        assertThat(occupied()).isEqualTo(Squares.START);
        assertThat(memory().knowsTags()).isTrue();
    }

    @Test
    void theFirstVersionOfTheFileIsReadAsAnEditorSavesIt() throws IOException {
        Files.writeString(file(), "\uFEFFversion 1\r\n\r\nwhite far\r\ntag 030054FC99  Black\r\n");

        assertThat(memory().turned()).contains(true);
        assertThat(memory().piece(0x03_00_54_FC_99L).side()).hasToString("BLACK");
    }

    /** As a service that is started, runs for this long, and is stopped. */
    private void run(Model model, int forMs, LongConsumer world) throws IOException, InterruptedException {
        nowMs = 0;
        written.clear();
        Events told = new Events(() -> nowMs, events::add);
        Session.Shared shared = new Session.Shared(model.make, memory(), told, new Evidence(told), () -> picture);
        Transport board = new Transport() {
            private final ByteBuffer unread = ByteBuffer.allocate(10_000).flip();
            private long nextScanMs;

            @Override
            public int read(byte[] buffer) {
                if (!unread.hasRemaining()) {
                    nowMs += 10;
                    world.accept(nowMs);
                    if (nowMs >= nextScanMs && !silent) {
                        nextScanMs += model.scanMs;
                        nextScanMs = Math.max(nextScanMs, nowMs);
                        unread.compact().put(model.scan(men, junk)).flip();
                    }
                }
                int count = Math.min(buffer.length, unread.remaining());
                unread.get(buffer, 0, count);
                return count;
            }

            @Override
            public void write(byte[] bytes) {
                written.put(nowMs + (written.containsKey(nowMs) ? 1 : 0), bytes);
                command(model, bytes)
                        .ifPresent(command -> command.answer()
                                .chars()
                                .forEach(letter ->
                                        unread.compact().put((byte) letter).flip()));
            }

            @Override
            public void close() {}
        };
        new Session(shared, "here", trusted).run(board, () -> nowMs >= forMs);
    }

    private Path file() {
        return data.resolve("board.txt");
    }

    private Memory memory() {
        return new Memory(Optional.of(new KeptFile() {
            @Override
            public Path path() {
                return file();
            }

            @Override
            public void replace(String text) {
                try {
                    Files.writeString(file(), text);
                } catch (IOException e) {
                    throw new AssertionError(e);
                }
            }

            @Override
            public void close() {}
        }));
    }

    private static Optional<Model.Command> command(Model model, byte[] bytes) {
        try {
            return Optional.of(model.command(new DataInputStream(new ByteArrayInputStream(bytes))));
        } catch (IOException incomplete) {
            return Optional.empty();
        }
    }

    /** In the maker's squares. */
    private static long shown(Model model, byte[] bytes) {
        return Long.reverseBytes(command(model, bytes).orElseThrow().lit());
    }

    private List<String> links() {
        return events.stream()
                .flatMap(event -> event instanceof BoardEvent.Link link ? Optional.of(link.detail()).stream() : null)
                .toList();
    }

    private long occupied() {
        long occupied = 0;
        for (BoardEvent event : events) {
            if (event instanceof BoardEvent.Snapshot snapshot) {
                occupied = snapshot.occupied();
            } else if (event instanceof BoardEvent.Edge edge) {
                occupied = edge.occupied() ? occupied | 1L << edge.sensor() : occupied & ~(1L << edge.sensor());
            }
        }
        return occupied;
    }

    private void move(String from, String to) {
        men[place(to)] = men[place(from)];
        men[place(from)] = null;
    }

    private static int place(String square) {
        return Squares.parse(square) ^ 56;
    }

    private static Man[] reversed(Man[] men) {
        Man[] turned = men.clone();
        Collections.reverse(Arrays.asList(turned));
        return turned;
    }

    private static Frame lit(long squares) {
        return Frame.of(light -> light < Squares.COUNT && Squares.has(squares, light) ? 0x40 : 0);
    }
}
