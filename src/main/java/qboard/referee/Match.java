package qboard.referee;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import qboard.chess.Move;
import qboard.chess.Side;
import qboard.chess.Squares;
import qboard.game.Ending;
import qboard.game.Game;
import qboard.game.GameRecord;
import qboard.game.Names;
import qboard.game.Seat;
import qboard.game.Seats;
import qboard.game.TimeControl;
import qboard.game.Toss;
import qboard.hands.Hands;
import qboard.text.InputException;
import qboard.text.Message;
import qboard.variant.GameState;
import qboard.variant.Ply;

/** The game on the board: its moves as the hands make them, its tosses, clocks, opponent and result. */
final class Match {
    private final Proposals proposals = new Proposals(this);
    private final Facing facing;
    private final Seal seal;
    private final PromotionWait promotionWait;
    private int serial;
    private List<Toss> tosses;
    private Game shown;
    private View.Change change;
    private GameClock clock;
    private @Nullable Result result;

    /** The names given last. They stay from game to game, until someone changes them. */
    private Names names;

    /** Those of the game that has its result. */
    private Names namesAtTheEnd;

    /** The game before pieces began to go home, by moves or by take-backs. */
    private Game untidied;

    Match(GameRecord start, Settings settings) {
        serial = start.serial();
        tosses = start.tosses();
        names = start.nextNames();
        namesAtTheEnd = start.names();
        shown = start.game();
        untidied = shown;
        seal = new Seal(shown);
        promotionWait = new PromotionWait(this);
        change = new View.Change(shown, 0);
        clock = new GameClock(start.clocks(), shown);

        result = Optional.ofNullable(start.ending())
                .or(() -> Result.byTheRules(start.game()).filter(end -> start.owed() == null))
                .map(end -> Result.stored(end, start))
                .orElse(null);
        facing = new Facing(start, settings, this::permits);
    }

    Facing facing() {
        return facing;
    }

    Hands hands() {
        return facing.hands();
    }

    Settings settings() {
        return facing.settings();
    }

    Proposals proposals() {
        return proposals;
    }

    PromotionWait promotionWait() {
        return promotionWait;
    }

    GameClock clock() {
        return clock;
    }

    /** The announced game. */
    Game shown() {
        return shown;
    }

    View.Change change() {
        return change;
    }

    @Nullable
    Move owed() {
        return result == null ? hands().owed() : null;
    }

    @Nullable
    Ending ending() {
        return result == null ? null : result.ending();
    }

    GameRecord record() {
        Game game = result == null ? hands().recorded() : shown;
        Move owed = game.length() > shown.length() ? null : owed();
        return new GameRecord(
                serial,
                seats(),
                game,
                owed,
                tosses,
                ending(),
                clock.clocks(),
                result == null ? names : namesAtTheEnd,
                names);
    }

    /** Whether another board plays one side, and so has a say in the record. */
    boolean linked() {
        return seats().has(Seat.BOARD);
    }

    boolean sealed() {
        return linked() && !seal.isOpen();
    }

    @Nullable
    Move tossing() {
        return linked() ? seal.tossing() : null;
    }

    void awaitToss(Move capture) {
        seal.closeForToss(shown, capture);
    }

    /** What prompts call the side to move, if that is someone elsewhere. */
    Optional<Message> remoteMover() {
        Side mover = shown.state().toMove();
        return seats().remote()
                .filter(side -> side == mover)
                .map(side -> names.of(side).isEmpty() ? side.label() : Message.verbatim(names.of(side)));
    }

    Seats seats() {
        return result == null ? settings().get(Setting.SEATS) : result.seats();
    }

    private boolean permits(Game game, Ply ply) {
        return (!playsComputer(game) && tossing() == null) || proposals.offered(game, ply);
    }

    private boolean playsComputer(Game game) {
        return !settings().get(Setting.SEATS).at(game.state().toMove()).isPerson();
    }

    boolean computersTurn() {
        return result == null && playsComputer(shown);
    }

    /** Refuses a ply that only a toss or a forfeit could lead to, or any but the teleport that is owed. */
    void requireChoice(Ply ply) {
        Move owed = owed();
        if (!ply.isChoice(owed)) {
            throw owed != null
                    ? InputException.of("refused.enter-teleport")
                    : InputException.of("refused.enter-capture");
        }
    }

    /** After a result, the opponent and the clock are for the next game. So is a clock that would wipe running times. */
    void configure(Settings changed, long nowMs) {
        Optional<TimeControl> control = changed.get(Setting.CLOCK);
        boolean otherClock = !control.equals(settings().get(Setting.CLOCK));
        if (!changed.get(Setting.SEATS).equals(settings().get(Setting.SEATS))) {
            proposals.askAgain();
        }
        facing.follow(changed, nowMs);
        if (result == null && otherClock && (control.isEmpty() || !timesAtStake())) {
            restartClocks();
        }
    }

    /** Whether another clock would wipe what the players have used. */
    boolean timesAtStake() {
        return result == null && shown.length() > 0 && clock.clocks() != null;
    }

    /** Whether a clock has been chosen that only the next game will have. */
    boolean clockWaits() {
        return timesAtStake() && !clock.control().equals(settings().get(Setting.CLOCK));
    }

    /** After a result, a name is for the next game, like the opponent. */
    void name(Side side, String name) {
        names = names.with(side, name);
    }

