package qboard.diag.report;

/** Colour in a terminal. It only ever repeats what the text says. */
public enum Ink {
    RED(31),
    GREEN(32),
    YELLOW(33);

    private final int code;

    Ink(int code) {
        this.code = code;
    }

    public String on(String text) {
        return "\033[1;" + code + "m" + text + "\033[0m";
    }
}
