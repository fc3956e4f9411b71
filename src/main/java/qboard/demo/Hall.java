package qboard.demo;

import static qboard.chess.Squares.bit;

import java.util.ArrayList;
import java.util.List;
import qboard.chess.Squares;
import qboard.game.Game;
import qboard.game.GameRecord;
import qboard.referee.Input;
import qboard.referee.Referee;
import qboard.referee.Setting;
import qboard.referee.Settings;
import qboard.referee.Show;
import qboard.text.InputException;
import qboard.text.Words;

/** What the acts of a demo share: the board as last heard, the settings, the scenes and the day's count. */
final class Hall {
    private final Programme programme;
    private final List<Script> scripts;
    private final Touches touches;
    private final Leftovers leftovers;
    private GameRecord kept;
    private Settings settings;
    private Day day;
    private int nextScene;
    private int gamesShown;
    private List<String> faults;
    private long occupied;
    private boolean heard;
    private Input.Link link = new Input.Link(true, "");
    private Input.Storage storage = new Input.Storage("");

    Hall(GameRecord start, Settings settings, Programme programme) {
        this.programme = programme;
        this.scripts = programme.repertoire().scripts();
        this.kept = start;
        this.day = programme.day();
        // A trace that begins in a demo lists the bypassed squares among the ignored ones.
        boolean underWay = programme.opening() == Programme.Opening.ATTRACT;
        this.settings = underWay ? settings.withIgnored(settings.ignored() & ~day.bypassed()) : settings;
        this.nextScene = programme.progress().nextScene() % scripts.size();
        this.gamesShown = programme.progress().gamesShown();
        this.faults = programme.progress().faults();
        this.touches = new Touches(programme.progress().restless());
        this.leftovers = new Leftovers(programme.progress().pieces());
        this.occupied = start.game().state().occupied();
    }

    Programme programme(Programme.Opening opening) {
        Programme.Progress progress =
                new Programme.Progress(nextScene, gamesShown, touches.restless(), leftovers.toString(), faults);
        return new Programme(opening, programme.repertoire(), day, programme.notes(), progress);
    }

    void hear(Input input) {
        if (input instanceof Input.Edge edge) {
            occupied = edge.occupied() ? occupied | bit(edge.square()) : occupied & ~bit(edge.square());
            heard = true;
        } else if (input instanceof Input.Snapshot snapshot) {
            occupied = snapshot.occupied();
            heard = true;
        } else if (input instanceof Input.Link state) {
            link = state;
        } else if (input instanceof Input.Storage state) {
            storage = state;
        }
        if (heard) {
            leftovers.follow(occupied);
        }
    }

    /** A referee that knows all that has been heard from the board. */
    Referee referee(GameRecord start, Settings rules, long nowMs) {
        Referee referee = new Referee(start, rules);
        referee.accept(nowMs, link);
        referee.accept(nowMs, storage);
        if (heard) {
            referee.accept(nowMs, new Input.Snapshot(occupied));
        }
        return referee;
    }

    /** What the sensors read, bounce and all. */
    long occupied() {
        return occupied;
    }

    boolean heard() {
        return heard;
    }

    Input.Link link() {
        return link;
    }

    boolean storing() {
        return storage.trouble().isEmpty();
    }

    Touches touches() {
        return touches;
    }

    Leftovers leftovers() {
        return leftovers;
    }

    /** A light by its colour or, where the palette has other colours, by how it moves. */
    String light(String colour, String motion) {
        return settings.get(Setting.PALETTE) == Setting.Palette.STANDARD ? colour : motion;
    }

    void keep(GameRecord record, Settings inForce) {
        kept = record;
        settings = inForce;
    }

    GameRecord kept() {
        return kept;
    }

    Settings playersSettings() {
        return settings;
    }

    /** Scenes name the board's own squares, and a visitor's first move from the far side is a mistake. */
    Settings settings() {
        return settings.withIgnored(blind()).with(Setting.ORIENTATION, Setting.Orientation.FIXED);
    }

    long blind() {
        return settings.ignored() | day.bypassed();
    }

    void set(String nameAndValue) {
        Settings changed = settings.with(nameAndValue);
        if (!changed.get(Setting.CLOCK).equals(settings.get(Setting.CLOCK))
                || !changed.get(Setting.OPPONENT).equals(settings.get(Setting.OPPONENT))) {
            throw new InputException("each scene sets its own opponent, and has no clock", "leave the demo first");
        }
        settings = changed;
    }

    /** Whether tosses come from the operating system's generator by the volunteer's choice. */
    boolean systemCoin() {
        return settings.get(Setting.COIN) == Setting.Coin.SYSTEM;
    }

    /** Acts on an order that changes the day's record. */
    void carryOut(Order order) {
        if (order.verb() == Order.Verb.RECOUNT) {
            day = new Day("", day.bypassed());
        } else if (order.verb() == Order.Verb.BYPASS) {
            int square = Squares.parse(order.object());
            if (Squares.has(settings.ignored() & ~day.bypassed(), square)) {
                throw new InputException(Squares.name(square) + " is already ignored by the configuration");
            }
            day = new Day(day.tosses(), day.bypassed() ^ bit(square));
        }
    }

    Day day() {
        return day;
    }

    void count(boolean heads) {
        day = day.withToss(heads);
    }

    List<Show.Offer> offers() {
        return programme.repertoire().offers(nextScene);
    }

    Script script(String name) {
        return scripts.stream()
                .filter(script -> script.name().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> new InputException(
                        Words.quoted(name) + " is no scene",
                        "use " + Words.list(scripts.stream().map(Script::name).toList(), "or")));
    }

    Game start(Script script) {
        return script.start(kept.game().variant());
    }

    Script nextScene() {
        return scripts.get(nextScene);
    }

    void suggestAfter(Script script) {
        nextScene = (scripts.indexOf(script) + 1) % scripts.size();
    }

    /** Whoever comes next is offered the first scene. */
    void visitorLeft() {
        nextScene = 0;
    }

    int gamesShown() {
        return gamesShown;
    }

    void gameShown() {
        gamesShown++;
    }

    void tested(List<String> found) {
        faults = List.copyOf(found);
    }

    List<String> notes() {
        List<String> notes = new ArrayList<>(faults);
        long restless = touches.restless() & ~blind();
        if (restless != 0) {
            notes.add("Flickering: " + Phrases.squares(restless) + ". Centre the piece, or bypass the square.");
        }
        if (day.bypassed() != 0) {
            notes.add("Bypassed: " + Phrases.squares(day.bypassed()) + ". A press confirms a move there.");
        }
        notes.addAll(programme.notes());
        return List.copyOf(notes);
    }
}
