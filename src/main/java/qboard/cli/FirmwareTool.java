package qboard.cli;

import java.io.IOException;
import java.nio.charset.Charset;
import java.util.List;
import qboard.text.InputException;

/** Runs one of the programs that build and write the firmware. */
final class FirmwareTool {
    private FirmwareTool() {}

    record Result(boolean succeeded, String output) {}

    static Result run(List<String> command, String debianPackage) throws InterruptedException {
        try {
            Process process =
                    new ProcessBuilder(command).redirectErrorStream(true).start();
            process.getOutputStream().close();
            String output = new String(process.getInputStream().readAllBytes(), Charset.defaultCharset());
            return new Result(process.waitFor() == 0, output.strip());
        } catch (IOException missing) {
            throw new InputException(
                    command.get(0) + " cannot be run",
                    "install it, as with `sudo apt install " + debianPackage + "`",
                    missing);
        }
    }
}
