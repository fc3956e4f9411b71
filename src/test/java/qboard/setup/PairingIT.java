package qboard.setup;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import qboard.testing.Lan;
import qboard.testing.Players;

/** Pairing from another computer, through the kernel's own network. */
@Timeout(300)
class PairingIT {
    @TempDir
    Path data;

    @AutoClose
    private final Lan lan = new Lan();

    @Test
    void aPhoneGetsInOnlyByThePatternAndIsShutOutAgain() throws IOException {
        lan.connect().serve(data, "play");
        Lan.Host phone = lan.phone();
        for (String route : List.of("/api/setup", "/api/pair/pattern", "/api/command")) {
            assertThat(phone.post(route, "pair").status()).as(route).isEqualTo(401);
        }
        lan.board().post("/api/command", "pair");
        String lit = String.join(
                " ", Players.list(lan.board().post("/api/pair/pattern", "").json(), "squares"));
        assertThat(phone.get("/api/state").json().path("lights")).isEmpty();
        assertThat(phone.post("/api/pair", "{\"squares\": \"a1 a2 a3 a4\"}").status())
                .isEqualTo(403);

        String token = "Authorization: Bearer "
                + phone.post("/api/pair", "{\"squares\": \"" + lit + "\"}")
                        .json()
                        .path("token")
                        .asText();
        assertThat(phone.post("/api/command", "move e2e4", token).json().path("moves"))
                .hasSize(1);
        String id =
                phone.post("/api/devices", "", token).json().at("/devices/0/id").asText();
        lan.board().post("/api/devices/" + id + "/remove", "");
        assertThat(phone.post("/api/command", "takeback", token).status()).isEqualTo(401);
    }
}
