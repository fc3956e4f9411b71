package qboard.board.pi;

import static org.assertj.core.api.Assertions.assertThat;
import static qboard.testing.Players.list;

import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import qboard.board.bought.StandIn;
import qboard.board.pi.Guest.Model;
import qboard.chess.Squares;
import qboard.testing.Await;
import qboard.testing.RunningService;
import qboard.text.Words;

/** Stand-ins for bought boards, behind the kernel's own USB drivers, udev and the unit's device policy. */
class KernelUsbIT {
    @ParameterizedTest
    @CsvSource({
        "BITS_64, CHESSNUT, /dev/hidraw1",
        "BITS_64, CHESSLINK, /dev/ttyUSB0",
        "BITS_32, CHESSNUT, /dev/hidraw1",
        "BITS_32, CHESSLINK, /dev/ttyUSB0"
    })
    void aBoardIsFoundByItsIdAndAgainAfterAnUnplugging(Arm arm, String model, String device) throws IOException {
        boolean hid = model.equals("CHESSNUT");
        Guest pi = Guest.of(arm).become(Model.PI_4, "", "");
        pi.run("sed -i \"s/'pi'/'%s'/\" /etc/qboard/qboard.toml".formatted(Words.lower(model)));
        try (RunningService service = pi.start();
                StandIn board = StandIn.behind(hid ? Qemu.GADGET : Qemu.FTDI, model)) {
            service.await(state -> list(state, "alerts").contains("link-lost"));
            plug(pi, board, hid);
            service.await(state -> !list(state, "alerts").contains("link-lost"));
            assertThat(pi.run("stat -c '%G %a' " + device)).isEqualTo("dialout 660");

            Consumer<String> pawn = board.lift("e2");
            Await.until("the pawn's squares", () -> Squares.names(board.lit()).equals(List.of("e2", "e3", "e4")));
            board.close();
            service.await(state -> list(state, "alerts").contains("link-lost"));
            pawn.accept("e4");
            plug(pi, board, hid);
            service.await(state -> list(state, "moves").equals(List.of("e2e4")));
            Await.until("the last move", () -> Squares.names(board.lit()).equals(List.of("e4")));

            assertThat(pi.diag("pi").path("pluggedIn"))
                    .anyMatch(found -> found.path("board").asText().equals(Words.lower(model)));
        }
    }

    private static void plug(Guest pi, StandIn board, boolean hid) throws IOException {
        pi.run("wait");
        board.plug();
        if (hid) {
            pi.run("plug-chessnut >/dev/console 2>&1 &");
        }
    }
}
