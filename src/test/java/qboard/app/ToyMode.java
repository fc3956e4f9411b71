package qboard.app;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import qboard.chess.Squares;
import qboard.game.GameRecord;
import qboard.referee.Input;
import qboard.referee.Mode;
import qboard.referee.ModeContext;
import qboard.referee.ModeView;
import qboard.referee.Prompt;
import qboard.referee.Request;
import qboard.referee.RunningMode;
import qboard.referee.Settings;
import qboard.referee.Show;
import qboard.referee.View;
import qboard.text.InputException;

/** Lights one square until it is told to go off, and remembers which. */
public final class ToyMode implements Mode {
    private record Switch(String mode, String argument) implements Request.ForMode {}

    private record Lit(GameRecord kept, Settings keptSettings, long occupied, List<Show.Light> cues, boolean showsGame)
            implements ModeView {}

    private String square = "a1";

    @Override
    public String name() {
        return "lamp";
    }

    @Override
    public Request.ForMode read(String argument) {
        return new Switch(name(), argument);
    }

    @Override
    public List<String> traceLines() {
        return List.of(square);
    }

    @Override
    public void restore(String line) {
        square = line;
    }

    @Override
    public Optional<RunningMode> ask(Request.ForMode request, ModeContext context, long nowMs) {
        square = request.argument().isEmpty() ? square : Squares.name(Squares.parse(request.argument()));
        Show.Light light = new Show.Light(Show.Cue.SUGGESTED, Squares.bit(Squares.parse(square)));
        Lit lit = new Lit(context.kept(), context.settings(), context.occupied(), List.of(light), false);
        View view = context.lastPlay()
                .orElseThrow()
                .in(lit, null, Set.of(), new Prompt(Prompt.Topic.DEMO, "A lamp."), false);
        return Optional.of(new RunningMode() {
            private boolean off;

            @Override
            public Optional<InputException> take(long atMs, Input input) {
                off |= input instanceof Input.Command command
                        && command.request().equals(read("off"));
                return Optional.empty();
            }

            @Override
            public boolean over() {
                return off;
            }

            @Override
            public void advanceTo(long untilMs) {}

            @Override
            public long nextDeadlineMs() {
                return Long.MAX_VALUE;
            }

            @Override
            public View view() {
                return view;
            }
        });
    }
}
