package qboard.trace;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import qboard.chess.Move;
import qboard.chess.Squares;
import qboard.demo.Programme;
import qboard.demo.ProgrammeReader;
import qboard.game.Clocks;
import qboard.game.Ending;
import qboard.game.Game;
import qboard.game.GameRecord;
import qboard.game.TimeControl;
import qboard.game.Toss;
import qboard.game.Variant;
import qboard.hands.Timers;
import qboard.referee.Referee;
import qboard.referee.Setting;
import qboard.referee.Settings;
import qboard.text.InputException;
import qboard.text.Words;

/** The untimed lines that say where a trace starts, both ways. They may come in any order. */
final class TraceHeader {
    private static final List<String> KEYS = List.of(
            "version", "variant", "fen", "moves", "owed", "tossed", "ending", "clocks", "ignore", "timers", "set",
            "demo");
    private static final Set<String> RECURRING = Set.of("moves", "tossed", "ignore", "set", "demo");

    private record Line(int number, String key, String value) {}

    private final String file;
    private final List<Line> lines = new ArrayList<>();

    TraceHeader(String file) {
        this.file = file;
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
        clocks.ifPresent(left -> lines.add("clocks " + left.whiteMs() + " " + left.blackMs()));
        lines.add("ignore " + String.join(" ", Squares.names(settings.ignored())));
        lines.add("timers " + settings.timers());
        Settings inForce = settings.with(Setting.CLOCK, clocks.map(Clocks::control))
                .with(Setting.OPPONENT, Optional.ofNullable(start.computer()));
        Setting.ALL.forEach(setting -> lines.add("set " + setting.name() + " " + inForce.text(setting)));
        return lines.stream().map(line -> Words.printable(line).strip() + "\n").collect(Collectors.joining());
    }

    void add(int number, List<String> words) {
        String key = Words.lower(words.get(0));
        String value = InputLines.rest(words, 1);
        if (!knows(key)) {
            throw new InputException(
                    Words.quoted(words.get(0)) + " begins no line of a trace",
                    "begin with a time in milliseconds, coins, " + Words.list(KEYS, "or"));
        }
        if (!RECURRING.contains(key) && lines.stream().anyMatch(line -> line.key.equals(key))) {
            throw new InputException("'" + key + "' is given twice", "keep one, and one recording to a file");
        }
        if (key.equals("version") && !value.equals(String.valueOf(Trace.VERSION))) {
            throw new InputException(
                    "this qboard reads traces of version " + Trace.VERSION + ", not " + Words.quoted(value),
                    "upgrade it");
        }
        lines.add(new Line(number, key, value));
    }

    Settings settings() {
        Settings settings = fold("timers", Settings.DEFAULT, (so, value) -> so.withTimers(Timers.parse(value)));
        settings = fold(
                "ignore",
                settings,
                (so, value) -> so.withIgnored(so.ignored() | Squares.parseAll(Words.split(value.replace(',', ' ')))));
        return fold("set", settings, Settings::with);
    }

    Programme programme() {
        ProgrammeReader reader = fold("demo", new ProgrammeReader(), ProgrammeReader::add);
        try {
            return reader.programme();
        } catch (InputException e) {
            throw e.at(file);
        }
    }

    GameRecord start(Settings settings) {
        Variant variant = one("variant", Variant::parse)
                .orElseThrow(() -> new InputException("the trace names no variant", "add a line such as 'variant cat'")
                        .at(file, 1));
        Game first = one("fen", fen -> Game.start(variant, fen)).orElseGet(() -> Game.start(variant));
        Game game = fold("moves", first, (so, moves) -> so.play(moves));
        GameRecord fresh = Referee.fresh(game, settings);
        return new GameRecord(
                0,
                game,
                one("owed", game::owed).orElse(null),
                fold(
                        "tossed",
                        List.<Toss>of(),
                        (so, value) -> Stream.concat(so.stream(), Stream.of(toss(value)))
                                .toList()),
                one("ending", Ending::parse).orElse(null),
                one("clocks", value -> clocks(value, settings)).orElse(fresh.clocks()),
                fresh.computer());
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
        if (control.isEmpty() || !value.matches("[0-9]{1,12} [0-9]{1,12}")) {
            throw new InputException("write White's and Black's milliseconds, and add a line such as 'set clock 5+3'");
        }
        List<String> left = Words.split(value);
        return Clocks.stopped(control.get(), Long.parseLong(left.get(0)), Long.parseLong(left.get(1)));
    }

    private <T> Optional<T> one(String key, Function<String, T> parser) {
        return fold(key, Optional.<T>empty(), (none, value) -> Optional.of(parser.apply(value)));
    }

    private <T> T fold(String key, T first, BiFunction<T, String, T> step) {
        T result = first;
        for (Line line : lines) {
            try {
                result = line.key.equals(key) ? step.apply(result, line.value) : result;
            } catch (InputException e) {
                throw e.at(file, line.number);
            }
        }
        return result;
    }
}
