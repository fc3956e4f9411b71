package qboard.store;

import java.text.ParsePosition;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import qboard.chess.Side;
import qboard.game.Clocks;
import qboard.game.Ending;
import qboard.game.GameRecord;
import qboard.text.InputException;
import qboard.text.Words;

/** A stored game's PGN tags, found in any letter case, and what they say of its place and time. */
public record Tags(Map<String, String> values) {
    static final Tags NONE = new Tags(Map.of());

    /** The others follow these in the order of the alphabet. */
    private static final List<String> FIRST = List.of("GameId", "TimeControl", "Termination");

    private static final DateTimeFormatter DATE = DateTimeFormatter.ofPattern("yyyy.MM.dd", Locale.ROOT);
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("HH:mm:ss", Locale.ROOT);
    private static final Pattern KNOWN_DATE = Pattern.compile("(\\d{4})(?:[./-](\\d\\d?)(?:[./-](\\d\\d?))?)?(?!\\d)");

    public Tags {
        Map<String, String> anyCase = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        anyCase.putAll(values);
        values = Collections.unmodifiableMap(anyCase);
    }

    /** What is stored beside a game as it is played, since the board's name and time zone may change later. */
    static Tags noted(String boardName, Instant started, GameRecord record) {
        Map<String, String> tags = new TreeMap<>();
        if (!boardName.isEmpty()) {
            tags.put("Site", boardName);
        }
        tags.put("Date", DATE.format(started.atZone(ZoneId.systemDefault())));
        tags.put("Time", TIME.format(started.atZone(ZoneId.systemDefault())));
        tags.put("UTCDate", DATE.format(started.atZone(ZoneOffset.UTC)));
        tags.put("UTCTime", TIME.format(started.atZone(ZoneOffset.UTC)));
        return new Tags(tags).over(ClockTags.of(record.clocks()));
    }

    /** What follows from the record of a game that was played here. */
    static Tags implied(long id, Instant started, GameRecord record) {
        Map<String, String> tags = new TreeMap<>();
        tags.put("Event", record.game().variant().title());
        tags.put("Date", DATE.format(started.atZone(ZoneId.systemDefault())));
        tags.put("GameId", String.valueOf(id));
        for (Side side : Side.values()) {
            String player = record.players().of(side);
            tags.put(side.title(), player.isEmpty() ? "?" : player);
        }
        Optional.ofNullable(record.clocks())
                .map(Clocks::control)
                .ifPresent(control ->
                        tags.put("TimeControl", control.baseMs() / 1000 + "+" + control.incrementMs() / 1000));
        Ending ending = record.ending();
        tags.put(
                "Termination",
                ending == null ? "unterminated" : ending.cause() == Ending.Cause.TIME ? "time forfeit" : "normal");
        return new Tags(tags);
    }

    /** Reads {@link #format}. */
    static Tags parse(String text) {
        Map<String, String> tags = new TreeMap<>();
        for (String line : text.lines().toList()) {
            String[] parts = line.split(" ", 2);
            if (parts.length < 2 || !parts[0].matches("[\\w+#=:-]+")) {
                throw new InputException(Words.quoted(line) + " is not a tag's name, a space and its value");
            }
            tags.put(parts[0], parts[1]);
        }
        return new Tags(tags);
    }

    /** A line for each, of its name and its value. */
    String format() {
        return values.entrySet().stream()
                .map(tag -> tag.getKey() + " " + Words.printable(tag.getValue()) + "\n")
                .collect(Collectors.joining());
    }

    /** These, and those of the others that these lack. */
    Tags over(Tags others) {
        Map<String, String> both = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        both.putAll(values);
        others.values.forEach(both::putIfAbsent);
        return new Tags(both);
    }

    Map<String, String> inOrder() {
        Map<String, String> rest = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        rest.putAll(values);
        Map<String, String> ordered = new LinkedHashMap<>();
        FIRST.stream().filter(rest::containsKey).forEach(name -> ordered.put(name, rest.remove(name)));
        ordered.putAll(rest);
        return ordered;
    }

    /** Empty if there is no such tag, or it has PGN's mark for what is not known. */
    public String get(String name) {
        String value = values.getOrDefault(name, "").strip();
        return value.equals("?") ? "" : value;
    }

    /** As much of the date as is known: 2018-10-12, 1858-09, 1848 or nothing. */
    public String date() {
        return knownDate("Date").or(() -> knownDate("UTCDate")).orElse("");
    }

    /** When the game began, if there is a time of day. */
    Optional<Instant> start() {
        return moment("UTCDate", "UTCTime", ZoneOffset.UTC).or(() -> moment("Date", "Time", ZoneId.systemDefault()));
    }

    /** Noon of the first day that the date allows, which is that day nearly everywhere. */
    Optional<Instant> roughStart() {
        return day(date() + "-01-01").map(day -> day.atTime(LocalTime.NOON).toInstant(ZoneOffset.UTC));
    }

    private Optional<Instant> moment(String date, String time, ZoneId zone) {
        try {
            return knownDate(date)
                    .flatMap(Tags::day)
                    .map(day ->
                            day.atTime(LocalTime.parse(get(time))).atZone(zone).toInstant());
        } catch (DateTimeException e) {
            return Optional.empty();
        }
    }

    private Optional<String> knownDate(String name) {
        Matcher parts = KNOWN_DATE.matcher(get(name));
        if (!parts.lookingAt()) {
            return Optional.empty();
        }
        String known = parts.group(1);
        for (int group = 2; group <= 3 && parts.group(group) != null; group++) {
            String closer = known + (parts.group(group).length() == 1 ? "-0" : "-") + parts.group(group);
            if (day(closer + "-01").isEmpty()) {
                break;
            }
            known = closer;
        }
        return Optional.of(known);
    }

    /** The day that a text begins with. */
    private static Optional<LocalDate> day(String text) {
        try {
            return Optional.of(LocalDate.from(DateTimeFormatter.ISO_LOCAL_DATE.parse(text, new ParsePosition(0))));
        } catch (DateTimeException e) {
            return Optional.empty();
        }
    }
}
