package qboard.board.pi;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.BufferedReader;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.Channels;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import qboard.testing.Needs;

/** A virtual machine with the kernel and the root that .ci/pi has made. Whatever it writes is thrown away. */
final class Qemu implements AutoCloseable {
    static final Path OUTPUT = Path.of("target/pi");

    /** Whoever connects is behind an FT232R, which is on the guest's USB for as long as they stay. */
    static final Path FTDI = OUTPUT.resolve("ftdi");

    /** Whoever connects is behind the device that the guest's command plug-chessnut makes. */
    static final Path GADGET = OUTPUT.resolve("gadget");

    private static final Path MONITOR = OUTPUT.resolve("monitor");

    private final Process process;
    private final int port;

    Qemu(Arm arm) throws IOException {
        Path cache = Arm.CACHE.resolve("pi");
        Path root = cache.resolve(arm.debian + ".img");
        Needs.that(Files.exists(root) && Files.exists(OUTPUT.resolve("initrd")), "the machine from .ci/pi");
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
        }
        // The small buffer holds a frame for 72 lights, but not for the longest chain.
        String kernelOptions = "console=ttyAMA0 quiet spidev.bufsiz=2048 systemd.wants=shell.service"
                + " systemd.mask=systemd-tmpfiles-clean.timer systemd.default_timeout_start_sec=600";
        List<String> command = List.of(
                "nice",
                "--adjustment=5",
                Needs.program("qemu-system-aarch64").toString(),
                "-machine",
                "virt",
                "-cpu",
                "cortex-a72",
                "-smp",
                "2",
                "-m",
                "1536",
                "-nodefaults",
                "-display",
                "none",
                "-kernel",
                cache.resolve("kernel/vmlinuz").toString(),
                "-initrd",
                OUTPUT.resolve("initrd").toString(),
                "-append",
                kernelOptions,
                "-drive",
                "file=" + root + ",format=raw,if=virtio,snapshot=on",
                "-netdev",
                "user,id=net,restrict=on,hostfwd=tcp:127.0.0.1:" + port + "-:8064",
                "-device",
                "virtio-net-pci,netdev=net,romfile=",
                "-device",
                "virtio-rng-pci",
                "-device",
                "virtio-gpu-pci",
                "-device",
                "virtio-serial-pci",
                "-chardev",
                "stdio,id=shell",
                "-device",
                "virtserialport,chardev=shell,name=shell",
                "-chardev",
                "socket,id=gadget,server=on,wait=off,path=" + GADGET,
                "-device",
                "virtserialport,chardev=gadget,name=gadget",
                "-device",
                "qemu-xhci",
                "-chardev",
                "socket,id=ftdi,server=on,wait=off,path=" + FTDI,
                "-device",
                "usb-serial,chardev=ftdi",
                "-qmp",
                "unix:" + MONITOR + ",server=on,wait=off",
                "-serial",
                "file:" + OUTPUT.resolve(arm.debian + "-console.log"));
        process = new ProcessBuilder(command)
                .redirectError(OUTPUT.resolve("qemu.log").toFile())
                .start();
    }

    /** Call it once. The first command waits for the boot. */
    Shell shell() {
        return new Shell(process);
    }

    boolean isOn() {
        return process.isAlive();
    }

    String url() {
        return "http://127.0.0.1:" + port + "/";
    }

    /** What the display shows. It is kept as a PNG file too. */
    BufferedImage screen(Path png) throws IOException {
        String requests = """
                {"execute": "qmp_capabilities"}
                {"execute": "screendump", "arguments": {"filename": "%s", "format": "png"}, "id": "drawn"}
                """.formatted(png);
        try (SocketChannel monitor = SocketChannel.open(UnixDomainSocketAddress.of(MONITOR))) {
            monitor.write(UTF_8.encode(requests));
            String reply = new BufferedReader(Channels.newReader(monitor, UTF_8))
                    .lines()
                    .filter(answer -> answer.contains("drawn"))
                    .findFirst()
                    .orElseThrow();
            assertThat(reply).doesNotContain("error");
        }
        return ImageIO.read(png.toFile());
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}
