package qboard.referee;

import java.util.List;
import qboard.game.GameRecord;
import qboard.text.Message;

/**
 * The game waits, with its clocks stopped, while the service has another use for the board. A feature sees the reason
 * in the view, does its job, and gives the {@link Reason#end} command.
 */
public record Waiting(Reason reason, GameRecord kept, Settings keptSettings, long occupied) implements ModeView {
    /** Each is the name of a {@link WaitMode}. */
    public enum Reason {
        DIAG,
        PAIR,
        SHUTDOWN;

        public Input.Command begin() {
            return new Input.Command(new WaitMode.Order(this, false, Message.NONE));
        }

        /** If {@code why} is not empty, the players are told it. */
        public Input.Command end(Message why) {
            return new Input.Command(new WaitMode.Order(this, true, why));
        }

        public Input.Command end(String why) {
            return end(Message.verbatim(why));
        }

        public boolean isShownBy(View view) {
            return view.mode() instanceof Waiting waiting && waiting.reason == this;
        }
    }

    @Override
    public List<Show.Light> cues() {
        return List.of();
    }

    @Override
    public boolean showsGame() {
        return false;
    }
}
