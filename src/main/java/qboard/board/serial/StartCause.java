package qboard.board.serial;

import qboard.board.DeviceException;

/** Why the firmware last started, in the protocol's order. Some bootloaders erase the evidence. */
public enum StartCause {
    UNKNOWN,
    POWER,
    RESET_PIN,
    BROWN_OUT,
    WATCHDOG;

    static StartCause of(int code) {
        return code < values().length ? values()[code] : UNKNOWN;
    }

    DeviceException restart(Peer peer) {
        return switch (this) {
            case UNKNOWN ->
                restart("", "if it happens again, " + peer.line().check() + ", and what else its supply feeds");
            case POWER -> restart(": it lost power", peer.line().check());
            case RESET_PIN -> restart(": its reset button was pressed, or another program opened its port", "");
            case BROWN_OUT ->
                restart(": its supply sagged", "give the lights their own supply, or lower their current budget");
            case WATCHDOG -> restart(": its firmware hung", "if it happens again, " + peer.mend());
        };
    }

    private static DeviceException restart(String why, String remedy) {
        return new DeviceException("the board restarted" + why, remedy);
    }
}
