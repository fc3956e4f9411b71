package qboard.hands;

import static qboard.chess.Squares.bit;
import static qboard.chess.Squares.has;

import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;
import qboard.chess.Move;
import qboard.chess.Squares;
import qboard.game.Game;
import qboard.variant.GameState;
import qboard.variant.Ply;

/**
 * Follows one game through the sensors. It keeps two lines: the reading, which changes with every edge, and the
 * announced one, which follows once the pieces have come to rest.
 */
public final class Hands {
    /** After a mere blink of its target, an attacker has this long to land elsewhere. */
    static final int FAINT_REST_MS = 1_000;

    /** An attacker is gone for this long before the board asks whether it has captured. */
    private static final int ASK_AFTER_MS = 3_000;

    /** More pieces than this off the board at once is a spill or a set-up, not a move. */
    static final int PIECES_IN_HAND = 2;

    /** No hands lift that many within this time. */
    private static final int SPILL_MS = 100;

    /** With more pieces gone than this, the board is being cleared. */
    private static final int LONGEST_UNSEEN_RUN = 6;

    private final Timers timers;
    private final Sensors sensors;
    private final Beam beam;
    private final Readings readings;
    private final Presses presses;
    private final Leading leading;

    private Line reading;
    private Line announced;
    private long misfitSinceMs = Long.MAX_VALUE;

    /** The pieces are taken to stand right. Only {@code permitted} plies are read. */
    public Hands(Timers timers, long ignored, Game game, @Nullable Move owed, BiPredicate<Game, Ply> permitted) {
        this.timers = timers;
        this.sensors = new Sensors(timers, ignored, game.state().occupied());
        this.beam = new Beam(sensors, (before, ply) -> permitted.test(standIn(before), ply));
        this.readings = new Readings(sensors, beam);
        this.presses = new Presses(sensors, beam, readings, permitted);
        this.leading = new Leading(sensors);
        this.reading = resumed(game, owed, 0);
        this.announced = reading;
        beam.restart(reading);
    }

    /** The computer chose for the announced game, and its move must not settle a question by ruling the rivals out. */
    private Game standIn(Game game) {
        return presses.isRival(game) ? announced.game() : game;
    }

    private Line resumed(Game game, @Nullable Move owed, long dead) {
        long now = sensors.mark();
        return Line.resumed(game, owed, Line.Making.given(now, now, dead));
    }

    public Game announced() {
        return announced.game();
    }

    /** The announced game, and a move not yet announced if its pieces are down. */
    public Game recorded() {
        return (landed() ? reading : announced).game();
    }

    /** The failed capture whose teleport {@link #announced} still lacks. */
    public @Nullable Move owed() {
        return announced.owed();
    }

    public boolean atStartingPattern() {
        return sensors.occupied() == (Squares.START & ~sensors.blind(reading));
    }

    /** Whether the pieces are still being led to a position, so that no move is read. */
    public boolean guiding() {
        return leading.guiding();
    }

    /** Whether the pieces of the last toss, block or forfeit are still up. */
    public boolean tossSettling() {
        return afterToss() && (sensors.awaited() & ~sensors.occupied()) != 0;
    }

    /** Whether the squares that ask for a piece do so because of a toss, a block or a forfeit. */
    public boolean afterToss() {
        return leading.afterToss();
    }

    /** Whether the pieces stand just as they are read. */
    public boolean fit() {
        return sensors.fit(reading) && (sensors.dead(reading) & reading.occupied()) == 0;
    }

    /** Whether a piece stands where the reading has none. */
    public boolean astray() {
        return sensors.strays(reading) != 0;
    }

    /** Whether nothing is under way, so that the game alone describes the board. */
    public boolean quiet() {
        return reading == announced && fit() && leading.unswapped() == 0 && !presses.asking();
    }

    /** Whether a piece or two have been picked up lately, as for a move. */
    public boolean holding(long nowMs) {
        int latest = sensors.latestLift(sensors.lifted(reading));
        return latest != Squares.NONE && !misfit() && nowMs - sensors.liftMs(latest) < timers.menuMs();
    }

    /** The sensors now read this. Where several changed at once, their order is unknown. */
    public void sense(long occupied, long nowMs) {
        long changed = sensors.changes(occupied);
        if (changed == 0) {
            return;
        }
        for (int square : Squares.each(changed & ~occupied)) {
            if (startsReply(square)) {
                announce(reading);
            }
        }
        List<Sensors.Spell> spells = sensors.report(occupied, nowMs);
        leading.heard(changed & ~occupied, changed & occupied, reading);
        if (!guiding() && spells.size() == 1 && spilled(nowMs)) {
            guideTo(announced.game(), announced.owed(), nowMs);
        } else if (!guiding()) {
            beam.hear(spells, reading);
        }
        reread(nowMs);
    }

