package qboard.demo;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import qboard.referee.Input;
import qboard.referee.Menu;
import qboard.referee.MenuItem;
import qboard.referee.Show;
import qboard.referee.View;
import qboard.text.Message;

/** The menu of lessons and puzzles. It may lie over a lesson, which goes on once it is cancelled or a piece is lifted. */
final class LessonChooser implements Screen {
    /** Beside "cancel". */
    static final int IN_A_RANK = 7;

    private final LessonContext context;
    private final Menu menu;
    private @Nullable Screen behind;

    LessonChooser(LessonContext context, @Nullable Screen behind) {
        this.context = context;
        this.behind = behind;
        this.menu = new Menu(MenuItem.opening(Message.of("lesson.menu"), entries()));
    }

    /** Each entry keeps its square, so that the way to it can be learned. */
    private List<MenuItem> entries() {
        Script next = context.next().orElse(Course.all().get(0));
        List<MenuItem> entries = new ArrayList<>(List.of(
                MenuItem.giving(Message.of("lesson.go-on", label(next)), new LessonOrder(next.name())),
                MenuItem.giving(Message.of("lesson.leave"), LessonOrder.STOP)));
        List<Script> lessons = Course.lessons();
        lessons.stream()
                .map(script -> script.opening().variant())
                .distinct()
                .forEach(variant -> entries.add(listing(
                        variant.label(),
                        lessons.stream()
                                .filter(script -> script.variant() == variant)
                                .toList())));
        List<Script> puzzles = Course.puzzles();
        List<MenuItem> ranks = new ArrayList<>();
        for (int first = 0; first < puzzles.size(); first += IN_A_RANK) {
            int end = Math.min(first + IN_A_RANK, puzzles.size());
            ranks.add(listing(Message.of("lesson.puzzles-from", first + 1, end), puzzles.subList(first, end)));
        }
        if (!ranks.isEmpty()) {
            entries.add(MenuItem.opening(Message.of("lesson.puzzles"), ranks));
        }
        return entries;
    }

    private MenuItem listing(Message name, List<Script> scripts) {
        return MenuItem.opening(
                name,
                scripts.stream()
                        .map(script -> MenuItem.giving(label(script), new LessonOrder(script.name())))
                        .toList());
    }

    /** Puzzles of one kind share their title. */
    private Message label(Script script) {
        Message title = script.puzzle()
                ? Message.of("lesson.numbered", Course.puzzles().indexOf(script) + 1, script.heading())
                : script.heading();
        return context.done(script) ? Message.of("lesson.done", title) : title;
    }

    View.MenuView menu() {
        return menu.view();
    }

    @Override
    public Screen pressed(boolean held, long nowMs) {
        if (!held) {
            menu.step();
            return this;
        }
        Optional<MenuItem> chosen = menu.choose();
        if (chosen.isEmpty()) {
            return this;
        }
        Input.Command command = chosen.get().command();
        if (command != null) {
            return context.screenFor((LessonOrder) command.request(), nowMs);
        }
        if (!menu().path().isEmpty()) {
            return new LessonChooser(context, behind);
        }
        return behind == null ? context.screenFor(LessonOrder.STOP, nowMs) : behind;
    }

    @Override
    public Screen sensed(Input.Edge edge, long nowMs) {
        if (behind == null) {
            return this;
        }
        behind = behind.sensed(edge, nowMs);
        return edge.occupied() ? this : behind;
    }

    @Override
    public Screen take(Input input, long nowMs) {
        behind = behind == null ? null : behind.take(input, nowMs);
        return this;
    }

    @Override
    public Screen reconsider(long nowMs) {
        behind = behind == null ? null : behind.reconsider(nowMs);
        return this;
    }

    @Override
    public Screen advanceTo(long nowMs) {
        behind = behind == null ? null : behind.advanceTo(nowMs);
        return this;
    }

    @Override
    public long nextDeadlineMs() {
        return behind == null ? Long.MAX_VALUE : behind.nextDeadlineMs();
    }

    @Override
    public Look look() {
        View.MenuView open = menu();
        return new Look(
                behind == null
                        ? Views.still(context.shared().kept().game(), context.settings())
                        : behind.look().view(),
                new Show.Sign(
                        Show.Phase.CHOOSE,
                        Message.of("lesson.menu").capitalised(),
                        open.entries().get(open.selected()).name().capitalised(),
                        Message.of("menu.how"),
                        List.of()));
    }
}
