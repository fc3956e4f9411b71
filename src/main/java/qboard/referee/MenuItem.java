package qboard.referee;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import qboard.chess.Squares;
import qboard.text.Message;

/**
 * One entry of the button menu: it gives a command, opens further entries, or, with neither, cancels.
 *
 * @param square where it is lit; {@link Squares#NONE} for its place along the menu's rank
 */
public record MenuItem(Message name, int square, Input.@Nullable Command command, List<MenuItem> children) {
    static final MenuItem CANCEL = new MenuItem(Message.of("menu.cancel"), Squares.NONE, null, List.of());

    public MenuItem(String label, int square, Input.@Nullable Command command, List<MenuItem> children) {
        this(Message.verbatim(label), square, command, children);
    }

    public static MenuItem giving(Message name, Request request) {
        return new MenuItem(name, Squares.NONE, new Input.Command(request), List.of());
    }

    public static MenuItem giving(String label, Input.Action action, String argument) {
        return new MenuItem(label, Squares.NONE, new Input.Command(action, argument), List.of());
    }

    /** Every list of entries opens on "cancel". */
    public static MenuItem opening(Message name, List<MenuItem> entries) {
        return new MenuItem(
                name,
                Squares.NONE,
                null,
                Stream.concat(Stream.of(CANCEL), entries.stream()).toList());
    }

    public static MenuItem opening(String label, List<MenuItem> entries) {
        return opening(Message.verbatim(label), entries);
    }

    /** Asks again before it acts. */
    public static MenuItem confirmed(Message name, Request request) {
        return opening(name, List.of(giving(Message.of("menu.yes"), request)));
    }

    public static MenuItem confirmed(String label, Input.Action action, String argument) {
        return opening(label, List.of(giving("yes", action, argument)));
    }

    /** A word of the commands, such as a setting's name or value, as the menu shows it. */
    public static Message word(String word) {
        return Message.orVerbatim("word." + word, word);
    }

    public String label() {
        return name.text();
    }

    public MenuItem on(int lit) {
        return new MenuItem(name, lit, command, children);
    }
}
