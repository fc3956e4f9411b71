package qboard.board.pi;

import static org.assertj.core.api.Assertions.assertThat;
import static qboard.testing.Players.list;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.Random;
import java.util.concurrent.CompletionException;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import qboard.board.pi.Guest.Model;
import qboard.testing.Await;
import qboard.testing.Players;
import qboard.testing.RunningService;

/** What the service may and may not do to its computer, under the real unit, logind and polkit. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class KernelServiceIT {
    private static final String CONFIG = "/etc/qboard/qboard.toml";

    /** The unit runs this beside the service, so in the same sandbox. */
    private static final String PROBE = """
            try() { echo "$1: $("${@:2}" 2>&1 && echo done)"; }
            logind() { busctl call org.freedesktop.login1 /org/freedesktop/login1 org.freedesktop.login1.Manager "$@"; }
            try link ln -s /etc/hostname /etc/qboard/link
            try pipe mkfifo /etc/qboard/pipe
            try defaults touch /etc/default/qboard
            try reboot logind Reboot b false
            try session logind SetUserLinger ubb "$UID" true false
            try tcp bash -c ': </dev/tcp/10.0.2.15/8064'
            try hid cat /dev/hidraw9
            """;

    private final Guest pi;

    KernelServiceIT() throws IOException {
        pi = Guest.of(Arm.BITS_64);
        pi.become(Model.PI_4, Guest.EXPANDERS, "");
    }

    @Test
    @Order(1)
    void aBrokenFileIsMendedFromThePageAndTheBoardIsTestedBesideTheGame() {
        String sound = pi.run("cat " + CONFIG) + "\n";
        pi.run("echo 'no such = = key' >>" + CONFIG);
        try (RunningService service = pi.start()) {
            String process = pi.run("systemctl show --value -p MainPID qboard");
            assertThat(service.state().get("safeMode").asBoolean()).isTrue();
            assertThat(pi.get("transfers")).isZero();

            String backup = post(service, "/api/config", sound).get("backup").asText();
            assertThat(pi.run("cat " + CONFIG)).isEqualTo(sound.strip());
            assertThat(pi.run("cat " + backup)).endsWith("no such = = key");
            assertThat(pi.run("stat -c %a " + CONFIG)).isEqualTo("644");

            post(service, "/api/restart", "");
            Await.until("the lights", () -> pi.get("transfers") > 0);
            Await.until("the page", () -> answers(service));
            new Players(service, pi, new Random(1), (game, choices, state) -> {}).play("e2e4");

            JsonNode report = pi.diag("pi");
            assertThat(report.path("faults")).isEmpty();
            assertThat(report.path("checks"))
                    .filteredOn(check -> check.path("status").asText().equals("pass"))
                    .map(check -> check.path("name").asText())
                    .contains("link", "coin");
            assertThat(report.toString()).contains("differs from the starting position on e2 and e4");
            service.await(state -> list(state, "moves").contains("e2e4"));
            assertThat(pi.run("systemctl show --value -p MainPID qboard")).isEqualTo(process);
        }
    }

    @Test
    @Order(2)
    void anEngineThatTheFileNamesPlaysInsideTheSandbox() {
        pi.run("printf '%s\\n' [engines] 'stockfish = \"/usr/games/stockfish\"' >>" + CONFIG);
        try (RunningService service = pi.start()) {
            post(service, "/api/command", "new classic");
            post(service, "/api/command", "set opponent white stockfish 1400");

            JsonNode state = service.await(
                    now -> now.hasNonNull("proposal") || list(now, "alerts").contains("opponent-failed"));
            assertThat(state.at("/proposal/move").asText())
                    .as(state.path("prompt").asText())
                    .matches("[a-h][12][a-h][34]");
            assertThat(
                            pi.run(
                                    "cat /sys/fs/cgroup/system.slice/qboard.service/cgroup.procs | xargs -I{} cat /proc/{}/comm"))
                    .contains("stockfish");
        }
    }

    @Test
    @Order(3)
    void theServiceMayShutTheComputerDownAndNothingMore() throws IOException {
        pi.run("cat >/run/probe <<'END'\n" + PROBE + "END");
        pi.run("mkdir /run/systemd/system/qboard.service.d && printf '%s\\n' [Service] 'ExecStartPost=bash /run/probe'"
                + " >/run/systemd/system/qboard.service.d/probe.conf && systemctl daemon-reload");
        // No device is behind this file, so an open that the unit allows gets as far as the driver.
        pi.run("modprobe hid && mknod -m 666 /dev/hidraw9 c $(sed -n 's/ hidraw$//p' /proc/devices) 9");
        RunningService service = pi.start();

        assertThat(pi.run("journalctl --sync && journalctl --output cat --identifier qboard"))
                .containsPattern("link: .*not permitted")
                .containsPattern("pipe: .*not permitted")
                .containsPattern("defaults: .*denied")
                .containsPattern("reboot: .*denied")
                .containsPattern("session: .*denied")
                .contains("tcp: done")
                .containsPattern("hid: .*No such device");

        post(service, "/api/command", "shutdown");
        assertThat(pi.awaitPowerOff()).contains("reboot: Power down");
    }

    private static boolean answers(RunningService service) {
        try {
            return service.get("/api/state").statusCode() == 200;
        } catch (CompletionException notYet) {
            return false;
        }
    }

    private JsonNode post(RunningService service, String route, String body) {
        return RunningService.ok(service.post(route, body, "Authorization", pi.bearer()));
    }
}
