package qboard.board.serial;

import qboard.board.DeviceException;

/** Why the firmware last started, in the protocol's order. Some bootloaders erase the evidence. */
public enum StartCause {
    UNKNOWN("", "if it happens again, check its USB cable and power supply"),
    POWER(": it lost power", "check its USB cable"),
    RESET_PIN(": its reset button was pressed, or another program opened its port", ""),
    BROWN_OUT(": its supply sagged", "give the lights their own supply, or lower their current budget"),
    WATCHDOG(": its firmware hung", "if it happens again, run `qboard firmware flash`");

    private final String why;
    private final String remedy;

    StartCause(String why, String remedy) {
        this.why = why;
        this.remedy = remedy;
    }

    static StartCause of(int code) {
        return code < values().length ? values()[code] : UNKNOWN;
    }

    DeviceException restart() {
        return new DeviceException("the board restarted" + why, remedy);
    }
}
