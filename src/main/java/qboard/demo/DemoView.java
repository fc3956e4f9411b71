package qboard.demo;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import qboard.chess.Squares;
import qboard.referee.ModeContext;
import qboard.referee.Prompt;
import qboard.referee.Show;
import qboard.referee.View;
import qboard.text.Message;

/** Makes the view of a demo: a screen's look, under whatever is more pressing. */
final class DemoView {
    private static final List<Integer> EDGE = clockwiseEdge();

    private DemoView() {}

    static View of(
            DemoContext context, Screen.Look look, View.@Nullable MenuView menu, int secondsLeft, boolean quiet) {
        ModeContext shared = context.shared();
        View game = look.view();
        Show.Sign sign = look.sign();
        Set<View.Alert> alerts = look.alerts(shared);
        Prompt.Topic topic = look.prompt(sign).topic();
        List<Message> notes = context.notes();
        if (!shared.link().up()) {
            topic = Prompt.Topic.LINK_LOST;
            notes = Stream.concat(
                            Stream.of(
                                    Message.of("prompt.link-lost", shared.link().detail())),
                            notes.stream())
                    .toList();
            Message detail = sign.phase() == Show.Phase.ATTRACT ? sign.remark() : Message.of("demo.ask");
            sign = saying(sign, Message.of("demo.link-lost"), detail, sign.lights());
        } else if (menu != null) {
            topic = Prompt.Topic.MENU;
            sign = Volunteer.sign(menu);
        } else if (secondsLeft > 0) {
            List<Show.Light> lights = new ArrayList<>(sign.lights());
            lights.add(new Show.Light(Show.Cue.COUNTDOWN, burningDown(secondsLeft)));
            sign = saying(sign, Message.of("demo.still-there"), Message.of("demo.go-on"), lights);
        }
        if (!shared.lights().trouble().isEmpty()) {
            alerts.add(View.Alert.LIGHTS);
        }
        Show show = new Show(
                sign,
                secondsLeft,
                context.day().tosses(),
                shared.occupied(),
                context.day().bypassed(),
                notes,
                shared.kept(),
                shared.settings());
        Prompt prompt = new Prompt(topic, look.prompt(sign).message());
        return game.in(
                show, menu, Collections.unmodifiableSet(alerts), prompt, quiet && alerts.isEmpty() && shared.storing());
    }

    private static Show.Sign saying(Show.Sign sign, Message instruction, Message detail, List<Show.Light> lights) {
        return new Show.Sign(
                sign.phase(),
                sign.heading(),
                instruction,
                detail,
                List.copyOf(lights),
                sign.offers(),
                sign.languages());
    }

    /** A fuse round the edge of the board. */
    private static long burningDown(int secondsLeft) {
        return Squares.setOf(EDGE.stream()
                .mapToInt(square -> square)
                .limit((long) EDGE.size() * secondsLeft / Demo.COUNTDOWN_SECONDS));
    }

    private static List<Integer> clockwiseEdge() {
        List<Integer> edge = new ArrayList<>();
        int square = 0;
        for (int step : new int[] {8, 1, -8, -1}) {
            for (int i = 0; i < 7; i++, square += step) {
                edge.add(square);
            }
        }
        return List.copyOf(edge);
    }
}
