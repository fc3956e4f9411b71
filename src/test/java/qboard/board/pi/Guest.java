package qboard.board.pi;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.Base64;
import org.jspecify.annotations.Nullable;
import qboard.board.Frame;
import qboard.chess.Squares;
import qboard.testing.Await;
import qboard.testing.Players;
import qboard.testing.RunningService;

/** Debian on a real kernel, with the package installed, and .ci/pi.d/board.c for a board. */
final class Guest implements Players.Hands {
    static final String MATRIX = "[pi]\nreeds = 'matrix'\n";
    static final String EXPANDERS = "[pi]\nreeds = 'mcp23017'\n";

    private static final String PARAMETERS = "/sys/module/board/parameters/";

    /** Optimising costs an emulated processor more than it gains. */
    private static final String JAVA_OPTS = "JAVA_OPTS='-XX:+TieredCompilation -XX:TieredStopAtLevel=1'";

    private static @Nullable Guest running;

    static {
        Runtime.getRuntime().addShutdownHook(new Thread(Guest::powerOff));
    }

    /** A model of Pi, as its device tree and its firmware give it. */
    record Model(String name, String chip, String firmware) {
        static final Model STOCK_PI_4 =
                new Model("Raspberry Pi 4 Model B Rev 1.4", "bcm2711", "core_freq=500 core_freq_min=200");
        static final Model PI_4 = new Model(STOCK_PI_4.name, STOCK_PI_4.chip, "core_freq=500 core_freq_min=500");
    }

    private final Arm arm;
    private final Qemu qemu;
    private final Shell shell;
    private long occupied;

    private Guest(Arm arm) throws IOException {
        this.arm = arm;
        qemu = new Qemu(arm);
        shell = qemu.shell();
    }

    /** A boot takes minutes, so tests share one until another kind is asked for. */
    static Guest of(Arm arm) throws IOException {
        if (running == null || running.arm != arm) {
            powerOff();
            running = new Guest(arm);
            running.install();
        }
        return running;
    }

    private static void powerOff() {
        if (running != null) {
            running.qemu.close();
        }
        running = null;
    }

    /** Waits until the guest has switched itself off, and gives what its console showed. */
    String awaitPowerOff() throws IOException {
        Await.until("the guest to power off", () -> !qemu.isOn());
        running = null;
        return Files.readString(Qemu.OUTPUT.resolve(arm.debian + "-console.log"), StandardCharsets.ISO_8859_1);
    }

    private void install() throws IOException {
        Files.deleteIfExists(Qemu.OUTPUT.resolve(arm.debian + "-journal.log"));
        assertThat(run("dpkg --print-architecture")).isEqualTo(arm.debian);
        run("export " + JAVA_OPTS + "; systemctl set-environment " + JAVA_OPTS);
        assertThat(run("dpkg --install /qboard.deb")).doesNotContain("could not");
        run("systemctl is-enabled qboard");
    }

    String run(String command) {
        return shell.run(command);
    }

    Qemu qemu() {
        return qemu;
    }

    /** Starts afresh, with the service stopped and the pieces set up. {@code board} are parameters of the module. */
    Guest become(Model model, String toml, String board) {
        run("become '%s' %s '%s' %s".formatted(model.name, model.chip, model.firmware, board));
        run("cat >/etc/qboard/qboard.toml <<'END'\nboard.kind = 'pi'\nweb.listen = '0.0.0.0'\n" + toml + Players.TIMERS
                + "END");
        occupied = Squares.START;
        return this;
    }

    /** Closing it stops the unit. */
    RunningService start() {
        run("systemctl start qboard; invocation=$(systemctl show --value -p InvocationID qboard)");
        return RunningService.at(qemu.url(), () -> {
            run("systemctl stop qboard");
            keep(log());
        });
    }

    /** What the service has logged since {@link #start}. */
    String log() {
        return run("journalctl --output cat _SYSTEMD_INVOCATION_ID=$invocation");
    }

    private void keep(String text) {
        try {
            Files.writeString(
                    Qemu.OUTPUT.resolve(arm.debian + "-journal.log"),
                    text + "\n\n",
                    StandardOpenOption.CREATE,
                    StandardOpenOption.APPEND);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The value of the header Authorization that gives control. */
    String bearer() {
        return "Bearer " + run("cat /var/lib/qboard/token");
    }

    /** The report of {@code qboard diag}, run by this user. */
    JsonNode diag(String user) {
        String report = run(
                "setpriv --reuid %1$s --regid %1$s --init-groups env HOME=/home/%1$s qboard diag --json".formatted(user)
                        + " 2>/run/diag-errors || [ $? = 1 ]");
        keep(report + "\n" + run("cat /run/diag-errors"));
        return RunningService.json(report);
    }

    void set(String parameter, Object value) {
        run("echo " + value + " >" + PARAMETERS + parameter);
    }

    int get(String parameter) {
        return Integer.parseInt(run("read -r value <" + PARAMETERS + parameter + "; echo $value"));
    }

    /** The service's state does not tell of the button, so a press or release returns only once it has been read. */
    @Override
    public void act(String event) {
        if (event.equals("press") || event.equals("release")) {
            int down = event.equals("press") ? 1 : 0;
            set("button", down);
            Await.until("the button to be read", () -> get("button_as_read") == down);
        } else {
            occupied = Players.after(occupied, event);
            set("reeds", Long.toUnsignedString(occupied));
        }
    }

    /** What a WS2812B strip makes of the last transfer that reached the SPI controller. There must have been one. */
    Frame lights() {
        return StripModel.after(Base64.getMimeDecoder().decode(run("base64 /proc/strip")));
    }
}
