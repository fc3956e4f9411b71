package qboard.board.serial;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import qboard.board.BoardEvent;
import qboard.board.Ticker;
import qboard.board.Transport;
import qboard.testing.Emulator;
import qboard.testing.Log;

/** Finding and opening ports. Only pseudo-terminals made here are ever opened. */
class PortsTest {
    @Test
    void theBoardIsFoundAmongOtherPorts() throws IOException {
        Log<BoardEvent> events = new Log<>();
        try (Emulator stranger = new Emulator();
                Emulator board = new Emulator();
                SerialDevice device = new SerialDevice(
                        Optional.empty(), () -> List.of("/nowhere", stranger.port(), board.port()), Ticker.system())) {
            stranger.send("loss 100");
            device.start(events::add);

            assertThat(events.await(0, event -> true, "the link"))
                    .isInstanceOfSatisfying(
                            BoardEvent.Link.class, link -> assertThat(link.up()).isTrue());
            assertThat(device.firmware()).map(Firmware::port).contains(board.port());
        }
    }

    @Test
    void aStrangerIsLeftAloneUntilTimePassesOrItIsPluggedInAgain() {
        AtomicLong nowMs = new AtomicLong();
        List<String> present = new ArrayList<>(List.of("printer", "other", "board"));
        PortSearch search = new PortSearch(Optional.empty(), () -> present, nowMs::get);
        search.heldBoard("board");
        present.forEach(search::wasSilent);
        assertThat(search.toTry()).containsExactly("board");

        present.remove("other");
        search.toTry();
        present.add("other");
        assertThat(search.toTry()).containsExactly("board", "other");

        nowMs.set(30_000);
        assertThat(search.toTry()).containsExactly("board", "printer", "other");
    }

    @Test
    void anAbsentBoardIsReportedOnceAndNotSpunOn() {
        Log<BoardEvent> events = new Log<>();
        Log<Long> searches = new Log<>();
        Ticker ticker = Ticker.system();
        try (SerialDevice device = new SerialDevice(
                Optional.empty(),
                () -> {
                    searches.add(ticker.nowMs());
                    return List.of();
                },
                ticker)) {
            device.start(events::add);

            assertThat(searches.await(2, atMs -> true, "a third search")).isGreaterThanOrEqualTo(500);
            assertThat(events.all()).singleElement().asString().contains("up=false", "no USB serial port");
        }
    }

    @Test
    void aPortThatCannotBeHadSaysWhy(@TempDir Path folder) throws IOException {
        Path plain = Files.createFile(folder.resolve("plain"));
        assertThatIOException()
                .isThrownBy(() -> SerialPorts.checkFree(folder.resolve("null").toString()))
                .withMessageContaining("no such port");
        assertThatIOException()
                .isThrownBy(() -> SerialPorts.checkFree(plain.toString()))
                .withMessageContaining("not a serial port");
        try (Emulator board = new Emulator()) {
            Process holder = new ProcessBuilder("flock", board.port(), "-c", "echo; cat").start();
            try {
                assertThat(holder.getInputStream().read()).isEqualTo('\n');
                assertThatIOException()
                        .isThrownBy(() -> SerialPorts.checkFree(board.port()))
                        .withMessageContaining("another program");
            } finally {
                holder.getOutputStream().close();
            }
        }
    }

    @Test
    @Timeout(value = 30, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void aWriteThatIsBlockedHoldsUpNobody() throws Exception {
        try (Emulator board = new Emulator()) {
            board.send("stall");
            Transport port = SerialPorts.open(board.port());
            Counters counters = new Counters();
            Outbox outbox = new Outbox(1, counters);
            Log<Thread> writers = new Log<>();
            try (Connection connection =
                    new Connection(port, outbox, counters, line -> writers.add(Thread.currentThread()), m -> {})) {
                // Far more than a terminal holds.
                outbox.post(new HostMessage.Lights(0, 0, 0, "00".repeat(500_000)));
                connection.startWriting();
                Thread writer = writers.await(0, thread -> true, "the writer");
                writer.join(300);

                outbox.show(new byte[3]);
                assertThat(counters.now()).containsEntry(LinkCounter.FRAMES_SENT, 2L);
            }
            writers.all().get(0).join();
        }
    }
}
