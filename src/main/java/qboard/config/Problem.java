package qboard.config;

/**
 * One thing wrong with a configuration file.
 *
 * @param line from 1, or 0 when it is the whole file
 */
public record Problem(String file, int line, String cause, String remedy) {
    public Problem(String file, int line, String message) {
        this(file, line, message, "");
    }

    /** The cause and the remedy. */
    public String message() {
        return remedy.isEmpty() ? cause : cause + "; " + remedy;
    }

    /** The file, and the line if there is one. */
    public String place() {
        return file + (line > 0 ? ":" + line : "");
    }

    @Override
    public String toString() {
        return place() + ": " + message();
    }
}
