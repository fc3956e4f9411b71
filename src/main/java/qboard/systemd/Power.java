package qboard.systemd;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.Map;
import qboard.text.InputException;

/** Shuts the computer down by asking logind, which the package's polkit rule allows the service to do. */
public final class Power {
    private static final String BY_HAND = "run 'sudo poweroff' on the board's computer";

    private Power() {}

    /** Whether systemd started this very process. A checkout that is run by hand must not switch off a laptop. */
    public static boolean available() {
        return available(System.getenv());
    }

    /** A desktop's terminals inherit the variables of a unit, so the process in it must be this one. */
    static boolean available(Map<String, String> environment) {
        return Long.toString(ProcessHandle.current().pid()).equals(environment.get("SYSTEMD_EXEC_PID"));
    }

    /** Returns once logind has agreed, or after 25 s at most; systemd then stops the service as it always does. */
    public static void off() {
        off(System.getenv(), "busctl");
    }

    static void off(Map<String, String> environment, String busctl) {
        if (!available(environment)) {
            throw new InputException("qboard shuts the computer down only when it runs as a systemd service", BY_HAND);
        }
        try {
            Process call = new ProcessBuilder(
                            busctl,
                            "--allow-interactive-authorization=no",
                            "call",
                            "org.freedesktop.login1",
                            "/org/freedesktop/login1",
                            "org.freedesktop.login1.Manager",
                            "PowerOff",
                            "b",
                            "false")
                    .redirectErrorStream(true)
                    .start();
            String said = new String(call.getInputStream().readAllBytes(), UTF_8).strip();
            if (call.onExit().join().exitValue() != 0) {
                throw new InputException(
                        "logind did not shut the computer down (" + said + ")",
                        "see that the package polkitd is installed, or " + BY_HAND);
            }
        } catch (IOException e) {
            throw new InputException("systemd's busctl cannot be run", BY_HAND, e);
        }
    }
}
