package qboard.board;

import static java.nio.file.attribute.PosixFilePermission.GROUP_READ;
import static java.nio.file.attribute.PosixFilePermission.GROUP_WRITE;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributes;
import java.util.List;
import qboard.text.InputException;

/** Why a device that is there may not be opened. Each cause has a remedy that does nothing for the others. */
public final class Denials {
    private static final String SERVICE_USER = "qboard";

    private Denials() {}

    /** EPERM: no owner or mode gives it, only the device policy of a unit or a container. */
    public static InputException byPolicy(Path device, boolean write) {
        return new InputException(
                "the device policy of the service denies " + device,
                "run 'sudo systemctl edit qboard', add 'DeviceAllow=" + (isHidraw(device) ? "char-hidraw" : device)
                        + (write ? " rw" : " r") + "' under [Service], and restart it");
    }

    /** EACCES. */
    public static InputException byOwnership(Path device, boolean write, String usualGroup) {
        String user = System.getProperty("user.name");
        PosixFileAttributes file;
        try {
            file = Files.readAttributes(device, PosixFileAttributes.class);
        } catch (IOException e) {
            return new InputException(
                    "the user " + user + " may not reach " + device, "see its folders with 'namei -l " + device + "'");
        }
        String group = file.group().getName();
        if (group.equals("root") || !file.permissions().contains(write ? GROUP_WRITE : GROUP_READ)) {
            return new InputException(
                    "only " + file.owner().getName() + " may use " + device,
                    "put the line " + udevMatch(device) + ", GROUP=\"" + usualGroup + "\", MODE=\""
                            + (write ? "0660" : "0440") + "\" in /etc/udev/rules.d/99-qboard.rules, and reboot");
        }
        String again = user.equals(SERVICE_USER) ? "run 'sudo systemctl restart qboard'" : "log out and in again";
        return isMember(user, group)
                ? new InputException(
                        "the user " + user + " joined the group " + group + " too late to use " + device, again)
                : new InputException(
                        "the user " + user + " is not in the group " + group + ", which may use " + device,
                        "run 'sudo adduser " + user + " " + group + "', then " + again);
    }

    private static String udevMatch(Path device) {
        String name = String.valueOf(device.getFileName());
        return isHidraw(device)
                ? "SUBSYSTEM==\"hidraw\", ATTRS{idVendor}==\"2d80\""
                : "KERNEL==\"" + (name.equals("hwrng") ? "hw_random" : name) + "\"";
    }

    /** It is a Chessnut board's. Its number may be a keyboard's tomorrow, so no remedy goes by that. */
    private static boolean isHidraw(Path device) {
        return String.valueOf(device.getFileName()).startsWith("hidraw");
    }

    private static boolean isMember(String user, String group) {
        try {
            return Files.readAllLines(Path.of("/etc/group"), StandardCharsets.ISO_8859_1).stream()
                    .map(line -> line.split(":", -1))
                    .anyMatch(fields -> fields.length == 4
                            && fields[0].equals(group)
                            && List.of(fields[3].split(",")).contains(user));
        } catch (IOException unreadable) {
            return false;
        }
    }
}
