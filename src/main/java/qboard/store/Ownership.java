package qboard.store;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import qboard.text.InputException;

/** What root writes in a service's folder must become the service's, or it could no longer store its games. */
public final class Ownership {
    private static final String ROOT = "root";
    private static final int DEPTH = 2;

    private Ownership() {}

    /** Lets a command write to a folder that no service holds, and keeps a service from starting meanwhile. */
    public static <T> T borrowing(Path folder, Function<DataFolder, T> work) {
        if (Files.isDirectory(folder) && !Files.isWritable(folder)) {
            throw new InputException("you may not write here", "start its service first, or use sudo")
                    .at(folder.toString());
        }
        try (DataFolder claimed = DataFolder.claim(folder)) {
            return work.apply(claimed);
        } finally {
            giveBack(folder);
        }
    }

    /** Gives root's files in the folder to the folder's owner. For anyone but root there is nothing to do. */
    public static void giveBack(Path folder) {
        if (!ROOT.equals(System.getProperty("user.name")) || !Files.isDirectory(folder)) {
            return;
        }
        try (Stream<Path> files = Files.walk(folder.toRealPath(), DEPTH)) {
            PosixFileAttributes wanted = Files.readAttributes(folder, PosixFileAttributes.class);
            for (Path file : wanted.owner().getName().equals(ROOT) ? List.<Path>of() : files.toList()) {
                PosixFileAttributeView view =
                        Files.getFileAttributeView(file, PosixFileAttributeView.class, NOFOLLOW_LINKS);
                if (view.getOwner().getName().equals(ROOT)) {
                    view.setOwner(wanted.owner());
                    view.setGroup(wanted.group());
                }
            }
        } catch (IOException | UncheckedIOException e) {
            throw new InputException(
                            "some files may still be root's (" + e.getMessage() + ")",
                            "run 'chown -R --reference=" + folder + " " + folder + "'",
                            e)
                    .at(folder.toString());
        }
    }
}
