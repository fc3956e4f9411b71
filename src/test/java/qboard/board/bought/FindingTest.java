package qboard.board.bought;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import qboard.board.BoardEvent;
import qboard.board.Denials;
import qboard.board.Device;
import qboard.board.DeviceException;
import qboard.board.Frame;
import qboard.board.HostNoise;
import qboard.board.Lamps;
import qboard.board.Ticker;
import qboard.board.Transport;
import qboard.board.Wiring;
import qboard.board.serial.PortSearch;
import qboard.testing.Await;

/** Finding a board, and leaving other devices alone. */
@EnabledOnOs(OS.LINUX)
class FindingTest {
    private static final String KEYBOARD = "\5\1\t\6\u00A1\1\u00C0";
    private static final String MAKERS = "\6\0\u00FF\t\1\u00A1\1\u00C0";

    @TempDir
    Path folder;

    @Test
    void aChessnutIsKnownByItsIdAndItsInterface() throws IOException {
        describe("hidraw0", "0003:0000046D:0000C52B", MAKERS);
        describe("hidraw1", "0003:00002D80:00008202", KEYBOARD);
        describe("hidraw2", "0003:00002D80:00008202", KEYBOARD + MAKERS);
        describe("hidraw3", "0005:00002D80:00008202", MAKERS);
        describe("hidraw4", "0003:00002D80:00008501", MAKERS);

        assertThat(new Hidraw(folder).found()).containsExactly("/dev/hidraw2", "/dev/hidraw4");
        assertThat(new Hidraw(folder.resolve("none")).found()).isEmpty();
    }

    @Test
    void aFileOrAnotherDeviceIsNotWrittenTo() throws IOException {
        Path notes = Files.writeString(folder.resolve("notes"), "mine");
        try (StandIn keyboard = new StandIn(Model.CHESSNUT, folder, false)) {
            keyboard.plug();
            describe(port().toRealPath().getFileName().toString(), "0003:0000046D:0000C52B", KEYBOARD);

            for (Path stranger : List.of(notes, folder, port())) {
                assertThatThrownBy(() -> new Hidraw(folder).open(stranger.toString()))
                        .hasMessageStartingWith("it is not a Chessnut board");
            }
        }
    }

    @Test
    void aDeniedChessnutIsOpenedByThePackagesRuleAndNotByItsNumber() throws IOException {
        Path device = Files.createFile(folder.resolve("hidraw3"));
        Files.setPosixFilePermissions(device, PosixFilePermissions.fromString("rw-------"));
        String rule = Files.readAllLines(Path.of("src/deb/root/usr/lib/udev/rules.d/60-qboard.rules")).stream()
                .filter(line -> line.contains("hidraw"))
                .findFirst()
                .orElseThrow();

        assertThat(Denials.byOwnership(device, true, "dialout").remedy()).contains(rule);
        assertThat(Denials.byPolicy(device, true).remedy()).contains("DeviceAllow=char-hidraw rw");
    }

    @Test
    void aChessnutHasOneUserAtATime() throws IOException {
        try (StandIn board = new StandIn(Model.CHESSNUT, folder, false)) {
            board.plug();
            try (Transport first = Hidraw.SYSTEM.open(port().toString())) {
                assertThat(first.read(new byte[64])).isZero();
                assertThatThrownBy(() -> Hidraw.SYSTEM.open(port().toString()))
                        .isInstanceOf(DeviceException.Held.class);
            }
            Hidraw.SYSTEM.open(port().toString()).close();
        }
    }

    @Test
    void aSearchPassesOverAPortThatFailsAndShowsDiagsChains() throws IOException {
        List<BoardEvent> events = new CopyOnWriteArrayList<>();
        PortSearch search = new PortSearch(
                Optional.empty(),
                () -> List.of(folder.resolve("gone").toString(), port().toString()),
                Make.CERTABO.absence());
        try (StandIn board = StandIn.ready("SPECTRUM", folder);
                Device device = new BoughtDevice(
                        Make.CERTABO, false, search, Optional.empty(), HostNoise.DEFAULT_DEVICE, Ticker.system())) {
            device.start(events::add);
            Lamps spectrum = new Lamps(Lamps.Layout.CORNERS, true, 750);
            Await.until(
                    "its lights to be known",
                    () -> events.stream()
                            .anyMatch(event -> event instanceof BoardEvent.Fitted fitted
                                    && fitted.lamps().equals(spectrum)));

            device.show(Wiring.DEFAULT.with(spectrum).encode(Frame.of(light -> light == 10 ? 0x28 : 0)));
            Await.until("c2", () -> board.lit() == 1L << 10);
            device.show(Wiring.DEFAULT.encode(Frame.of(light -> light == 17 ? 0x28 : 0)));
            Await.until("b3", () -> board.lit() == 1L << 17);
        }
    }

    private Path port() {
        return folder.resolve("port");
    }

    private void describe(String name, String id, String descriptor) throws IOException {
        Path device = Files.createDirectories(folder.resolve(name).resolve("device"));
        Files.writeString(device.resolve("uevent"), "DRIVER=hid-generic\nHID_ID=" + id + "\nHID_NAME=Any\n");
        Files.writeString(device.resolve("report_descriptor"), descriptor, ISO_8859_1);
    }
}
