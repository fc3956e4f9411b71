package qboard.demo;

import static qboard.chess.Squares.bit;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import qboard.chess.Squares;
import qboard.referee.ModeContext;
import qboard.referee.Request;
import qboard.referee.Setting;
import qboard.referee.Settings;
import qboard.referee.Show;
import qboard.text.InputException;
import qboard.text.Message;
import qboard.text.Words;

/** What the screens of a demo share: the volunteer's settings, the scenes and the day's count. */
final class DemoContext extends SceneContext {
    /** They may have to show two squares one after the other. */
    private static final int FEW_LIGHTS_LAG_MS = 1_000;

    private static final int ENDING_MS = 20_000;

    private final Programme programme;
    private final List<Script> scripts;
    private final Touches touches;

    private Request.@Nullable Change<?> forVisit;
    private Day day;
    private int nextScene;
    private int gamesShown;
    private List<Message> faults;

    DemoContext(ModeContext shared, Programme programme, List<Request.Change<?>> changed) {
        super(shared, new KnownPieces(programme.progress().pieces()));
        this.programme = programme;
        this.scripts = programme.repertoire().scripts();
        this.day = programme.day();
        // A trace that begins in a demo may list the bypassed squares among the ignored ones.
        if (programme.opening() == Programme.Opening.ATTRACT) {
            shared.readAgain(day.bypassed());
        }
        this.nextScene = programme.progress().nextScene() % scripts.size();
        this.gamesShown = programme.progress().gamesShown();
        this.faults =
                programme.progress().faults().stream().map(Message::verbatim).toList();
        this.touches = new Touches(programme.progress().restless());
        changed.forEach(this::change);
    }

    Programme programme(Programme.Opening opening) {
        Programme.Progress progress = new Programme.Progress(
                nextScene,
                gamesShown,
                touches.restless(),
                knownPieces().toString(),
                faults.stream().map(Message::text).toList());
        return new Programme(opening, programme.repertoire(), day, progress, programme.warnings());
    }

    @Override
    void begin() {
        super.begin();
        endVisit();
    }

    Touches touches() {
        return touches;
    }

    /** How much longer a picture must stand to be seen on this board. */
    int lagMs() {
        return settings().lamps().frameMs() + (fewLights() ? FEW_LIGHTS_LAG_MS : 0);
    }

    @Override
    Settings settings() {
        return forVisit == null ? standSettings() : forVisit.applyTo(standSettings());
    }

    Settings standSettings() {
        return super.settings();
    }

    @Override
    long blind() {
        return shared().settings().ignored() | day.bypassed();
    }

    /** For this demo only. */
    void set(Request.Change<?> change) {
        change.check(shared().settings());
        boolean ofTheGame = change.setting() == Setting.CLOCK || change.setting() == Setting.SEATS;
        if (ofTheGame && !change.value().equals(shared().settings().get(change.setting()))) {
            throw InputException.of("demo.own-opponent");
        }
        if (change.setting() == Setting.IGNORE) {
            throw InputException.of("demo.bypasses");
        }
        if (change.setting() == Setting.ORIENTATION) {
            throw InputException.of("demo.never-turned");
        }
        change(change);
        if (forVisit != null && forVisit.setting() == change.setting()) {
            endVisit();
        }
    }

    /** A visitor's own choice, which holds until {@link #endVisit}. */
    void setForVisit(Request.Change<?> change) {
        forVisit = change;
    }

    void endVisit() {
        forVisit = null;
    }

    /** Whether tosses come from the operating system's generator by the volunteer's choice. */
    boolean systemCoin() {
        return settings().get(Setting.COIN) == Setting.Coin.SYSTEM;
    }

    /** Acts on an order that changes the day's record. */
    void carryOut(Order order) {
        if (order.verb() == Order.Verb.RECOUNT) {
            day = new Day("", day.bypassed());
        } else if (order.verb() == Order.Verb.BYPASS) {
            int square = Squares.parse(order.object());
            if (Squares.has(shared().settings().ignored() & ~day.bypassed(), square)) {
                throw InputException.of("demo.ignored", Squares.name(square));
            }
            day = new Day(day.tosses(), day.bypassed() ^ bit(square));
        }
    }

    Day day() {
        return day;
    }

    @Override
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
                .orElseThrow(() -> InputException.of(
                        "demo.no-scene",
                        Words.quoted(name),
                        Message.or(scripts.stream().map(Script::name).toList())));
    }

    Script nextScene() {
        return scripts.get(nextScene);
    }

    @Override
    void chosen(Script script) {
        nextScene = (scripts.indexOf(script) + 1) % scripts.size();
    }

    @Override
    void moved() {
        touches.forgetCounts();
    }

    @Override
    Screen chooser() {
        return new Lobby(this);
    }

    @Override
    Sequel ended(Script script, boolean met) {
        return new Sequel(Message.of("closing.more"), nowMs -> chooser(), ENDING_MS);
    }

    @Override
    Message coinAdvice() {
        return Message.of("coach.coin-failed");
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

    void tested(List<Message> found) {
        faults = List.copyOf(found);
    }

    List<Message> notes() {
        List<Message> notes = new ArrayList<>(faults);
        if (!shared().lights().trouble().isEmpty()) {
            notes.add(
                    Message.of("prompt.no-lights", shared().lights().trouble()).closed());
        }
        long restless = touches.restless() & ~blind();
        if (restless != 0) {
            notes.add(Message.of("demo.flickering", Phrases.squares(restless)));
        }
        if (day.bypassed() != 0) {
            notes.add(Message.of("demo.bypassed", Phrases.squares(day.bypassed())));
        }
        notes.addAll(programme.warnings());
        return List.copyOf(notes);
    }
}
