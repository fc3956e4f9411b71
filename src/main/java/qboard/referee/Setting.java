package qboard.referee;

import static qboard.referee.Setting.Place.GAME_SECTION;
import static qboard.referee.Setting.Place.LIGHTS_SECTION;
import static qboard.referee.Setting.Place.MENU;
import static qboard.referee.Setting.Place.PAGE;
import static qboard.referee.Setting.Place.PREFERENCES;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import qboard.board.Lamps;
import qboard.chess.Kind;
import qboard.chess.Squares;
import qboard.game.Computer;
import qboard.game.Seats;
import qboard.game.TimeControl;
import qboard.registry.Registry;
import qboard.text.InputException;
import qboard.text.Language;
import qboard.text.Message;
import qboard.text.Words;

/** One thing that players can set. Its declaration here is all that the config file, menu, page and traces need. */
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

    /** Where a setting appears, beside the {@code set} command, the state and traces. */
    public enum Place {
        /** The config file's {@code [game]}. */
        GAME_SECTION,
        LIGHTS_SECTION,
        /** A change made in play outlasts a restart. */
        PREFERENCES,
        MENU,
        PAGE
    }

    /**
     * Declares a setting outside this class. A line in {@code META-INF/services} registers it. It is asked while this class
     * loads, so it must make the setting then, and not keep it in a constant; {@link #named} finds it afterwards.
     */
    public interface Provider {
        Setting<?> setting();
    }

    private static final List<Setting<?>> DECLARED = new ArrayList<>();

    public static final Setting<Declarations> DECLARATIONS =
            own(choice("declarations", Declarations.OFFICIAL, GAME_SECTION, PREFERENCES, PAGE));
    public static final Setting<Hints> HINTS = own(choice("hints", Hints.ON, GAME_SECTION, PREFERENCES, MENU, PAGE));
    public static final Setting<Identities> IDENTITIES =
            own(choice("identities", Identities.CYCLE, GAME_SECTION, PREFERENCES, MENU, PAGE));
    public static final Setting<Palette> PALETTE =
            own(choice("palette", Palette.STANDARD, LIGHTS_SECTION, PREFERENCES, MENU, PAGE));

    /** Colours that replace the palette's, as 0xRRGGBB. In the config file they have a table of their own. */
    public static final Setting<Map<Kind, Integer>> COLOURS =
            own(new Setting<>("colours", Map.of(), Setting::parseColours, Setting::formatColours, List.of()));

    /** Not a preference: a stand-in for a failed coin must not outlast the evening unnoticed. */
    public static final Setting<Coin> COIN = own(choice("coin", Coin.BOARD, MENU, PAGE));

    public static final Setting<Integer> BRIGHTNESS = own(new Setting<>(
            "brightness",
            60,
            Setting::percent,
            String::valueOf,
            List.of(10, 25, 40, 60, 80, 100),
            LIGHTS_SECTION,
            PREFERENCES,
            MENU,
            PAGE));
    public static final Setting<Optional<TimeControl>> CLOCK = own(new Setting<>(
            "clock",
            Optional.empty(),
            Setting::parseClock,
            Setting::orOff,
            Stream.of("off", "3+2", "5+3", "10+5", "15+10", "30+20")
                    .map(Setting::parseClock)
                    .toList(),
            GAME_SECTION,
            MENU,
            PAGE));
    public static final Setting<Seats> SEATS =
            own(new Setting<>("opponent", Seats.PEOPLE, Seats::stored, Seats::toString, List.of(), GAME_SECTION));
    /** The names under the config file's {@code [engines]}. */
    public static final Setting<List<String>> ENGINES =
            own(new Setting<>("engines", List.of(), Words::split, names -> String.join(" ", names), List.of()));

    public static final Setting<Orientation> ORIENTATION =
            own(choice("orientation", Orientation.USUAL, GAME_SECTION, PREFERENCES, PAGE));

    /** The board's own squares that are not read. The config file has them under {@code [sensors]}. */
    public static final Setting<Long> IGNORE =
            own(new Setting<>("ignore", 0L, Setting::parseSquares, Setting::formatSquares, List.of(), PREFERENCES));

    /** The lights that the virtual board imitates. Not a preference, since it is only for trying them. */
    public static final Setting<Lamps> LAMPS = own(new Setting<>(
            "lamps",
            Lamps.FULL,
            Lamps::parse,
            Lamps::id,
            Stream.of(
                            "squares-rgb",
                            "squares-rgb-750",
                            "squares-mono-200",
                            "squares-mono-750",
                            "corners-rgb-200",
                            "corners-rgb-750",
                            "corners-mono-200",
                            "corners-mono-750",
                            "none")
                    .map(Lamps::parse)
                    .toList(),
            PAGE));

    /** A tag. Whether there are words for it is known only where messages are put into words. */
    public static final Setting<String> LANGUAGE = own(new Setting<>(
            "language", "en", Language::parseTag, tag -> tag, Language.BUILT_IN, GAME_SECTION, PREFERENCES, PAGE));

    /** @deprecated Use {@link #SEATS}, which takes its place in {@link #ALL}. This is the part of it that the built-in computer plays. */
    @Deprecated
    public static final Setting<Optional<Computer>> OPPONENT = new Setting<>(
            "opponent", Optional.empty(), text -> Seats.parse(text).computer(), Setting::orOff, List.of());

    public static final List<Setting<?>> ALL = Stream.concat(
                    DECLARED.stream(),
                    Registry.load(Provider.class).stream()
                            .map(Provider::setting)
                            .map(Objects::requireNonNull))
            .toList();

    private final String name;
    private final T fallback;
    private final Function<String, T> parser;
    private final Function<T, String> formatter;
    private final List<T> offered;
    private final Set<Place> places;

    private Setting(
            String name,
            T fallback,
            Function<String, T> parser,
            Function<T, String> formatter,
            List<T> offered,
            Place... places) {
        this.name = name;
        this.fallback = fallback;
        this.parser = parser;
        this.formatter = formatter;
        this.offered = offered;
        this.places = Set.of(places);
    }

    private static <T> Setting<T> own(Setting<T> setting) {
        DECLARED.add(setting);
        return setting;
    }

    public static <E extends Enum<E>> Setting<E> choice(String name, E fallback, Place... places) {
        Class<E> type = fallback.getDeclaringClass();
        return new Setting<>(
                name,
                fallback,
                text -> Words.choice(type, text.replaceAll("(?i)color", "colour")),
                Words::id,
                List.of(type.getEnumConstants()),
                places);
    }

    /** In alphabetical order. */
    public static List<Setting<?>> in(Place place) {
        return ALL.stream()
                .filter(setting -> setting.places.contains(place))
                .sorted(Comparator.comparing(Setting::name))
                .toList();
    }

    public static Setting<?> named(String name) {
        return ALL.stream()
                .filter(setting -> setting.name.equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> InputException.of(
                        "value.setting",
                        Words.quoted(name),
                        Message.or(ALL.stream().map(Setting::name).toList())));
    }

    public String name() {
        return name;
    }

    public T fallback() {
        return fallback;
    }

    /** The values that the menu and the page list. */
    public List<T> offered() {
        return offered;
    }

    /** Whether it takes any whole number from 1 to 100. */
    public boolean isPercentage() {
        return fallback instanceof Integer;
    }

    public T parse(String text) {
        return parser.apply(text.strip());
    }

    public String format(T value) {
        return formatter.apply(value);
    }

    private static Optional<TimeControl> parseClock(String text) {
        return text.equalsIgnoreCase("off") ? Optional.empty() : Optional.of(TimeControl.parse(text));
    }

    private static String orOff(Optional<?> value) {
        return value.map(String::valueOf).orElse("off");
    }

    private static long parseSquares(String text) {
        if (text.isEmpty()) {
            throw InputException.of("value.example", Words.quoted("set ignore e4"));
        }
        return text.equalsIgnoreCase("off") ? 0 : Squares.parseAll(Words.split(text.replace(',', ' ')));
    }

    private static String formatSquares(long squares) {
        return squares == 0 ? "off" : String.join(",", Squares.names(squares));
    }

    private static int percent(String text) {
        if (!text.matches("100|[1-9][0-9]?")) {
            throw InputException.of("value.brightness", Words.quoted(text));
        }
        return Integer.parseInt(text);
    }

    private static Map<Kind, Integer> parseColours(String text) {
        Map<Kind, Integer> colours = new EnumMap<>(Kind.class);
        for (String pair : Words.split(text)) {
            if (!pair.matches("\\w+=\\p{XDigit}{6}")) {
                throw InputException.of("value.colour", Words.quoted(pair));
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
