package qboard.demo;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import qboard.chess.Squares;
import qboard.referee.Input;
import qboard.referee.MenuDriver;
import qboard.referee.PushButton;
import qboard.referee.Show;
import qboard.referee.View;
import qboard.text.Message;

/**
 * The button in a demo. A visitor can only press it. The volunteer opens the menu by holding it down while making the
 * {@link VolunteerGesture}.
 */
final class Volunteer {
    private static final int MENU_MS = 20_000;

    /** More squares than this amiss is a mess, not a dead sensor. */
    private static final int MAX_SUSPECTS = 4;

    /** What has just been done with the button. */
    enum Deed {
        NOTHING,
        PUSHED,
        PRESSED,
        /** Let go after a long push. */
        HELD,
        GESTURED,
        CHOSE
    }

    private final DemoContext context;
    private final PushButton button;
    private final MenuDriver menu = new MenuDriver(MENU_MS);
    private Input.@Nullable Command choice;

    private VolunteerGesture gesture = new VolunteerGesture();
    private boolean held;

    Volunteer(DemoContext context) {
        this.context = context;
        this.button = new PushButton(context.settings().timers());
    }

    void button(Input.Button edge) {
        button.set(edge);
    }

    void forgetButton() {
        button.reset();
    }

    void spendPress() {
        button.spend();
    }

    void sensed(Input.Edge edge) {
        if (!Squares.has(context.touches().restless(), edge.square())) {
            gesture.sensed(edge);
        }
    }

    Deed poll(long nowMs) {
        boolean wasDown = button.down();
        PushButton.Act act = button.poll(nowMs);
        menu.advanceTo(nowMs);
        if (button.down() && !wasDown) {
            gesture = new VolunteerGesture();
            held = false;
            menu.touched(nowMs);
            return Deed.PUSHED;
        }
        held |= act == PushButton.Act.HOLD;
        if (menu.isOpen()) {
            return steer(act);
        }
        if (button.down() && held && gesture.made()) {
            gesture = new VolunteerGesture();
            button.spend();
            return Deed.GESTURED;
        }
        return act != PushButton.Act.PRESS ? Deed.NOTHING : held ? Deed.HELD : Deed.PRESSED;
    }

    private Deed steer(PushButton.Act act) {
        gesture = new VolunteerGesture();
        if (act == PushButton.Act.HOLD) {
            button.spend();
        }
        choice = menu.take(act).orElse(null);
        return choice == null ? Deed.NOTHING : Deed.CHOSE;
    }

    Optional<Input.Command> takeChoice() {
        Optional<Input.Command> taken = Optional.ofNullable(choice);
        choice = null;
        return taken;
    }

    void openMenu(long suspects, long nowMs) {
        long likely = Long.bitCount(suspects) > MAX_SUSPECTS ? 0 : suspects;
        menu.open(VolunteerMenu.of(likely, context.day().bypassed()), nowMs);
    }

    void closeMenu() {
        menu.close();
    }

    View.@Nullable MenuView menu() {
        return menu.view();
    }

    boolean idle() {
        return !menu.isOpen() && !button.down() && button.nextDeadlineMs() == Long.MAX_VALUE;
    }

    long nextDeadlineMs() {
        return Math.min(button.nextDeadlineMs(), menu.nextDeadlineMs());
    }

    static Show.Sign sign(View.MenuView menu) {
        Message level = menu.path().isEmpty()
                ? VolunteerMenu.NAME
                : menu.path().get(menu.path().size() - 1).name();
        return new Show.Sign(
                Show.Phase.VOLUNTEER,
                level.capitalised(),
                menu.entries().get(menu.selected()).name().capitalised(),
                Message.of("menu.how"),
                List.of());
    }
}
