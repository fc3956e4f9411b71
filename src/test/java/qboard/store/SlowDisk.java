package qboard.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import qboard.testing.Needs;
import qboard.testing.Programs;

/** Runs a service over slow-disk.c, and afterwards does to the log what a power cut could have done. */
final class SlowDisk {
    private static final Path SOURCE = Path.of("src/test/resources/qboard/store/slow-disk.c");

    /** What becomes of the bytes that were written but not yet synced. */
    enum Fate {
        KEPT,
        CUT_OFF,
        GARBLED
    }

    private final Path library;
    private final Path log;
    private final Path mark;

    SlowDisk(Path scratch, Path data) throws IOException {
        Needs.that(Files.isDirectory(Path.of("/proc/self/fd")), "Linux");
        Needs.that(Files.exists(Path.of("/usr/include/stdio.h")), "the package libc6-dev");
        library = scratch.resolve("slow-disk.so");
        log = data.resolve("games.db-wal");
        mark = data.resolve("games.db-wal.unsynced");
        List<String> cc = new ArrayList<>(List.of(Needs.program("cc").toString(), "-shared", "-fPIC", "-O1"));
        cc.addAll(List.of("-Wall", "-Wextra", "-Werror", "-o", library.toString(), SOURCE.toString()));
        Programs.run(new ProcessBuilder(cc), "");
    }

    List<String> under(List<String> command) {
        return Stream.concat(Stream.of("env", "LD_PRELOAD=" + library), command.stream())
                .toList();
    }

    boolean hasUnsyncedBytes() {
        return Files.isSymbolicLink(mark);
    }

    /** Where nothing is unsynced, a garbled log still gains a tail of rubbish, as from a write that had just begun. */
    void settle(Fate fate, Random random) throws IOException {
        if (fate == Fate.KEPT) {
            return;
        }
        byte[] bytes = Files.readAllBytes(log);
        int synced = hasUnsyncedBytes()
                ? Math.min(
                        bytes.length,
                        Integer.parseInt(Files.readSymbolicLink(mark).toString()))
                : bytes.length;
        int from = synced + random.nextInt(Math.max(1, bytes.length - synced));
        byte[] left = Arrays.copyOf(bytes, fate == Fate.CUT_OFF ? from : bytes.length + random.nextInt(10_000));
        for (int at = from; at < left.length; at += 1 + random.nextInt(200)) {
            left[at] ^= (byte) (1 + random.nextInt(255));
        }
        Files.write(log, left);
        Files.deleteIfExists(mark);
    }
}
