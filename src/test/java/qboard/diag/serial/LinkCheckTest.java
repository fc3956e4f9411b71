package qboard.diag.serial;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import qboard.board.Device;
import qboard.board.serial.SerialDevice;
import qboard.board.serial.Sieve;
import qboard.board.virtual.Scan;
import qboard.config.BoardChoice;
import qboard.diag.Boards;
import qboard.diag.Diagnosis;
import qboard.diag.Report;
import qboard.diag.Subject;
import qboard.testing.Emulator;

class LinkCheckTest {
    @Test
    void aBoardThatTakesNoPicturesFails() throws IOException {
        try (Emulator board = new Emulator()) {
            Sieve sieve = new Sieve(Sieve.LIGHTS);
            Subject subject = new Subject(
                    Boards.config(""),
                    Optional.empty(),
                    BoardChoice.parse("serial:" + board.port()),
                    Scan.DECODED_MATRIX,
                    ticker -> new SerialDevice(board.port(), sieve, ticker),
                    Device::noise,
                    Optional.empty());
            Diagnosis diagnosis = new Diagnosis(subject, Boards.nobody(), false);

            assertThat(Boards.named(diagnosis.link(3, Optional.empty()))).containsExactly("dead-lights:the board");
            Report checklist = diagnosis.checklist();
            assertThat(Boards.named(checklist)).containsExactly("dead-lights:the board");
            assertThat(Boards.statuses(checklist)).contains("link fail", "sensors pass", "coin pass");

            sieve.lose(Sieve.NOTHING);
            assertThat(Boards.statuses(diagnosis.link(3, Optional.empty()))).containsExactly("link pass");
        }
    }
}
