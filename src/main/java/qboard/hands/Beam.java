package qboard.hands;

import static qboard.chess.Squares.bit;
import static qboard.chess.Squares.has;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.ToIntFunction;
import qboard.chess.Move;
import qboard.chess.Squares;
import qboard.game.Game;
import qboard.hands.Sensors.Spell;
import qboard.variant.GameState;
import qboard.variant.Ply;

/**
 * The cheapest legal lines that explain the sensors so far. At each edge every line pays for what it cannot explain,
 * and is also played on with each ply that the edge may belong to.
 */
final class Beam {
    /** For confirmed lines, and as many again for the others. */
    private static final int WIDTH = 24;

    /** A heap of lifted pieces fits countless runs of captures, and must not hold up the lights. */
    private static final int MOST_GUESSES = 8 * WIDTH;

    private static final long EVERY_SQUARE = -1L;

    private final Sensors sensors;
    private final BiPredicate<Game, Ply> permitted;
    private final List<Guess> guesses = new ArrayList<>();
    private int bestScore;

    Beam(Sensors sensors, BiPredicate<Game, Ply> permitted) {
        this.sensors = sensors;
        this.permitted = permitted;
    }

    void restart(Line line) {
        guesses.clear();
        guesses.add(new Guess(line, 0));
    }

    /** The best first. */
    List<Guess> guesses() {
        return guesses;
    }

    /** The cost so far, and that of the squares which are wrong now. */
    int score(Guess guess) {
        return guess.cost() + Noise.misfit(sensors, guess.line());
    }

    /** The guess that stands for a line, or for the same moves read in a better way. */
    Guess find(Line line) {
        int index = indexOf(line);
        return index < 0 ? new Guess(line, guesses.get(0).cost()) : guesses.get(index);
    }

    /** Takes the spells that a report has ended. The {@code reading} is never dropped, nor the line before it. */
    void hear(List<Spell> spells, Line reading) {
        long changed = 0;
        for (Spell spell : spells) {
            guesses.replaceAll(guess -> charged(guess, spell));
            changed |= bit(spell.square());
        }
        extend(changed, reading);
    }

    private Guess charged(Guess guess, Spell spell) {
        int noise = Noise.of(spell, guess.line(), sensors);
        int slide = spell.sign() == Sensors.Sign.VISIT ? Math.max(0, noise - Cost.SLIDE) : 0;
        return guess.paying(noise, sensors.holding(guess.line()) ? guess.redeemable() + slide : 0);
    }

    /** Looks for plies that the pieces show already. */
    void reconsider(Line reading) {
        extend(EVERY_SQUARE, reading);
    }

    /** Drops every line that has this game's moves. */
    void forget(Game game) {
        guesses.removeIf(guess -> guess.line().game().continues(game));
    }

    /** Puts a line ahead of all others. */
    void favour(Line line, Line inPlaceOf) {
        Guess chosen = new Guess(line, find(inPlaceOf).cost());
        int lead = score(chosen) + Cost.OVERRULED - score(guesses.get(0));
        guesses.removeIf(guess -> guess.line().sameAs(line));
        guesses.replaceAll(guess -> guess.plus(lead));
        guesses.add(0, chosen);
    }

    private void extend(long changed, Line reading) {
        // What the reading was let off as a take-back is forgotten.
        guesses.replaceAll(guess ->
                same(guess.line(), reading) ? new Guess(guess.line(), guess.cost(), guess.redeemable(), 0) : guess);
        Line parent = reading.parent();
        if (parent != null) {
            int most = find(reading).cost() + Cost.UNDO;
            int index = indexOf(parent);
            if (index < 0) {
                guesses.add(new Guess(parent, most));
            } else {
                guesses.set(index, guesses.get(index).atMost(most));
            }
        }
        sort();
        bestScore = score(guesses.get(0));
        for (Guess guess : List.copyOf(guesses)) {
            playOn(guess, changed);
        }
        prune(reading);
    }

    /** Unconfirmed lines are cheap and many, so they have places of their own. */
    private void prune(Line reading) {
        Line parent = reading.parent();
        sortBy(this::prospect);
        // Costs would otherwise grow for as long as the service runs.
        int floor = guesses.get(0).cost();
        int hopeless = prospect(guesses.get(0)) + Cost.HOPELESS;
        int[] taken = new int[2];
        List<Guess> all = List.copyOf(guesses);
        guesses.clear();
        for (Guess guess : all) {
            Line line = guess.line();
            if ((prospect(guess) < hopeless && taken[line.confirmed() ? 0 : 1]++ < WIDTH)
                    || same(line, reading)
                    || (parent != null && same(line, parent))) {
                guesses.add(guess.plus(-floor));
            }
        }
        sort();
    }

