package qboard.diag.host;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import qboard.text.Words;

/** The computer that the board is wired to, as its files show it. */
public record Machine(Path root, String user) {
    public static Machine system() {
        return new Machine(Path.of("/"), System.getProperty("user.name"));
    }

    /** A device file that a board needs. */
    public record Need(String path, String group, String cause, String remedy) {}

    /** Other processes that have the file open or locked. Locks show even those of other users. */
    public List<Long> holders(String path) {
        try {
            Path device = file(path).toRealPath();
            long disk = (Long) Files.getAttribute(device, "unix:dev");
            String id = "%02x:%02x:%s"
                    .formatted(
                            disk >> 8 & 0xFFF,
                            (disk & 0xFF) | (disk >> 12 & 0xFFF00),
                            Files.getAttribute(device, "unix:ino"));
            List<Long> locking = read("/proc/locks")
                    .lines()
                    .map(Words::split)
                    .filter(words -> words.indexOf(id) > 0)
                    .map(words -> words.get(words.indexOf(id) - 1))
                    .filter(pid -> pid.matches("\\d+"))
                    .map(Long::valueOf)
                    .filter(Machine::isOther)
                    .toList();
            return !locking.isEmpty()
                    ? locking
                    : processes()
                            .filter(pid -> hasOpen(pid, device) && !providesTerminals(pid))
                            .toList();
        } catch (IOException | UnsupportedOperationException | java.nio.file.InvalidPathException unknowable) {
            return List.of();
        }
    }

    /** The installed service runs as another user, so its open files cannot be seen. */
    public Optional<Long> installedService() {
        return processes().filter(this::isInstalledService).findFirst();
    }

    public boolean isInstalledService(long pid) {
        return read("/proc/" + pid + "/cgroup").contains("/qboard.service");
    }

    public String program(long pid) {
        return read("/proc/" + pid + "/cmdline").contains("qboard.jar")
                ? "qboard"
                : read("/proc/" + pid + "/comm").strip();
    }

    private Stream<Long> processes() {
        return list("/proc")
                .map(path -> path.substring("/proc/".length()))
                .filter(name -> name.matches("\\d+"))
                .map(Long::valueOf)
                .filter(Machine::isOther);
    }

    private static boolean isOther(long pid) {
        return pid != ProcessHandle.current().pid();
    }

    /** What stands behind a pseudo-terminal, such as the emulator, keeps both its ends open. */
    private boolean providesTerminals(long pid) {
        return hasOpen(pid, file("/dev/ptmx")) || hasOpen(pid, file("/dev/pts/ptmx"));
    }

    private boolean hasOpen(long pid, Path device) {
        return list("/proc/" + pid + "/fd").anyMatch(link -> leadsTo(link, device));
    }

    private boolean leadsTo(String link, Path device) {
        try {
            return Files.readSymbolicLink(file(link)).equals(device);
        } catch (IOException closedMeanwhile) {
            return false;
        }
    }

    public Path file(String path) {
        return path.startsWith("/") ? root.resolve(path.substring(1)) : Path.of(path);
    }

    /** Empty if it cannot be read. */
    public String read(String path) {
        try {
            return Files.readString(file(path), StandardCharsets.ISO_8859_1);
        } catch (IOException absent) {
            return "";
        }
    }

    public Stream<String> list(String folder) {
        String[] names = file(folder).toFile().list();
        return names == null ? Stream.empty() : Stream.of(names).map(name -> folder + "/" + name);
    }
}
