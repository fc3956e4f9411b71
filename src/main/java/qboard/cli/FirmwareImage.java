package qboard.cli;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import qboard.text.InputException;

/** Finds the image to write: the one named, a checkout's, built afresh, or the installed one. */
final class FirmwareImage {
    private static final Path INSTALLED = Path.of("/usr/share/qboard/firmware.hex");

    private FirmwareImage() {}

    static Path find(Optional<Path> named) throws InterruptedException {
        if (named.isPresent()) {
            return checked(named.get());
        }
        String home = System.getProperty("qboard.home");
        if (home != null && Files.exists(Path.of(home, "firmware-protocol", "Makefile"))) {
            return build(Path.of(home));
        }
        if (!Files.exists(INSTALLED)) {
            throw new InputException(
                    INSTALLED + ": no such file", "install qboard again, or name an image with --image");
        }
        return checked(INSTALLED);
    }

    private static Path build(Path checkout) throws InterruptedException {
        Path source = checkout.resolve("firmware-protocol");
        FirmwareTool.Result result = FirmwareTool.run(List.of("make", "--silent", "-C", source.toString()), "make");
        if (!result.succeeded()) {
            throw new InputException(
                    source + ": the firmware could not be built",
                    "it needs `sudo apt install gcc-avr " + "avr-libc`. make said:\n" + result.output());
        }
        return checkout.resolve("target/firmware/firmware.hex");
    }

    private static Path checked(Path image) {
        try (InputStream in = Files.newInputStream(image)) {
            if (in.read() != ':') {
                throw new InputException(image + ": this is not an Intel hex image", "name a .hex file");
            }
            return image;
        } catch (IOException unreadable) {
            throw new InputException(image + ": the image cannot be read", "check the name after --image", unreadable);
        }
    }
}
