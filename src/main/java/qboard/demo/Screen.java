package qboard.demo;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import qboard.referee.Input;
import qboard.referee.ModeContext;
import qboard.referee.Prompt;
import qboard.referee.Show;
import qboard.referee.View;
import qboard.text.Message;

/** One thing that the stand or a lesson does. Each event gives the screen to go on with, which is most often the same. */
interface Screen {
    /** The game as the screen shows it, and the words that go with it. */
    record Look(View view, Show.Sign sign) {
        /** The game's and the link's. No scene is stored, and a press that does nothing is no fault of a child's. */
        Set<View.Alert> alerts(ModeContext shared) {
            Set<View.Alert> alerts = EnumSet.noneOf(View.Alert.class);
            alerts.addAll(view.alerts());
            alerts.removeAll(List.of(View.Alert.NOT_STORED, View.Alert.REFUSED));
            if (!shared.link().up()) {
                alerts.add(View.Alert.LINK_LOST);
            }
            return alerts;
        }

        /** A sign's words, under the game's topic. */
        Prompt prompt(Show.Sign said) {
            Prompt.Topic topic = view.prompt().topic();
            return new Prompt(
                    topic == Prompt.Topic.REFUSED ? Prompt.Topic.DEMO : topic,
                    Message.sentences(said.todo().closed(), said.remark()));
        }
    }

    /** Someone has touched a piece or pushed the button down. */
    default Screen touched(long nowMs) {
        return this;
    }

    /** A square's sensor has changed, free of bounce. */
    default Screen sensed(Input.Edge edge, long nowMs) {
        return this;
    }

    /** The button was let go; {@code held} if it had been down for long. */
    default Screen pressed(boolean held, long nowMs) {
        return this;
    }

    /** Any other input: the board's state, or the answer to a wish. */
    default Screen take(Input input, long nowMs) {
        return this;
    }

    /** The settings or the bypassed squares have changed. */
    default Screen reconsider(long nowMs) {
        return this;
    }

    /** The squares that hold things up, and so may have a dead sensor. */
    default long suspects() {
        return 0;
    }

    /** Whether it is leading the pieces to the position shown, as a virtual board's may go by themselves. */
    default boolean setsUp() {
        return false;
    }

    /** Does whatever is due. */
    Screen advanceTo(long nowMs);

    long nextDeadlineMs();

    Look look();
}