    /**
     * What a line could yet come to. Its pieces in the air may all land, which keeps runs of unseen captures from
     * crowding it out; its mover's may be sliding, and a stray may be the landing.
     */
    private int prospect(Guess guess) {
        Line line = guess.line();
        boolean landing = sensors.holding(line) && sensors.strays(line) != 0;
        int strays = Long.bitCount(sensors.strays(line)) - (landing ? 1 : 0);
        return guess.cost()
                - guess.redeemable()
                + Cost.STRAY * strays
                + Cost.BYSTANDER * Long.bitCount(sensors.missing(line));
    }

    private void sort() {
        sortBy(this::score);
    }

    /** Stable, and works out each key once. */
    private void sortBy(ToIntFunction<Guess> key) {
        int[] keys = new int[guesses.size()];
        for (int next = 0; next < keys.length; next++) {
            Guess guess = guesses.get(next);
            int own = key.applyAsInt(guess);
            int place = next;
            for (; place > 0 && keys[place - 1] > own; place--) {
                keys[place] = keys[place - 1];
                guesses.set(place, guesses.get(place - 1));
            }
            keys[place] = own;
            guesses.set(place, guess);
        }
    }

    private void playOn(Guess guess, long changed) {
        Line line = guess.line();
        long gone = line.movers() & ~sensors.occupied();
        if (gone == 0) {
            return;
        }
        GameState state = line.state();
        long landings = sensors.occupied() | sensors.blind(line) | line.occupied();
        Move owed = line.owed();
        if (owed != null) {
            for (int landing : Squares.each(has(gone, owed.from()) ? state.teleports(owed.from()) & landings : 0)) {
                attempt(guess, new Ply.Teleported(owed, landing), new Move(owed.from(), landing), changed);
            }
            return;
        }
        long tried = 0;
        for (Move move : state.legalMovesFrom(gone)) {
            // Promotions come queen first, and the first that is permitted stands for them all.
            if (has(landings, move.to())
                    && (mayTouch(state, move) & changed) != 0
                    && move.squares() != tried
                    && !state.needsToss(move)
                    && attempt(guess, new Ply.Played(move), move, changed)) {
                tried = move.squares();
            }
        }
    }

    /** A move's own squares, or more, without the work of playing it. Castling goes two files. */
    private static long mayTouch(GameState state, Move move) {
        int victim = state.victim(move);
        long rank = Math.abs(move.to() - move.from()) == 2 ? Squares.wholeRank(Squares.rank(move.to())) : 0;
        return move.squares() | rank | (victim == Squares.NONE ? 0 : bit(victim));
    }

    /** Says whether the ply is permitted. */
    private boolean attempt(Guess guess, Ply ply, Move move, long changed) {
        if (!permitted.test(guess.line().game(), ply)) {
            return false;
        }
        if (guesses.size() < MOST_GUESSES) {
            new Attempt(sensors, guess.line(), move)
                    .make(ply, changed, bestScore + Cost.HOPELESS - guess.cost() + guess.redeemable())
                    .map(guess::then)
                    .filter(next -> next.cost() < bestScore + Cost.HOPELESS && add(next))
                    .ifPresent(next -> playOn(next, EVERY_SQUARE));
        }
        return true;
    }

    /** Of two ways to come by the same moves, the better stays. */
    private boolean add(Guess guess) {
        int index = indexOf(guess.line());
        if (index < 0) {
            guesses.add(guess);
        } else if (score(guess) < score(guesses.get(index))) {
            guesses.set(index, guess);
        } else {
            return false;
        }
        bestScore = Math.min(bestScore, score(guess));
        return true;
    }

    private int indexOf(Line line) {
        for (int index = 0; index < guesses.size(); index++) {
            if (same(guesses.get(index).line(), line)) {
                return index;
            }
        }
        return -1;
    }

    private static boolean same(Line one, Line other) {
        return one.confirmed() == other.confirmed() && one.sameAs(other);
    }
}
