package qboard.board.bought;

import java.util.List;
import qboard.board.DeviceException;
import qboard.board.Transport;
import qboard.board.serial.SerialPorts;
import qboard.text.Words;

/** The families of boards, and how each is found on USB. */
public enum Make {
    CERTABO("Certabo or Tabutronic"),
    CHESSLINK("Millennium"),
    CHESSNUT("Chessnut");

    private static final int BAUD = 38_400;
    private static final int CP210X = 0x10C4_EA60;
    private static final int FT232R = 0x0403_6001;

    private final String maker;

    Make(String maker) {
        this.maker = maker;
    }

    /** Where one seems to be plugged in. Nothing is opened. */
    public List<String> found() {
        return switch (this) {
            // Radio sticks and the like have the same id, but a name of their own.
            case CERTABO ->
                SerialPorts.withId(CP210X).stream()
                        .filter(port -> Words.lower(port.description()).contains("cp210"))
                        .map(SerialPorts.Candidate::path)
                        .toList();
            case CHESSLINK ->
                SerialPorts.withId(FT232R).stream()
                        .map(SerialPorts.Candidate::path)
                        .toList();
            case CHESSNUT -> Hidraw.SYSTEM.found();
        };
    }

    /** How long after the link is up it has shown which lights it has. */
    public int lightsKnownMs() {
        return this == CERTABO ? Certabo.TRIALS_MS : 0;
    }

    /** The others have the USB id of a bridge that is in all sorts of devices. */
    boolean hasOwnId() {
        return this == CHESSNUT;
    }

    Transport.Opener opener() {
        return switch (this) {
            case CERTABO -> SerialPorts.opener(BAUD);
            case CHESSLINK -> SerialPorts.opener(BAUD, false);
            case CHESSNUT -> Hidraw.SYSTEM;
        };
    }

    Protocol protocol(Memory memory) {
        return switch (this) {
            case CERTABO -> new Certabo(new Tags(memory));
            case CHESSLINK -> new ChessLink();
            case CHESSNUT -> new Chessnut();
        };
    }

    DeviceException absence() {
        return new DeviceException(
                "nothing on USB looks like a " + maker + " board",
                "plug it in with a cable that carries data, and switch it on" + (hasOwnId() ? "" : ", or " + naming()));
    }

    /** @param trusted whether the port is known to be the board's */
    DeviceException silence(boolean trusted) {
        return new DeviceException(
                "no " + maker + " board sends its position there",
                trusted
                        ? "switch the board on, and end any Bluetooth connection to it"
                        : "if it is the board, " + naming());
    }

    private String naming() {
        return "name its port with --board " + Words.id(this) + ":PORT";
    }
}
