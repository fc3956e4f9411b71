package qboard.trace;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import qboard.chess.Move;
import qboard.chess.Squares;
import qboard.game.Clocks;
import qboard.game.Ending;
import qboard.game.Game;
import qboard.game.GameRecord;
import qboard.game.TimeControl;
import qboard.game.Toss;
import qboard.game.Variant;
import qboard.hands.Timers;
import qboard.referee.Input;
import qboard.referee.Mode;
import qboard.referee.Modes;
import qboard.referee.Referee;
import qboard.referee.Setting;
import qboard.referee.Settings;
import qboard.registry.Registry;
import qboard.text.InputException;
import qboard.text.KeyLines;
import qboard.text.Words;

/** The untimed lines that say where a trace starts, both ways. They may come in any order. */
final class TraceHeader {
    private static final List<String> KEYS = Stream.concat(
                    Stream.of(
                            "version", "variant", "fen", "moves", "owed", "tossed", "ending", "clocks", "ignore",
                            "timers", "fitted", "set"),
                    Modes.names().stream())
            .toList();
    private static final Set<String> RECURRING = Set.of("moves", "tossed", "ignore", "set");

    private final String file;
    private final KeyLines lines;

    TraceHeader(String file) {
        this.file = file;
        this.lines = new KeyLines(
                file,
                "trace",
                Trace.VERSION,
                key -> RECURRING.contains(key) || Modes.names().contains(key));
    }

    static boolean knows(String word) {
        return KEYS.contains(Words.lower(word));
    }

    static String write(GameRecord start, Settings settings) {
        List<String> lines = new ArrayList<>(List.of(
                "version " + Trace.VERSION, "variant " + start.game().variant().id()));
        start.game().fen().ifPresent(fen -> lines.add("fen " + fen));
        lines.add("moves " + String.join(" ", start.game().moves()));
        Optional.ofNullable(start.owed()).ifPresent(owed -> lines.add("owed " + owed));
        for (Toss toss : start.tosses()) {
            lines.add("tossed " + toss.side() + " " + toss.capture() + " " + toss.source() + " | " + toss.before());
        }
        Optional.ofNullable(start.ending()).ifPresent(ending -> lines.add("ending " + ending.format()));
        Optional<Clocks> clocks = Optional.ofNullable(start.clocks());
        clocks.ifPresent(left ->
                lines.add("clocks " + left.whiteMs() + " " + left.blackMs() + (left.paused() ? " paused" : "")));

        lines.add("timers " + settings.timers());
        if (!settings.fitted().equals(Input.Fitted.ALL)) {
            lines.add(InputLines.format(settings.fitted()));
        }
        Settings inForce = settings.forGame(start);
        Setting.ALL.forEach(setting -> lines.add("set " + setting.name() + " " + inForce.text(setting)));
        return lines.stream().map(line -> Words.printable(line).strip() + "\n").collect(Collectors.joining());
    }

    void add(int number, List<String> words) {
        if (!knows(words.get(0))) {
            throw new InputException(
                    Words.quoted(words.get(0)) + " begins no line of a trace",
                    "begin with a time in milliseconds, coins, " + Words.list(KEYS, "or"));
        }
        lines.add(KeyLines.Line.of(number, words));
    }

    Settings settings() {
        Settings settings = lines.fold("timers", Settings.DEFAULT, (so, value) -> so.withTimers(Timers.parse(value)));
        settings = lines.fold(
                "ignore",
                settings,
                (so, value) -> so.withIgnored(so.ignored() | Squares.parseAll(Words.split(value.replace(',', ' ')))));
        settings = lines.fold("fitted", settings, (so, value) -> so.withFitted(InputLines.parseFitted(value)));
        return lines.fold("set", settings, Settings::with);
    }

    /** The modes are given their lines here already, so that a fault is told with its place. */
    List<String> modeLines(GameRecord start, Settings settings) {
        List<Mode> modes = Registry.load(Mode.class);
        for (Mode mode : modes) {
            lines.fold(mode.name(), mode, (same, line) -> {
                same.restore(line);
                return same;
            });
        }
        try {
            return new Modes(start, settings, modes).traceLines();
        } catch (InputException e) {
            throw e.at(file);
        }
    }

    GameRecord start(Settings settings) {
        Variant variant = lines.one("variant", Variant::parse).orElseThrow(() -> lines.lacks("variant", "cat"));
        Game first = lines.one("fen", fen -> Game.start(variant, fen)).orElseGet(() -> Game.start(variant));
        Game game = lines.fold("moves", first, (so, moves) -> so.play(moves));
        GameRecord fresh = Referee.fresh(game, settings);
        return new GameRecord(
                0,
                fresh.seats(),
                game,
                lines.one("owed", game::owed).orElse(null),
                lines.fold(
                        "tossed",
                        List.<Toss>of(),
                        (so, value) -> Stream.concat(so.stream(), Stream.of(toss(value)))
                                .toList()),
                lines.one("ending", Ending::parse).orElse(null),
                lines.one("clocks", value -> clocks(value, settings)).orElse(fresh.clocks()));
    }

    private static Toss toss(String value) {
        Matcher parts = Pattern.compile("(?i)(heads|tails) (\\w\\d)(\\w\\d) ([^|]*)\\|(.*)")
                .matcher(value);
        if (!parts.matches()) {
            throw new InputException("write an earlier toss as in 'tossed heads e4d5 system | e2e4 d7d5'");
        }
        Move capture = new Move(Squares.parse(parts.group(2)), Squares.parse(parts.group(3)));
        return new Toss(
                Words.lower(parts.group(5).strip()),
                capture,
                parts.group(1).equalsIgnoreCase("heads"),
                parts.group(4).strip());
    }

    private static Clocks clocks(String value, Settings settings) {
        Optional<TimeControl> control = settings.get(Setting.CLOCK);
        if (control.isEmpty() || !value.matches("(?i)[0-9]{1,12} [0-9]{1,12}( paused)?")) {
            throw new InputException("write White's and Black's milliseconds, and add a line such as 'set clock 5+3'");
        }
        List<String> left = Words.split(value);
        return Clocks.stopped(control.get(), Long.parseLong(left.get(0)), Long.parseLong(left.get(1)))
                .withPause(left.size() > 2);
    }
}
