package qboard.text;

import org.jspecify.annotations.Nullable;

/** The input or the board is at fault. The message joins place, problem and remedy, and is fit to show as it is. */
public class InputException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final String place;
    private final String problem;
    private final String remedy;

    public InputException(String problem) {
        this("", problem, "", null);
    }

    public InputException(String problem, Throwable cause) {
        this("", problem, "", cause);
    }

    public InputException(String problem, String remedy) {
        this("", problem, remedy, null);
    }

    public InputException(String problem, String remedy, Throwable cause) {
        this("", problem, remedy, cause);
    }

    private InputException(String place, String problem, String remedy, @Nullable Throwable cause) {
        super(join(place, ": ", join(problem, "; ", remedy)), cause);
        this.place = place;
        this.problem = problem;
        this.remedy = remedy;
    }

    private static String join(String first, String between, String second) {
        return first.isEmpty() || second.isEmpty() ? first + second : first + between + second;
    }

    /** Such as a file and line; empty if none is known. */
    public String place() {
        return place;
    }

    public String problem() {
        return problem;
    }

    /** Empty if the problem says it all. */
    public String remedy() {
        return remedy;
    }

    /** The message without its place. */
    public String advice() {
        return join(problem, "; ", remedy);
    }

    /** The same fault, with its place in front. */
    public InputException at(String outer) {
        return new InputException(join(outer, ": ", place), problem, remedy, this);
    }

    public InputException at(String file, int line) {
        return at(file + ":" + line);
    }
}