    /** Pieces that fall and are stood up again would fit all sorts of captures. */
    private boolean spilled(long nowMs) {
        long lifted = sensors.lifted(reading);
        return Long.bitCount(lifted) > LONGEST_UNSEEN_RUN
                || Long.bitCount(sensors.liftedSince(lifted, nowMs - SPILL_MS)) > PIECES_IN_HAND;
    }

    /** As {@link #sense}, for the first word from a board whose pieces may be anywhere. */
    public void discover(long occupied, long nowMs) {
        sensors.report(occupied, nowMs);
        leading.discover(announced);
        guideTo(announced.game(), announced.owed(), nowMs);
    }

    /** The game was changed by other means; the lights lead the pieces there. */
    public void guideTo(Game game, @Nullable Move owed, long nowMs) {
        Line line = resumed(game, owed, sensors.dead(announced));
        leading.guide(announced, line);
        settle(line);
        reread(nowMs);
    }

    /** What is permitted has changed, so the pieces may already show a move. */
    public void reconsider(long nowMs) {
        if (!guiding()) {
            beam.reconsider(reading);
        }
        reread(nowMs);
    }

    private boolean startsReply(int square) {
        if (reading == announced) {
            return false;
        }
        if (resting()) {
            return has(reading.movers(), square)
                    || ((sensors.lifted(reading) & reading.movers()) != 0 && !has(reading.landings(), square));
        }
        // The moved piece is up again: to be captured by this one, or because it is still on its way.
        GameState state = reading.state();
        for (Move move : state.legalMovesFrom(bit(square))) {
            if (state.victim(move) != Squares.NONE && has(reading.landings(), state.victim(move))) {
                return true;
            }
        }
        return false;
    }

    private void reread(long nowMs) {
        if (!misfit()) {
            leading.arrived();
        }
        if (!guiding()) {
            forgetKingsMove();
            Line before = reading;
            reading = readings.best(reading, announced);
            if (tookBack(before)) {
                beam.forget(before.game());
            }
            Line parent = reading.parent();
            if (reading.sameAs(announced)) {
                announced = reading;
            } else if (parent != null
                    && parent.game().length() > announced.game().length()) {
                announce(parent);
            }
        }
        presses.follow(reading);
        misfitSinceMs = misfit() ? Math.min(misfitSinceMs, nowMs) : Long.MAX_VALUE;
    }

    /** Whether the last ply of a line has just gone back, with at most the piece of the ply before it in hand. */
    private boolean tookBack(Line before) {
        Line parent = before.parent();
        return parent != null
                && parent.sameAs(reading)
                && !astray()
                && (sensors.missing(reading) & ~reading.landings()) == 0;
    }

    /** The first king to reach the centre may have passed for a move. */
    private void forgetKingsMove() {
        KingsToCentre.before(beam.guesses(), sensors)
                .ifPresent(line -> settle(resumed(line.game(), line.owed(), sensors.dead(line))));
    }

    private boolean misfit() {
        return astray() || Long.bitCount(sensors.missing(reading)) > PIECES_IN_HAND;
    }

    private boolean lingering(long nowMs) {
        return nowMs >= sensors.lastEdgeMs() + ASK_AFTER_MS;
    }

    private boolean resting() {
        return (reading.landings() & sensors.missing(reading)) == 0;
    }

    /** Whether a move is made but not yet announced. */
    private boolean landed() {
        return reading != announced && resting() && reading.sight() != Line.Sight.FAINT;
    }

    public long nextDeadlineMs(long nowMs) {
        long graceOver = misfitSinceMs == Long.MAX_VALUE ? Long.MAX_VALUE : misfitSinceMs + timers.graceMs();
        long askAt = fit() ? Long.MAX_VALUE : sensors.lastEdgeMs() + ASK_AFTER_MS;
        return Math.min(
                announceAtMs(),
                Math.min(graceOver > nowMs ? graceOver : Long.MAX_VALUE, askAt > nowMs ? askAt : Long.MAX_VALUE));
    }

    private long announceAtMs() {
        if (reading == announced || !resting()) {
            return Long.MAX_VALUE;
        }
        return sensors.lastEdgeMs() + (landed() ? timers.announceMs() : Math.max(timers.announceMs(), FAINT_REST_MS));
    }

    public void advanceTo(long nowMs) {
        if (nowMs >= announceAtMs()) {
            announce(reading);
        }
    }

    private void announce(Line line) {
        if (!announced.game().continues(line.game())
                && announced.owed() == null
                && line.lastMove().isPresent()) {
            leading.ask(0);
        }
        announced = line;
    }

    private void settle(Line line) {
        beam.restart(line);
        presses.forget();
        reading = line;
        announced = line;
    }

