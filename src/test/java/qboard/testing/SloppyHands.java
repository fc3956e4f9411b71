package qboard.testing;

import static qboard.chess.Squares.bit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import qboard.chess.Attacks;
import qboard.chess.Kind;
import qboard.chess.Move;
import qboard.chess.Squares;
import qboard.game.Game;
import qboard.game.Variant;
import qboard.variant.GameState;
import qboard.variant.Ply;

/**
 * Plays a random game the way people do: slides, pushes, victims shoved over a neighbour, second thoughts, fidgeting
 * and early replies, on contacts that bounce and now and then drop out.
 */
public final class SloppyHands {
    /** An event of a trace, and how long after the one before it comes. */
    public record Event(int afterMs, String text) {}

    /** {@code overlaps} if the next turn's first lift is among this one's events. */
    public record Turn(List<Event> events, Game after, boolean overlaps) {}

    /** A step is an edge, {@code !} for a press, or {@code ~} and a square for a push onto it. */
    private record Plan(List<String> steps, Game after, boolean early, boolean fidgets) {}

    private enum Habits {
        NONE,
        PUSHES,
        ALL
    }

    /** Of 42 recorded captures, 28 were pushes, and 5 touched a neighbouring square. */
    private static final double PUSHES = 28.0 / 42;

    private static final double SHOVES = 5.0 / 28;

    /** How long a reed stays open under a push is not known, so this many do not even blink. */
    private static final double UNSEEN = 0.15;

    /** For each step, which makes about one in two games. */
    private static final double DROPOUTS = 0.002;

    private static final int LONGEST_DROPOUT_STEPS = 24;

    private final Random random;
    private final int paceMs;
    private final Habits habits;
    private final List<Plan> plans = new ArrayList<>();
    private final List<Turn> turns = new ArrayList<>();
    private final List<String> coins = new ArrayList<>();
    private List<Event> events = new ArrayList<>();
    private Game game;
    private boolean repliedEarly;
    private Plan plan;
    private boolean mayBeUnseen;
    private int waitedMs;
    private long standing = Squares.START;
    private int dropped = Squares.NONE;
    private int stepsDropped;

    public SloppyHands(Variant variant, int plies, long seed) {
        this(variant, plies, seed, Habits.ALL);
    }

    /** Each piece is lifted and put down once, in any usual order. Only the contacts' bounce is left. */
    public static SloppyHands clean(Variant variant, int plies, long seed) {
        return new SloppyHands(variant, plies, seed, Habits.NONE);
    }

    /** As {@link #clean}, but captures are pushed as often as in sloppy play. */
    public static SloppyHands pushed(Variant variant, int plies, long seed) {
        return new SloppyHands(variant, plies, seed, Habits.PUSHES);
    }

    private SloppyHands(Variant variant, int plies, long seed, Habits habits) {
        this.habits = habits;
        random = new Random(seed);
        paceMs = List.of(60, 150, 400, 800).get(random.nextInt(4));
        game = Game.start(variant);
        while (game.length() < plies && game.ending().isEmpty()) {
            playTurn();
        }
        for (int i = 0; i < plans.size(); i++) {
            boolean last = i + 1 == plans.size();
            plan = plans.get(i);
            // What is done next to a push that left no trace must not pass for the capture itself.
            mayBeUnseen = last || !(plans.get(i + 1).fidgets || (i + 2 < plans.size() && plans.get(i + 2).early));
            waitedMs += !plan.early && chance(0.25) ? 1_000 + random.nextInt(5_000) : 0;
            plan.steps.forEach(this::perform);
            if (last) {
                revive();
            }
            turns.add(new Turn(events, plans.get(i).after, !last && plans.get(i + 1).early));
            events = new ArrayList<>();
        }
    }

    /** What the players meant. */
    public Game game() {
        return game;
    }

    public String trace() {
        StringBuilder trace =
                new StringBuilder("variant " + game.variant().id() + "\ncoins " + String.join(" ", coins) + "\n");
        long nowMs = 1_000;
        for (Turn turn : turns) {
            for (Event event : turn.events) {
                nowMs += event.afterMs;
                trace.append(nowMs).append(' ').append(event.text).append('\n');
            }
        }
        return trace.toString();
    }

    /** Each is heads or tails. */
    public List<String> coins() {
        return coins;
    }

