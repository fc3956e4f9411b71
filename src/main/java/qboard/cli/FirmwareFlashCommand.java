package qboard.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Callable;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import qboard.board.BoardEvent;
import qboard.board.DeviceException;
import qboard.board.Ticker;
import qboard.board.serial.SerialDevice;
import qboard.board.serial.SerialPorts;
import qboard.board.serial.SerialPorts.Candidate;
import qboard.text.InputException;

/** Writes the firmware with avrdude, then greets it to see that it runs. */
@Command(name = "flash", description = "Write the firmware to an Arduino Nano, in place of whatever is on it.")
final class FirmwareFlashCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Parameters(
            arity = "0..1",
            paramLabel = "PORT",
            description = "The Nano's port, such as /dev/ttyUSB0. Default: the only USB serial port.")
    private @Nullable String namedPort;

    @Option(names = "--image", paramLabel = "FILE", description = "An Intel hex image. Default: qboard's own.")
    private @Nullable Path namedImage;

    @Option(names = "--bootloader", paramLabel = "new|old", description = "The Nano's bootloader. Default: try both.")
    private @Nullable Bootloader namedBootloader;

    private static final int SECOND_TRY_SECONDS = 5;

    enum Bootloader {
        NEW(115_200),
        OLD(57_600);

        private final int baud;

        Bootloader(int baud) {
            this.baud = baud;
        }
    }

    @Override
    public Integer call() throws InterruptedException {
        Path image = FirmwareImage.find(Optional.ofNullable(namedImage));
        String port = namedPort == null ? onlyPort(SerialPorts.candidates()) : namedPort.replaceFirst("^serial:", "");
        try {
            SerialPorts.checkFree(port);
        } catch (IOException taken) {
            DeviceException why = DeviceException.of(taken);
            throw new InputException(why.problem(), why.remedy(), why).at(port);
        }
        write(image, port);
        BoardEvent.Link link = greet(port);
        if (!link.up()) {
            throw new InputException(
                    image + " was written, but is not this qboard's firmware. " + link.cause(), link.remedy());
        }
        spec.commandLine().getOut().println("Written and running: " + link.detail());
        return 0;
    }

    static String onlyPort(List<Candidate> candidates) {
        if (candidates.isEmpty()) {
            throw new InputException(
                    "no USB serial port was found", "plug the Nano in, with a cable that carries data");
        }
        if (candidates.size() > 1) {
            throw new InputException(
                    "there are several USB serial ports",
                    "name the Nano's: "
                            + candidates.stream()
                                    .map(port -> port.path() + " (" + port.description() + ")")
                                    .collect(Collectors.joining(", ")));
        }
        return candidates.get(0).path();
    }

    private void write(Path image, String port) throws InterruptedException {
        PrintWriter progress = spec.commandLine().getErr();
        for (Bootloader bootloader :
                namedBootloader == null ? Bootloader.values() : new Bootloader[] {namedBootloader}) {
            progress.printf("Writing %s to %s at %d baud%n", image, port, bootloader.baud);
            FirmwareTool.Result result = FirmwareTool.run(avrdude(image, port, bootloader), "avrdude");
            if (result.succeeded()) {
                return;
            }
            if (!result.output().contains("not in sync")) {
                throw new InputException(
                        port + ": avrdude could not write " + image,
                        "check that the board has an ATmega328P. It said:\n" + result.output());
            }
        }
        throw new InputException(
                port + ": no bootloader answers",
                "check that this is the Nano's port and that nothing "
                        + "is wired to D0 or D1, or press its reset button as the writing begins");
    }

    private static List<String> avrdude(Path image, String port, Bootloader bootloader) {
        return List.of(
                "avrdude",
                "-qq",
                "-patmega328p",
                "-carduino",
                "-xattempts=2",
                "-b" + bootloader.baud,
                "-P" + port,
                "-D",
                "-Uflash:w:" + image.toAbsolutePath() + ":i");
    }

    static BoardEvent.Link greet(String port) throws InterruptedException {
        BlockingQueue<BoardEvent> events = new LinkedBlockingQueue<>();
        try (SerialDevice device = new SerialDevice(Optional.of(port), Ticker.system())) {
            device.start(events::add);
            BoardEvent.Link first = (BoardEvent.Link) events.take();
            // The old bootloader can take a greeting for a command, and stay. The device's next try resets it.
            return !first.up() && events.poll(SECOND_TRY_SECONDS, TimeUnit.SECONDS) instanceof BoardEvent.Link second
                    ? second
                    : first;
        }
    }
}
