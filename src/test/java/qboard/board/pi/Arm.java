package qboard.board.pi;

import java.nio.file.Path;

/** The two kinds of Raspberry Pi OS, with the names that Debian, qemu and gcc have for them. */
enum Arm {
    BITS_64("arm64", "qemu-aarch64", "cortex-a72", "aarch64-linux-gnu-gcc"),
    BITS_32("armhf", "qemu-arm", "cortex-a7", "arm-linux-gnueabihf-gcc");

    /** Where the scripts under .ci keep what they fetch. */
    static final Path CACHE =
            Path.of(System.getenv().getOrDefault("XDG_CACHE_HOME", System.getenv("HOME") + "/.cache"), "qboard");

    final String debian;
    final String qemu;
    final String cpu;
    final String gcc;

    Arm(String debian, String qemu, String cpu, String gcc) {
        this.debian = debian;
        this.qemu = qemu;
        this.cpu = cpu;
        this.gcc = gcc;
    }
}