    private void playTurn() {
        GameState state = game.state();
        List<Move> captures = state.legalMoves().stream()
                .filter(move -> state.victim(move) != Squares.NONE)
                .toList();
        Move move = pick(!captures.isEmpty() && chance(0.3) ? captures : state.legalMoves());
        List<String> steps = new ArrayList<>();
        if (slip(0.15)) {
            int fidget = pickSquare(state.occupied());
            steps.addAll(List.of(lift(fidget), place(fidget)));
        }
        if (slip(0.04)) {
            tryAndTakeBack(steps);
        }
        boolean fidgets = !steps.isEmpty();
        boolean plain = steps.isEmpty() && state.victim(move) == Squares.NONE;
        Ply ply = state.needsToss(move) ? toss(move, steps) : carry(move, steps);
        if (plain && slip(0.05)) {
            knockOver(move, steps);
            plain = false;
            fidgets = true;
        }
        if (slip(0.05) && ply.squares() != bit(move.from())) {
            int landing = Squares.first(ply.squares() & ~bit(move.from()));
            steps.addAll(List.of(lift(landing), place(landing)));
            fidgets = true;
        }
        repliedEarly = plain && slip(0.15) && !plans.isEmpty() && replyEarly(steps);
        game = game.play(ply);
        plans.add(new Plan(steps, game, repliedEarly, fidgets));
    }

    private void tryAndTakeBack(List<String> steps) {
        GameState state = game.state();
        Move move = pick(state.legalMoves());
        Game tried = game.play(new Ply.Played(move));
        if ((state.occupied() ^ tried.state().occupied()) == move.squares()
                && tried.ending().isEmpty()) {
            steps.addAll(List.of(lift(move.from()), place(move.to()), lift(move.to()), place(move.from())));
        }
    }

    /** A bystander falls as the move begins, and is stood up after it. */
    private void knockOver(Move move, List<String> steps) {
        int bystander = pickSquare(game.state().occupied()
                & game.state().after(new Ply.Played(move)).occupied());
        steps.add(1, lift(bystander));
        steps.add(place(bystander));
    }

    /** The first lift comes before the opponent's piece has landed. */
    private boolean replyEarly(List<String> steps) {
        List<String> before = plans.get(plans.size() - 1).steps;
        boolean quietMove =
                Long.bitCount(game.previous().state().occupied() ^ game.state().occupied()) == 2
                        && !before.contains("!")
                        && !repliedEarly
                        && Squares.has(
                                game.lastPly().orElseThrow().squares(),
                                Squares.parse(before.get(before.size() - 1).substring(1)));
        if (quietMove) {
            before.add(before.size() - 1, steps.remove(0));
        }
        return quietMove;
    }

    private Ply carry(Move move, List<String> steps) {
        GameState state = game.state();
        long after = state.after(new Ply.Played(move)).occupied();
        long alsoLifted = (state.occupied() & ~after & ~bit(move.from())) | (state.occupied() & bit(move.to()));
        long alsoPlaced = after & ~state.occupied() & ~bit(move.to());
        if (alsoPlaced != 0) {
            List<String> king = List.of(lift(move.from()), place(move.to()));
            List<String> rook = List.of(lift(Squares.first(alsoLifted)), place(Squares.first(alsoPlaced)));
            steps.addAll(interleaved(king, rook));
            return new Ply.Played(move);
        }
        boolean pushes = alsoLifted == bit(move.to()) && move.promotion() == null && pushing(PUSHES);
        long lifts = bit(move.from()) | (pushes ? 0 : alsoLifted);
        steps.addAll(shuffled(Arrays.stream(Squares.each(lifts)).mapToObj(SloppyHands::lift)));
        for (int square : detour(move, alsoLifted == 0)) {
            steps.addAll(List.of(place(square), lift(square)));
        }
        if (pushes) {
            push(move, steps);
        } else {
            steps.add(place(move.to()));
        }
        choosePromotion(move, steps);
        return new Ply.Played(move);
    }

    private void push(Move move, List<String> steps) {
        steps.add("~" + Squares.name(move.to()));
        long beside = Attacks.king(move.to()) & ~game.state().occupied();
        if (beside != 0 && pushing(SHOVES)) {
            int neighbour = pickSquare(beside);
            steps.addAll(List.of(place(neighbour), lift(neighbour)));
        }
    }

    private List<Integer> detour(Move move, boolean quiet) {
        int files = Squares.file(move.to()) - Squares.file(move.from());
        int ranks = Squares.rank(move.to()) - Squares.rank(move.from());
        if (slip(0.25) && (files == 0 || ranks == 0 || Math.abs(files) == Math.abs(ranks))) {
            int step = Integer.signum(files) + 8 * Integer.signum(ranks);
            return IntStream.iterate(move.from() + step, square -> square != move.to(), square -> square + step)
                    .boxed()
                    .toList();
        }
        return quiet && slip(0.08) ? List.of(pickSquare(~game.state().occupied() & ~bit(move.to()))) : List.of();
    }

