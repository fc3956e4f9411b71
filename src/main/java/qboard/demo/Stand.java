package qboard.demo;

import java.util.List;
import java.util.Optional;
import qboard.game.GameRecord;
import qboard.referee.Host;
import qboard.referee.Input;
import qboard.referee.Referee;
import qboard.referee.Settings;
import qboard.referee.Show;
import qboard.referee.View;
import qboard.referee.Wish;
import qboard.text.InputException;
import qboard.text.Words;

/** Hosts ordinary play or demo mode, and passes between them. The players' game waits unchanged during a demo. */
public final class Stand implements Host {
    private final Hall hall;
    private Host current;

    public Stand(GameRecord start, Settings settings, Programme programme) {
        hall = new Hall(start, settings, programme);
        current = switch (programme.opening()) {
            case PLAY -> new Referee(start, settings);
            case SELF_TEST -> new Demo(hall, new SelfTest(hall, 0), 0);
            case ATTRACT -> new Demo(hall, new Attract(hall), 0);
        };
    }

    @Override
    public Optional<String> accept(long atMs, Input input) {
        advanceTo(atMs);
        if (current instanceof Referee && input instanceof Input.Command command && asksForDemo(command)) {
            return command(command, atMs);
        }
        hall.hear(input);
        Optional<String> refusal = current.accept(atMs, input);
        changeOver(atMs);
        return refusal;
    }

    private static boolean asksForDemo(Input.Command command) {
        return command.action() == Input.Action.DEMO && !command.argument().isEmpty();
    }

    /** An order that names something to show begins the demo; any other is carried out behind the game. */
    private Optional<String> command(Input.Command command, long nowMs) {
        try {
            Order order = Order.parse(command.argument());
            if (!order.verb().shows()) {
                hall.carryOut(order);
                return Optional.empty();
            }
            order.check(hall);
        } catch (InputException e) {
            return Optional.of(Words.capitalised(String.valueOf(e.getMessage())) + ".");
        }
        enter(nowMs);
        return current.accept(nowMs, command);
    }

    @Override
    public void advanceTo(long nowMs) {
        for (long due = nextDeadlineMs();
                due <= nowMs && !(view().wish() instanceof Wish.Toss);
                due = nextDeadlineMs()) {
            current.advanceTo(due);
            changeOver(due);
        }
        current.advanceTo(nowMs);
    }

    private void changeOver(long nowMs) {
        if (current instanceof Referee referee && referee.takeDemoWish()) {
            enter(nowMs);
        } else if (current instanceof Demo demo && demo.over()) {
            current = hall.referee(hall.kept(), hall.playersSettings(), nowMs);
        }
    }

    private void enter(long nowMs) {
        hall.keep(view().record().at(nowMs), view().settings());
        if (!view().settings().turned()) {
            hall.leftovers().remember(view());
        }
        current = new Demo(hall, new SelfTest(hall, nowMs), nowMs);
    }

    @Override
    public long nextDeadlineMs() {
        return current.nextDeadlineMs();
    }

    @Override
    public View view() {
        return current.view();
    }

    @Override
    public List<String> traceLines() {
        Show show = view().show();
        Programme.Opening opening = show == null
                ? Programme.Opening.PLAY
                : show.sign().phase() == Show.Phase.SELF_TEST ? Programme.Opening.SELF_TEST : Programme.Opening.ATTRACT;
        return hall.programme(opening).lines();
    }
}
