package qboard.demo;

import java.util.Collections;
import java.util.Set;
import qboard.chess.Squares;
import qboard.referee.Input;
import qboard.referee.ModeContext;
import qboard.referee.Prompt;
import qboard.referee.PushButton;
import qboard.referee.Request;
import qboard.referee.Sender;
import qboard.referee.Show;
import qboard.referee.View;
import qboard.text.InputException;
import qboard.text.Message;

/** Lessons and puzzles, one after another. A press is the screen's, and a hold opens the chooser. */
final class Lesson extends ScreenMode {
    private final LessonContext context;
    private final PushButton button;
    private Screen screen;

    Lesson(LessonContext context, Screen first, long nowMs) {
        super(nowMs);
        this.context = context;
        this.screen = first;
        this.button = new PushButton(context.settings().timers());
    }

    @Override
    public boolean over() {
        return context.left();
    }

    @Override
    void hear(Input input) {
        if (input instanceof Input.Edge edge) {
            screen = Squares.has(context.blind(), edge.square()) ? screen : screen.sensed(edge, nowMs);
        } else if (input instanceof Input.Button edge) {
            button.set(edge);
        } else if (input instanceof Input.Command command) {
            command(command);
        } else {
            if (input instanceof Input.Link) {
                button.reset();
            }
            screen = screen.take(input, nowMs);
        }
    }

    private void command(Input.Command command) {
        // A side of the players' game has no say in a lesson.
        Request request = command.sender() == Sender.OPERATOR ? command.request() : null;
        if (request instanceof Request.Unreadable unreadable) {
            throw unreadable.refusal();
        } else if (request instanceof LessonOrder order) {
            screen = context.screenFor(order, nowMs);
        } else if (request instanceof Request.Change<?> change) {
            context.set(change);
            screen = screen.reconsider(nowMs);
        } else if (request != null && screen instanceof Visit && Visit.plays(request)) {
            screen = screen.take(command, nowMs);
        } else {
            throw InputException.of("lesson.on");
        }
    }

    @Override
    void update() {
        PushButton.Act act = button.poll(nowMs);
        if (act == PushButton.Act.PRESS) {
            screen = screen.pressed(false, nowMs);
        } else if (act == PushButton.Act.HOLD && screen instanceof LessonChooser) {
            button.spend();
            screen = screen.pressed(true, nowMs);
        } else if (act == PushButton.Act.HOLD && screen.look().view().declared() == null) {
            // With a capture declared, a hold is just a slow press.
            button.spend();
            screen = new LessonChooser(context, screen);
        }
        screen = screen.advanceTo(nowMs);
    }

    @Override
    public long nextDeadlineMs() {
        return Math.min(button.nextDeadlineMs(), screen.nextDeadlineMs());
    }

    @Override
    View look() {
        Screen.Look look = screen.look();
        ModeContext shared = context.shared();
        Show.Sign sign = titled(look.sign());
        View.MenuView menu = screen instanceof LessonChooser chooser ? chooser.menu() : null;
        Set<View.Alert> alerts = look.alerts(shared);
        Prompt prompt = look.prompt(sign);
        if (!shared.link().up()) {
            prompt = new Prompt(
                    Prompt.Topic.LINK_LOST,
                    Message.of("prompt.link-lost", shared.link().detail()));
        } else if (menu != null) {
            prompt = new Prompt(Prompt.Topic.MENU, prompt.message());
        }
        LessonView lesson = new LessonView(
                context.current().orElse(null),
                context.next().orElse(null),
                sign,
                context.solved(),
                screen.setsUp(),
                shared.occupied(),
                shared.kept(),
                shared.settings());
        return look.view().in(lesson, menu, Collections.unmodifiableSet(alerts), prompt, false);
    }

    /** An ending's heading says what a press does. Here the lesson keeps its title, and that is said last. */
    private Show.Sign titled(Show.Sign sign) {
        return sign.phase() != Show.Phase.FINALE
                ? sign
                : new Show.Sign(
                        sign.phase(),
                        context.current().orElseThrow().heading(),
                        sign.todo(),
                        Message.sentences(sign.remark(), sign.heading()),
                        sign.lights());
    }
}