    private Ply toss(Move move, List<String> steps) {
        int victim = game.state().victim(move);
        boolean heads = random.nextBoolean();
        coins.add(heads ? "heads" : "tails");
        steps.addAll(shuffled(Stream.of(lift(move.from()), lift(victim))));
        boolean putBack = chance(0.3);
        steps.addAll(putBack ? List.of(place(victim), "!") : List.of("!"));
        if (heads) {
            if (putBack && victim == move.to() && move.promotion() == null && pushing(PUSHES)) {
                push(move, steps);
            } else {
                steps.addAll(putBack ? List.of(lift(victim), place(move.to())) : List.of(place(move.to())));
            }
            choosePromotion(move, steps);
            return new Ply.Played(move);
        }
        long open = game.state().teleports(move.from());
        int landing = open == 0 ? move.from() : pickSquare(open);
        steps.addAll(putBack ? List.of(place(landing)) : shuffled(Stream.of(place(victim), place(landing))));
        return open == 0
                ? new Ply.Blocked(move.withoutPromotion())
                : new Ply.Teleported(move.withoutPromotion(), landing);
    }

    private static void choosePromotion(Move move, List<String> steps) {
        if (move.promotion() != null) {
            steps.addAll(Collections.nCopies(Kind.PROMOTIONS.indexOf(move.promotion()), "!"));
        }
    }

    private void perform(String step) {
        if (step.equals("!")) {
            emit(700, "press");
            emit(100, "release");
            return;
        }
        dropOut();
        waitedMs += 45 + paceMs / 2 + random.nextInt(paceMs);
        int square = Squares.parse(step.substring(1));
        standing = step.startsWith("-") ? standing & ~bit(square) : standing | bit(square);
        if (square == dropped && !step.startsWith("-")) {
            revive();
        } else if (square != dropped && !step.startsWith("~")) {
            edge(step);
        } else if (square != dropped && !(mayBeUnseen && dropped == Squares.NONE && chance(UNSEEN))) {
            emit(0, lift(square));
            emit(12 + random.nextInt(26), place(square));
        }
    }

    /** A sensor reads empty under its piece for a while, or until a magnet is next put down on it. */
    private void dropOut() {
        if (dropped == Squares.NONE && !plan.steps.contains("!") && slip(DROPOUTS)) {
            dropped = pickSquare(standing);
            stepsDropped = 1 + random.nextInt(LONGEST_DROPOUT_STEPS);
            emit(20 + random.nextInt(paceMs), lift(dropped));
        } else if (--stepsDropped == 0) {
            revive();
        }
    }

    private void revive() {
        if (dropped != Squares.NONE && Squares.has(standing, dropped)) {
            emit(20 + random.nextInt(paceMs), place(dropped));
        }
        dropped = Squares.NONE;
    }

    private void edge(String step) {
        emit(0, step);
        String opposite = (step.startsWith("+") ? "-" : "+") + step.substring(1);
        if (chance(0.2)) {
            emit(1 + random.nextInt(3), opposite);
            emit(1 + random.nextInt(3), step);
        } else if (step.startsWith("+") && slip(0.1)) {
            emit(12 + random.nextInt(14), opposite);
            emit(12 + random.nextInt(14), step);
        }
    }

    private void emit(int afterMs, String event) {
        events.add(new Event(waitedMs + afterMs, event));
        waitedMs = 0;
    }

    private List<String> interleaved(List<String> first, List<String> second) {
        Iterator<String> one = first.iterator();
        Iterator<String> other = second.iterator();
        return shuffled(Stream.of(one, one, other, other)).stream()
                .map(Iterator::next)
                .toList();
    }

    private <T> List<T> shuffled(Stream<T> items) {
        List<T> list = new ArrayList<>(items.toList());
        Collections.shuffle(list, random);
        return list;
    }

    private int pickSquare(long squares) {
        return Squares.each(squares)[random.nextInt(Long.bitCount(squares))];
    }

    private <T> T pick(List<T> items) {
        return items.get(random.nextInt(items.size()));
    }

    private boolean chance(double probability) {
        return random.nextDouble() < probability;
    }

    private boolean slip(double probability) {
        return habits == Habits.ALL && chance(probability);
    }

    private boolean pushing(double probability) {
        return habits != Habits.NONE && chance(probability);
    }

    private static String lift(int square) {
        return "-" + Squares.name(square);
    }

    private static String place(int square) {
        return "+" + Squares.name(square);
    }

    public List<Turn> turns() {
        return turns;
    }
}
