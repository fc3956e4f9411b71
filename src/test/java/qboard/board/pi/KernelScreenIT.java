package qboard.board.pi;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import qboard.board.pi.Guest.Model;
import qboard.testing.Await;

/** qboard-screen fills the display of the virtual machine. */
class KernelScreenIT {
    /** As board.css has them. */
    private static final int LIGHT_SQUARE = 0x4b5161;

    private static final int DARK_SQUARE = 0x2b2f3b;
    private static final int WHITE_PIECE = 0xf8f1e1;

    private final Guest pi;

    KernelScreenIT() throws IOException {
        pi = Guest.of(Arm.BITS_64);
    }

    @Test
    void withoutXwaylandItSaysWhatToInstall() {
        assertThat(pi.run("mv /usr/bin/Xwayland /run; /usr/lib/qboard/screen; echo $?; mv /run/Xwayland /usr/bin"))
                .contains("sudo apt install", "xwayland")
                .endsWith("2");
    }

    @Test
    void itDrawsTheBoard() {
        pi.become(Model.PI_4, Guest.EXPANDERS, "");
        try (var unused = pi.start()) {
            pi.run("systemctl start qboard-screen");
            Await.until("the board on the screen", this::showsBoard);
        } catch (AssertionError e) {
            throw new AssertionError(pi.run("journalctl --identifier qboard-screen"), e);
        } finally {
            pi.run("systemctl stop qboard-screen");
        }
    }

    private boolean showsBoard() {
        pi.run("sleep 5");
        try {
            BufferedImage screen = pi.qemu().screen(Qemu.OUTPUT.resolve("screen.png"));
            // The pieces come only once the page has heard from the service. The words are in the other half.
            return share(screen, LIGHT_SQUARE) > 0.05
                    && share(screen, DARK_SQUARE) > 0.05
                    && share(screen.getSubimage(0, 0, screen.getWidth() / 2, screen.getHeight()), WHITE_PIECE) > 0.005;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static double share(BufferedImage image, int rgb) {
        int[] pixels = image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
        return Arrays.stream(pixels).filter(pixel -> (pixel & 0xFFFFFF) == rgb).count() / (double) pixels.length;
    }
}
