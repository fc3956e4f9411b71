package qboard.diag.bench;

/** The stage of a test, and how many of its steps are done. With a total of 0 they are not counted. */
public record Title(String stage, int done, int total) {
    private static final int BAR_LENGTH = 20;

    public Title(String stage) {
        this(stage, 0, 0);
    }

    String plain() {
        return total == 0 ? stage : stage + ", " + count();
    }

    /** For a terminal. */
    String withBar() {
        if (total == 0) {
            return stage;
        }
        int filled = BAR_LENGTH * done / total;
        return stage + "  [" + "#".repeat(filled) + "-".repeat(BAR_LENGTH - filled) + "] " + count();
    }

    private String count() {
        return (done + 1) + " of " + total;
    }
}
