package qboard.board;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Hardware failed, or cannot be had. The message joins problem and remedy, and is fit to show as it is. */
public class DeviceException extends IOException {
    private static final long serialVersionUID = 1L;

    private final String problem;
    private final String remedy;

    public DeviceException(String problem, String remedy) {
        this(problem, remedy, null);
    }

    public DeviceException(String problem, String remedy, @Nullable Throwable cause) {
        super(remedy.isEmpty() ? problem : problem + "; " + remedy, cause);
        this.problem = problem;
        this.remedy = remedy;
    }

    /** Any other failure has no remedy. */
    public static DeviceException of(IOException failure) {
        return failure instanceof DeviceException known
                ? known
                : new DeviceException(String.valueOf(failure.getMessage()), "", failure);
    }

    public String problem() {
        return problem;
    }

    public String remedy() {
        return remedy;
    }

    /** Another program has the device. */
    public static final class Held extends DeviceException {
        private static final long serialVersionUID = 1L;

        public Held(String problem, String remedy) {
            super(problem, remedy);
        }
    }
}
