package qboard.board.pi;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import qboard.text.InputException;
import qboard.text.Words;

/** Words for what Pi4J throws. */
final class Faults {
    /** For what no known cause explains. */
    static final String UNFORESEEN =
            "see what the kernel says with 'sudo dmesg', and report it with 'qboard diag bundle'";

    private Faults() {}

    /** An {@link InputException} speaks for itself, however it was wrapped. Anything else is named by its root cause. */
    static InputException describe(Throwable failure, String what) {
        return cause(failure, InputException.class).orElseGet(() -> {
            List<Throwable> causes = causes(failure).toList();
            Throwable root = causes.get(causes.size() - 1);
            String reason = Words.printable(Objects.requireNonNullElse(root.getMessage(), root.toString()));
            return failure instanceof LinkageError
                    ? new InputException(
                            what + ", since native code does not load",
                            "make room in " + System.getProperty("java.io.tmpdir")
                                    + ", and see that it is not mounted noexec",
                            failure)
                    : new InputException(what + " (" + reason + ")", UNFORESEEN, failure);
        });
    }

    static <T extends Throwable> Optional<T> cause(Throwable failure, Class<T> kind) {
        return causes(failure).filter(kind::isInstance).map(kind::cast).findFirst();
    }

    private static Stream<Throwable> causes(Throwable failure) {
        return Stream.iterate(failure, Objects::nonNull, Throwable::getCause);
    }
}