    private Presses.Addressed addressed() {
        return presses.address(resting() ? reading : announced, announced);
    }

    /** Announces whatever a press would speak to, and says what the hands declare there. */
    public Gesture addressPress() {
        Presses.Addressed addressed = addressed();
        reading = addressed.line().vouchedFor(addressed.line().done());
        if (!addressed.line().confirmed()) {
            beam.favour(reading, addressed.line());
        }
        if (reading != announced) {
            announce(reading);
        }
        return guiding() ? Gesture.NOTHING : addressed.gesture();
    }

    /** Records a won toss, a block or a forfeit, which no gesture undoes. {@code handled} are the squares involved. */
    public void recordFinal(Ply ply, long handled, long nowMs) {
        long target = ply instanceof Ply.Played played ? bit(played.move().to()) : 0;
        long standing = target & announced.occupied() & sensors.occupied();
        // A target that was never lifted is certainly still there, so its refill is no reply.
        long untouched = standing & ~sensors.filledAfter(standing, announced.done());
        long dead = sensors.dead(announced) | (sensors.lifted(announced) & announced.movers() & ~handled);
        Line line = Line.closed(
                announced.game().play(ply), null, Line.Making.given(announced.done(), sensors.mark(), dead));
        close(line, (handled & sensors.missing(line)) | untouched, standing, nowMs);
    }

    /** A toss was lost: only a teleport of the attacker can follow. */
    public void oweTeleport(Move attempt, long nowMs) {
        long since = announced.done();
        Line.Making making =
                new Line.Making(Line.Sight.GIVEN, since, since, 0, sensors.mark(), sensors.dead(announced), 0);
        long victim = bit(announced.state().victim(attempt));
        close(Line.closed(announced.game(), attempt, making), victim & sensors.missing(announced), 0, nowMs);
    }

    private void close(Line line, long awaited, long unswapped, long nowMs) {
        settle(line);
        leading.askAfterToss(awaited, unswapped);
        reconsider(nowMs);
    }

    /** Acts on a press that confirms a move no sensor saw, or switches to the next line that fits. */
    public boolean confirmOrSwitch(long nowMs) {
        Optional<Line> chosen = guiding() ? Optional.empty() : presses.choose(reading, lingering(nowMs));
        chosen.ifPresent(line -> {
            announce(line);
            reading = line;
            leading.ask(line.landings() & sensors.missing(line));
            reconsider(nowMs);
        });
        return chosen.isPresent();
    }

    /** Acts on a press that steps an open promotion on to the next kind. */
    public boolean stepPromotion() {
        Optional<Move> next = presses.nextPromotion(reading);
        next.ifPresent(this::promoteTo);
        return next.isPresent();
    }

    /** Whether the last move is a promotion whose piece may still be changed. */
    public boolean promotionOpen() {
        return presses.nextPromotion(reading).isPresent();
    }

    /** Puts the same move with another piece in place of an open promotion. */
    public void promoteTo(Move move) {
        settle(reading.instead(move));
    }

    public Glance glance(long nowMs) {
        boolean landed = landed();
        Line line = landed ? reading : announced;
        Question question = guiding() || (reading != announced && resting())
                ? Question.NONE
                : presses.question(announced, lingering(nowMs));
        boolean concluding = question instanceof Question.Conclude;
        long lifted = guiding() || concluding ? 0 : sensors.lifted(line);
        long movers = lifted & line.movers();
        Presses.Addressed addressed = addressed();
        Gesture gesture = guiding() || tossSettling() ? Gesture.NOTHING : addressed.gesture();
        long declared = gesture instanceof Gesture.Capture capture
                        && capture.aim().touched()
                ? capture.move().squares() | bit(addressed.line().state().victim(capture.move()))
                : 0;
        boolean complain = guiding()
                || (misfitSinceMs != Long.MAX_VALUE && nowMs >= misfitSinceMs + timers.graceMs() && !concluding);
        Move owed = line.owed();
        // Only the attacker may teleport, so any other piece in the mover's hand goes back.
        long bystanders = owed == null ? 0 : movers & ~bit(owed.from());
        long asked = (sensors.awaited() & line.occupied()) | leading.unswapped() | bystanders;
        return new Glance(
                sensors.occupied(),
                lifted,
                landed ? Squares.NONE : sensors.latestLift(movers != 0 ? movers : lifted),
                landed ? reading.game().lastPly().map(Ply::squares).orElse(0L) : 0,
                complain ? sensors.strays(reading) & ~declared : 0,
                (asked | (complain ? sensors.missing(reading) : 0)) & ~declared,
                sensors.dead(announced) & announced.occupied(),
                question instanceof Question.Switch ? presses.squaresInQuestion(announced) : 0,
                promotionOpen(),
                gesture,
                question);
    }
}