    void restartClocks() {
        clock = GameClock.fresh(settings().get(Setting.CLOCK), shown);
    }

    /** Acts on a press that says that the board is turned round. */
    boolean turn() {
        return result == null && facing.turn();
    }

    Optional<Toss> remembered(Move capture) {
        return Toss.find(tosses, shown, capture);
    }

    /** Carries out a toss for a capture in the announced game. */
    void resolve(Move capture, Toss toss, long nowMs) {
        if (!tosses.contains(toss)) {
            // Unlike the stream's own list, this one is not copied again for each record.
            tosses = List.copyOf(Stream.concat(tosses.stream(), Stream.of(toss)).toList());
        }
        GameState state = shown.state();
        long handled = capture.squares() | Squares.bit(state.victim(capture));
        state.tossed(capture, toss.heads())
                .ifPresentOrElse(
                        ply -> hands().recordFinal(ply, handled, nowMs),
                        () -> hands().oweTeleport(toss.capture(), nowMs));
        seal.close(hands().announced());
    }

    void end(Ending ending, long nowMs) {
        // Nothing that is done here alone may change a result which the other board has too.
        result = linked() ? Result.stored(ending, record()) : new Result(ending, shown, seats(), nowMs);
        seal.close(shown);
        namesAtTheEnd = names;
    }

    /** Files this game as it stands and begins another. */
    void begin(Game game, long nowMs) {
        unseatRemote(nowMs);
        serial++;
        tosses = List.of();
        proposals.forget();
        result = null;
        jumpTo(game, nowMs);
        shown = game;
        change = new View.Change(game, nowMs);
        restartClocks();
        Result.byTheRules(game).ifPresent(ending -> end(ending, nowMs));
    }

    /** Someone who plays from elsewhere has come for one game. */
    private void unseatRemote(long nowMs) {
        Seats seats = settings().get(Setting.SEATS);
        seats.remote().ifPresent(side -> {
            names = names.with(side, "");
            facing.follow(settings().with(Setting.SEATS, Seats.PEOPLE), nowMs);
        });
    }

    /** Goes to a game that both boards have agreed on, in place of any result. */
    void agree(Game game, long nowMs) {
        result = null;
        proposals.forget();
        jumpTo(game, nowMs);
    }

    /** Puts a live game back to where it stood before the pieces went home, and says whether that changed it. */
    boolean undoTidying(long nowMs) {
        Game played = Tidying.without(untidied);
        boolean changes = result == null && !played.sameMovesAs(shown);
        if (changes) {
            jumpTo(played, nowMs);
        }
        return changes;
    }

    /** Undoes a result that the players or the clock gave, an owed teleport, or the last move made by a person. */
    void takeBack(long nowMs) {
        Ending ending = ending();
        boolean onlyTheResult = ending != null && !ending.cause().byTheRules();
        boolean movesStay = owed() != null || onlyTheResult;
        if (!movesStay && shown.length() == 0) {
            throw InputException.of("refused.no-move");
        }
        Game game = movesStay ? shown : shown.previous();
        jumpTo(playsComputer(game) && !onlyTheResult ? game.previous() : game, nowMs);
    }

    void jumpTo(Game game, long nowMs) {
        reopen(nowMs);
        untidied = game;
        seal.close(game);
        facing.stopWatching();
        hands().guideTo(game, null, nowMs);
    }

    /** Play goes on from a result on purpose. */
    void reopen(long nowMs) {
        if (result != null) {
            goOn(result, result.kept(nowMs), nowMs);
        }
    }

    /** A copy is a new game, which leaves the finished one as it is. */
    private void goOn(Result from, boolean asCopy, long nowMs) {
        if (asCopy) {
            unseatRemote(nowMs);
        }
        result = null;
        serial += asCopy ? 1 : 0;
        boolean otherClock = !clock.control().equals(settings().get(Setting.CLOCK));
        if (asCopy && otherClock) {
            restartClocks();
        } else if (from.ending().cause() == Ending.Cause.TIME) {
            clock = new GameClock(null, shown);
        }
    }

    /** Follows what the hands have announced. */
    void follow(long nowMs) {
        if (result == null && linked() && !hands().announced().continues(seal.game())) {
            hands().guideTo(seal.game(), null, nowMs);
        }
        Game announced = hands().announced();
        if (result != null && result.outplayedBy(announced, nowMs)) {
            // Pieces alone never undo what the players or the clock have decided.
            goOn(result, result.kept(nowMs) || !result.ending().cause().byTheRules(), nowMs);
        }
        if (result == null && announced != shown && !announced.sameMovesAs(shown)) {
            untidied = Tidying.between(shown, announced) ? untidied : announced;
            change = new View.Change(shown, nowMs);
            shown = announced;
            if (!linked() || shown.sameMovesAs(seal.game()) || playsComputer(shown.previous())) {
                settle(nowMs);
            } else {
                seal.open(hands(), nowMs);
            }
        } else if (seal.isDue(hands(), nowMs)) {
            settle(nowMs);
        }
    }

    private void settle(long nowMs) {
        seal.close(shown);
        if (result == null) {
            Result.byTheRules(shown).ifPresent(ending -> end(ending, nowMs));
        }
    }

    long nextDeadlineMs(long nowMs) {
        return Math.min(Math.min(clock.nextDeadlineMs(nowMs), seal.nextDeadlineMs()), hands().nextDeadlineMs(nowMs));
    }
}
