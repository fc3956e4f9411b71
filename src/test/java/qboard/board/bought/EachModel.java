package qboard.board.bought;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import qboard.testing.Needs;
import qboard.threads.Threads;

/** Tests of bought boards wait for slow scans and lights most of the time, so the models run side by side. */
final class EachModel {
    interface Trial {
        void run(Model model, Path data) throws IOException;
    }

    private EachModel() {}

    static List<DynamicTest> tests(Path folder, Trial trial) {
        Needs.program("socat");
        return Stream.of(Model.values())
                .map(model -> {
                    FutureTask<Void> running = new FutureTask<>(() -> {
                        trial.run(model, Files.createDirectories(folder.resolve(model.name())));
                        return null;
                    });
                    Threads.daemon(model.name(), running).start();
                    return DynamicTest.dynamicTest(model.name(), () -> {
                        try {
                            running.get();
                        } catch (ExecutionException failure) {
                            throw failure.getCause();
                        }
                    });
                })
                .toList();
    }
}
