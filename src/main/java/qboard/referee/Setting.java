package qboard.referee;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import qboard.chess.Kind;
import qboard.game.Computer;
import qboard.game.TimeControl;
import qboard.text.InputException;
import qboard.text.Words;

/** One thing that players can set, by the config file, the menu, the page or a trace. */
public final class Setting<T> {
    /** What an invalid declaration costs: the turn, or nothing. */
    public enum Declarations {
        OFFICIAL,
        LENIENT
    }

    /** Whether a lifted piece's ordinary moves are lit. */
    public enum Hints {
        ON,
        OFF
    }

    /** Whether unsettled pieces show their identities in turn. */
    public enum Identities {
        CYCLE,
        STILL
    }

    /** The set of colours. */
    public enum Palette {
        STANDARD,
        COLOUR_BLIND
    }

    /** Who tosses: the source that the service was started with, the operating system, or a person. */
    public enum Coin {
        BOARD,
        SYSTEM,
        REAL
    }

    /** Where White sits: at rank 1, at rank 8, or at rank 1 with no question asked. */
    public enum Orientation {
        USUAL,
        TURNED,
        FIXED
    }

    public static final Setting<Declarations> DECLARATIONS = choice("declarations", Declarations.OFFICIAL);
    public static final Setting<Hints> HINTS = choice("hints", Hints.ON);
    public static final Setting<Identities> IDENTITIES = choice("identities", Identities.CYCLE);
    public static final Setting<Palette> PALETTE = choice("palette", Palette.STANDARD);
    public static final Setting<Coin> COIN = choice("coin", Coin.BOARD);
    public static final Setting<Orientation> ORIENTATION = choice("orientation", Orientation.USUAL);
    public static final Setting<Integer> BRIGHTNESS =
            new Setting<>("brightness", 60, Setting::percent, String::valueOf);
    public static final Setting<Optional<TimeControl>> CLOCK = optional("clock", TimeControl::parse);
    public static final Setting<Optional<Computer>> OPPONENT = optional("opponent", Computer::parse);

    /** Colours that replace the palette's, as 0xRRGGBB. */
    public static final Setting<Map<Kind, Integer>> COLOURS =
            new Setting<>("colours", Map.of(), Setting::parseColours, Setting::formatColours);

    public static final List<Setting<?>> ALL =
            List.of(DECLARATIONS, HINTS, IDENTITIES, PALETTE, COLOURS, COIN, BRIGHTNESS, CLOCK, OPPONENT, ORIENTATION);

    private final String name;
    private final T fallback;
    private final Function<String, T> parser;
    private final Function<T, String> formatter;

    private Setting(String name, T fallback, Function<String, T> parser, Function<T, String> formatter) {
        this.name = name;
        this.fallback = fallback;
        this.parser = parser;
        this.formatter = formatter;
    }

    public String name() {
        return name;
    }

    public T fallback() {
        return fallback;
    }

    public T parse(String text) {
        return parser.apply(text.strip());
    }

    String format(T value) {
        return formatter.apply(value);
    }

    private static <E extends Enum<E>> Setting<E> choice(String name, E fallback) {
        return new Setting<>(
                name,
                fallback,
                text -> Words.choice(fallback.getDeclaringClass(), text.replaceAll("(?i)color", "colour")),
                Words::id);
    }

    private static <V> Setting<Optional<V>> optional(String name, Function<String, V> parser) {
        return new Setting<>(
                name,
                Optional.empty(),
                text -> text.equalsIgnoreCase("off") ? Optional.empty() : Optional.of(parser.apply(text)),
                value -> value.map(String::valueOf).orElse("off"));
    }

    private static int percent(String text) {
        if (!text.matches("100|[1-9][0-9]?")) {
            throw new InputException(Words.quoted(text) + " is no brightness", "give a percentage from 1 to 100");
        }
        return Integer.parseInt(text);
    }

    private static Map<Kind, Integer> parseColours(String text) {
        Map<Kind, Integer> colours = new EnumMap<>(Kind.class);
        for (String pair : Words.split(text)) {
            if (!pair.matches("\\w+=\\p{XDigit}{6}")) {
                throw new InputException(Words.quoted(pair) + " is no colour", "write it as in king=ff8800");
            }
            int equals = pair.indexOf('=');
            colours.put(
                    Words.choice(Kind.class, pair.substring(0, equals)),
                    Integer.parseInt(pair.substring(equals + 1), 16));
        }
        return Map.copyOf(colours);
    }

    private static String formatColours(Map<Kind, Integer> colours) {
        return Kind.ALL.stream()
                .filter(colours::containsKey)
                .map(kind -> "%s=%06x".formatted(kind.word(), colours.get(kind)))
                .collect(Collectors.joining(" "));
    }
}
