package qboard.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Callable;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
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
import qboard.config.BoardChoice;
import qboard.diag.Terminal;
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

    @Mixin
    private DataOption data = new DataOption(System.getenv());

    private static final int SECOND_TRY_SECONDS = 5;
    private static final Pattern SIGNATURE = Pattern.compile("(0x\\p{XDigit}+,){2}0x\\p{XDigit}+");
    /** By signature, as avrdude prints it. The PB of many clones runs the same image. */
    private static final Map<String, String> CHIPS =
            Map.of("0x1e,0x95,0xf", "atmega328p", "0x1e,0x95,0x16", "atmega328pb");

    enum Bootloader {
        NEW(115_200),
        OLD(57_600);

        private final int baud;

        Bootloader(int baud) {
            this.baud = baud;
        }
    }

    @Override
    public Integer call() throws Exception {
        Path image = FirmwareImage.find(Optional.ofNullable(namedImage));
        Optional<ServiceClient> service = ServiceClient.of(data.folder())
                .filter(client -> client.mayHave(Optional.of(BoardChoice.parse("serial"))));
        if (service.isEmpty()) {
            return flash(image);
        }
        PrintWriter err = spec.commandLine().getErr();
        err.println("The running service lends its board. Its game waits.");
        return new RemoteTest(service.get(), Terminal.unattended(err), err, err).borrow(() -> flash(image));
    }

    private int flash(Path image) throws InterruptedException {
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
        String said = "";
        for (Bootloader bootloader :
                namedBootloader == null ? Bootloader.values() : new Bootloader[] {namedBootloader}) {
            progress.printf("Writing %s to %s at %d baud%n", image, port, bootloader.baud);
            FirmwareTool.Result asked = avrdude(port, bootloader, "-patmega328p", "-F", "-Usignature:r:-:h");
            if (asked.succeeded()) {
                FirmwareTool.Result written = avrdude(
                        port,
                        bootloader,
                        "-p" + chip(port, asked.output()),
                        "-D",
                        "-Uflash:w:" + image.toAbsolutePath() + ":i");
                if (written.succeeded()) {
                    return;
                }
                throw new InputException(
                                "avrdude could not write " + image,
                                "try again with a short cable and no hub. It said:\n" + written.output())
                        .at(port);
            }
            said = asked.output();
        }
        throw new InputException(
                        "no bootloader answers",
                        "check that this is the Nano's port and that nothing "
                                + "is wired to D0 or D1, or press its reset button as the writing begins. avrdude said:\n"
                                + said)
                .at(port);
    }

    private static String chip(String port, String output) {
        String signature = SIGNATURE
                .matcher(output)
                .results()
                .map(MatchResult::group)
                .findFirst()
                .orElse("missing");
        return Optional.ofNullable(CHIPS.get(signature))
                .orElseThrow(() -> new InputException(
                                "the chip's signature is " + signature + ", so nothing was written",
                                "use a board with an ATmega328P or ATmega328PB")
                        .at(port));
    }

    private static FirmwareTool.Result avrdude(String port, Bootloader bootloader, String... job)
            throws InterruptedException {
        Stream<String> connect =
                Stream.of("avrdude", "-qq", "-carduino", "-xattempts=2", "-b" + bootloader.baud, "-P" + port);
        return FirmwareTool.run(Stream.concat(connect, Stream.of(job)).toList(), "avrdude");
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
