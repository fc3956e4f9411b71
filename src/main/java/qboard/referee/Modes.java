package qboard.referee;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import qboard.game.GameRecord;
import qboard.registry.Registry;
import qboard.text.InputException;
import qboard.text.Message;

/** Passes the board between play and the other modes. */
public class Modes implements RunningMode {
    /** Only asked for their names and to read commands. */
    static final List<Mode> REGISTERED = Registry.load(Mode.class);

    private final ModeContext context;
    private final Map<String, Mode> modes = new LinkedHashMap<>();
    private RunningMode current;
    private @Nullable RunningMode interrupted;
    private boolean interrupting;

    /** {@code prepared} take the place of the registered modes of their names. */
    public Modes(GameRecord start, Settings settings, List<Mode> prepared) {
        context = new ModeContext(start, settings);
        Stream.concat(Registry.load(Mode.class).stream(), prepared.stream())
                .forEach(mode -> modes.put(mode.name(), mode));
        List<RunningMode> opened = modes.values().stream()
                .flatMap(mode -> mode.open(context).stream())
                .toList();
        current = opened.isEmpty() ? new Referee(start, settings) : opened.get(0);
    }

    public static List<String> names() {
        return REGISTERED.stream().map(Mode::name).toList();
    }

    @Override
    public Optional<InputException> take(long atMs, Input input) {
        advanceTo(atMs);
        if (input instanceof Input.Command command
                && command.sender() == Sender.OPERATOR
                && mayAsk(modes.get(command.verb()))) {
            return command.request() instanceof Request.Unreadable unreadable
                    ? Optional.of(unreadable.refusal())
                    : ask((Request.ForMode) command.request(), atMs);
        }
        context.hear(input);
        modes.values().forEach(Mode::heard);
        Optional<InputException> refusal = current.take(atMs, input);
        changeOver(atMs);
        return refusal;
    }

    private boolean mayAsk(@Nullable Mode mode) {
        return mode != null && (current instanceof Referee || (mode.interrupts() && !interrupting));
    }

    private Optional<InputException> ask(Request.ForMode request, long nowMs) {
        Mode mode = Objects.requireNonNull(modes.get(request.mode()));
        boolean playing = current instanceof Referee;
        try {
            if (playing) {
                Optional<Request> instead = mode.inPlay(request, view().settings());
                if (instead.isPresent()) {
                    return current.take(nowMs, new Input.Command(instead.get()));
                }
                context.keep(view(), nowMs);
            }
            mode.ask(request, context, nowMs).ifPresent(next -> {
                interrupted = playing ? null : current;
                interrupting = mode.interrupts();
                current = next;
            });
            return Optional.empty();
        } catch (InputException e) {
            return Optional.of(e);
        }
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
        if (current instanceof Referee play) {
            play.takeModeRequest().ifPresent(request -> ask(request, nowMs));
        } else if (current.over()) {
            Message parting = current.parting();
            current = interrupted == null
                    ? context.referee(context.kept(), context.settings(), nowMs)
                    : resumed(interrupted, nowMs);
            interrupted = null;
            interrupting = false;
            if (!parting.equals(Message.NONE)) {
                current.take(nowMs, new Input.Command(new Request.Unreadable(parting), Sender.OPERATOR, ""));
            }
        }
    }

    /** It has heard nothing from the board meanwhile. */
    private RunningMode resumed(RunningMode mode, long nowMs) {
        Stream.of(context.link(), context.lights(), new Input.Snapshot(context.occupied()))
                .forEach(news -> mode.take(nowMs, news));
        return mode;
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
        return modes.values().stream()
                .flatMap(mode -> mode.traceLines().stream().map(line -> mode.name() + " " + line))
                .toList();
    }
}
