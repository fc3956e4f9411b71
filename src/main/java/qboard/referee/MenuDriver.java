package qboard.referee;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Works a menu by the button, in any mode: presses step, a hold chooses, and silence closes it. */
public final class MenuDriver {
    private final long patienceMs;
    private @Nullable Menu menu;
    private long untilMs;

    public MenuDriver(long patienceMs) {
        this.patienceMs = patienceMs;
    }

    public void open(MenuItem root, long nowMs) {
        menu = new Menu(root);
        touched(nowMs);
    }

    public void close() {
        menu = null;
    }

    public boolean isOpen() {
        return menu != null;
    }

    public void touched(long nowMs) {
        untilMs = nowMs + patienceMs;
    }

    /** Gives the command, if this chooses one. */
    public Optional<Input.Command> take(PushButton.Act act) {
        if (menu != null && act == PushButton.Act.PRESS) {
            menu.step();
        } else if (menu != null && act == PushButton.Act.HOLD) {
            Optional<MenuItem> chosen = menu.choose();
            chosen.ifPresent(item -> close());
            return chosen.map(MenuItem::command);
        }
        return Optional.empty();
    }

    public void advanceTo(long nowMs) {
        menu = nowMs < untilMs ? menu : null;
    }

    public long nextDeadlineMs() {
        return menu == null ? Long.MAX_VALUE : untilMs;
    }

    public View.@Nullable MenuView view() {
        return menu == null ? null : menu.view();
    }

    Optional<Prompt> prompt() {
        return Optional.ofNullable(menu).map(Menu::prompt);
    }
}
