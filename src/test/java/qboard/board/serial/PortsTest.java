package qboard.board.serial;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import com.fazecast.jSerialComm.SerialPort;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import qboard.board.BoardEvent;
import qboard.board.DeviceException;
import qboard.board.Fittings;
import qboard.board.Ticker;
import qboard.board.Transport;
import qboard.testing.Await;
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
    void aStrangerIsLeftAloneUntilItIsPluggedInAgain() {
        List<String> present = new ArrayList<>(List.of("printer", "other", "board"));
        PortSearch search = new PortSearch(Optional.empty(), () -> present);
        search.heldBoard("board");
        present.forEach(search::wasSilent);
        assertThat(search.toTry()).containsExactly("board");

        present.remove("other");
        search.toTry();
        present.add("other");
        assertThat(search.toTry()).containsExactly("board", "other");
    }

    @Test
    void aStrangerThatTakesTheBoardsNameBetweenTwoSearchesIsTriedOnce(@TempDir Path folder) throws IOException {
        Path file = Files.createFile(folder.resolve("ttyUSB0"));
        String port = file.toString();
        PortSearch search = new PortSearch(Optional.empty(), () -> List.of(port));
        search.toTry();
        search.heldBoard(port);

        for (int plugging = 0; plugging < 2; plugging++) {
            Files.move(file, folder.resolve("gone" + plugging));
            Files.createFile(file);
            search.toTry();
            assertThat(search.toTry()).containsExactly(port);
            search.wasSilent(port);
            assertThat(search.toTry()).isEmpty();
        }
    }

    @Test
    void aPortThatHasJustAppearedIsLeftToUdevForOneSearch(@TempDir Path folder) throws IOException {
        String there = Files.createFile(folder.resolve("ttyUSB0")).toString();
        List<String> present = new ArrayList<>(List.of(there));
        PortSearch search = new PortSearch(Optional.empty(), () -> present);
        assertThat(search.toTry()).containsExactly(there);

        String plugged = Files.createFile(folder.resolve("ttyUSB1")).toString();
        present.add(plugged);

        assertThat(search.toTry()).containsExactly(there);
        assertThat(search.toTry()).containsExactly(there, plugged);
    }

    @Test
    void aSilentPortIsGreetedOnceHoweverMuchTimePasses() throws IOException {
        Log<BoardEvent> events = new Log<>();
        Log<Long> searches = new Log<>();
        AtomicLong nowMs = new AtomicLong();
        try (Emulator stranger = new Emulator();
                SerialDevice device = new SerialDevice(
                        Optional.empty(),
                        () -> {
                            searches.add(nowMs.addAndGet(3_600_000));
                            return List.of(stranger.port());
                        },
                        nowMs::get)) {
            stranger.send("loss 100");
            Log<String> greetings = new Log<>();
            device.tap(greetings::add);
            device.start(events::add);
            searches.await(4, atMs -> true, "a fifth search");

            assertThat(greetings.all().stream()
                            .filter(line -> line.startsWith("> Hello"))
                            .distinct())
                    .as("each greeting has a token of its own")
                    .hasSize(1);
            assertThat(events.all()).singleElement().asString().contains("no qboard answers", "plugged in again");
        }
    }

    @Test
    void onlyTheBridgesOfNanosAreSearched() {
        assertThat(SerialPorts.searched(
                        usb("mega", 0x2341, 0x0042),
                        usb("ftdi", 0x0403, 0x6001),
                        usb("prusa", 0x2C99, 0x0002),
                        usb("ch340", 0x1A86, 0x7523),
                        usb("built-in", -1, -1)))
                .containsExactly("/dev/ch340", "/dev/ftdi");
    }

    /** A pseudo-terminal has no USB identity. */
    private static SerialPort usb(String name, int vendor, int product) {
        SerialPort port = mock(SerialPort.class);
        when(port.getSystemPortName()).thenReturn(name);
        when(port.getSystemPortPath()).thenReturn("/dev/" + name);
        when(port.getVendorID()).thenReturn(vendor);
        when(port.getProductID()).thenReturn(product);
        return port;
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

    /** Root is denied nothing, so these errnos are given rather than provoked. */
    @Test
    void eachRefusalHasItsOwnRemedy(@TempDir Path folder) throws IOException {
        Path port = Files.createFile(folder.resolve("ttyUSB0"));
        Files.setPosixFilePermissions(port, PosixFilePermissions.fromString("rw-------"));
        Path link = Files.createSymbolicLink(folder.resolve("usb-Serial"), port);

        assertThat(SerialPorts.explain(1, link).remedy())
                .contains("DeviceAllow=" + port.toRealPath())
                .doesNotContain("dialout");
        assertThat(SerialPorts.explain(13, link).remedy())
                .contains("KERNEL==\"ttyUSB0\"")
                .doesNotContain("adduser");
        assertThat(SerialPorts.explain(6, link).problem()).contains("no working device");
        assertThat(SerialPorts.explain(16, link)).isInstanceOf(DeviceException.Held.class);
        assertThat(SerialPorts.refusal(link)).isEmpty();
        assertThat(SerialPorts.refusal(port.resolve("below"))).isEmpty();
    }

    @Test
    @Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void aWriteThatIsBlockedHoldsUpNobody() throws Exception {
        try (Emulator board = new Emulator()) {
            board.send("stall");
            Transport port = SerialPorts.open(board.port());
            Counters counters = new Counters();
            Outbox outbox = new Outbox(1, new Peer(Line.serial(Line.USUAL_BAUD), Fittings.DEFAULT), counters);
            Log<Thread> writers = new Log<>();
            try (Connection connection =
                    new Connection(port, outbox, counters, line -> writers.add(Thread.currentThread()), m -> {})) {
                // Far more than a terminal holds.
                outbox.post(new HostMessage.Lights(0, 0, 0, "00".repeat(500_000)));
                connection.startWriting();
                Thread writer = writers.await(0, thread -> true, "the writer");
                Await.until("the long write to begin", () -> counters.now().get(LinkCounter.FRAMES_SENT) >= 2);
                writer.join(300);

                outbox.show(new byte[3]);
                assertThat(counters.now()).containsEntry(LinkCounter.FRAMES_SENT, 2L);
            }
            writers.all().get(0).join();
        }
    }
}
