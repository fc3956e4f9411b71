package qboard.referee;

import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import qboard.chess.Squares;
import qboard.game.GameRecord;

/** What all modes share: the board as it was last heard, and the players' game. */
public final class ModeContext {
    private GameRecord kept;
    private Settings settings;
    private @Nullable View lastPlay;
    private long occupied;
    private boolean heard;
    private Input.Link link = new Input.Link(true, "");
    private Input.Storage storage = new Input.Storage("");
    private Input.Lights lights = new Input.Lights("");

    ModeContext(GameRecord start, Settings settings) {
        this.kept = start;
        this.settings = settings;
        this.occupied = start.game().state().occupied();
    }

    void hear(Input input) {
        if (input instanceof Input.Edge edge) {
            occupied = edge.occupied() ? occupied | Squares.bit(edge.square()) : occupied & ~Squares.bit(edge.square());
            heard = true;
        } else if (input instanceof Input.Snapshot snapshot) {
            occupied = snapshot.occupied();
            heard = true;
        } else if (input instanceof Input.Link state) {
            link = state;
        } else if (input instanceof Input.Storage state) {
            storage = state;
        } else if (input instanceof Input.Lights state) {
            lights = state;
        } else if (input instanceof Input.Fitted fitted) {
            settings = settings.withFitted(fitted);
        }
    }

    void keep(View play, long nowMs) {
        lastPlay = play;
        kept = play.kept().at(nowMs);
        settings = play.settings();
    }

    /** A referee that knows all that has been heard from the board. */
    public Referee referee(GameRecord start, Settings rules, long nowMs) {
        Referee referee = new Referee(start, rules.withFitted(settings.fitted()));
        Stream.of(link, storage, lights).forEach(state -> referee.take(nowMs, state));
        if (heard) {
            referee.take(nowMs, new Input.Snapshot(occupied));
        }
        return referee;
    }

    /** The players' game, as it was when another mode was last asked for. */
    public GameRecord kept() {
        return kept;
    }

    /** The players' settings, which no other mode changes. */
    public Settings settings() {
        return settings;
    }

    /** Takes squares off the list of those that the players ignore. */
    public void readAgain(long squares) {
        settings = settings.withIgnored(settings.ignored() & ~squares);
    }

    public Optional<View> lastPlay() {
        return Optional.ofNullable(lastPlay);
    }

    /** What the sensors read, bounce and all. */
    public long occupied() {
        return occupied;
    }

    /** Whether they have reported yet. */
    public boolean heard() {
        return heard;
    }

    public Input.Link link() {
        return link;
    }

    public Input.Lights lights() {
        return lights;
    }

    public boolean storing() {
        return storage.trouble().isEmpty();
    }
}
