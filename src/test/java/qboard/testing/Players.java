package qboard.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.locks.LockSupport;
import qboard.chess.Kind;
import qboard.chess.Move;
import qboard.chess.Squares;
import qboard.game.Game;
import qboard.game.Variant;
import qboard.text.Words;
import qboard.variant.GameState;
import qboard.variant.Ply;

/**
 * Two tidy players at a running service's board. They keep a record of their own, and wait after each step until the
 * service agrees with it, so a busy machine only slows them.
 */
public final class Players {
    /** Timers under which a starved test is not taken for a player who holds the button or presses twice. */
    public static final String TIMERS = "[timers]\nhold = 60000\nmenu = 600000\ndouble-press = 0\n";

    private static final int CAPTURE_PAUSE_MS = 100;

    /** What the players can do to the board. */
    public interface Hands {
        /** One event: {@code -e2}, {@code +e4}, {@code press} or {@code release}. */
        void act(String event);

        /** Whether a captor pushes its victim off, so that the square only blinks. */
        default boolean pushes() {
            return false;
        }

        default void blink(String square) {
            throw new UnsupportedOperationException("these hands cannot time a push");
        }

        /** Lets time pass on the board's own clock. */
        default void pause(int ms) {
            for (long end = System.nanoTime() + 1_000_000L * ms; end - System.nanoTime() > 0; ) {
                LockSupport.parkNanos(end - System.nanoTime());
            }
        }
    }

    /** Is told when a piece is in the air, before it comes down on one of the {@code choices}. */
    public interface Onlooker {
        void look(Game game, long choices, JsonNode state);
    }

    private final RunningService service;
    private final Hands hands;
    private final Random random;
    private final List<String> tosses;
    private final Onlooker onlooker;
    private Game game;

    /** Takes up the game that is on the board, and makes any teleport that is owed. */
    public Players(RunningService service, Hands hands, Random random, Onlooker onlooker) {
        this.service = service;
        this.hands = hands;
        this.random = random;
        this.onlooker = onlooker;
        JsonNode state = service.state();
        game = Game.start(Variant.parse(state.path("variant").asText())).play(String.join(" ", list(state, "moves")));
        tosses = new ArrayList<>(list(state, "tosses"));
        if (state.path("owed").isTextual()) {
            Move owed = game.owed(state.path("owed").asText());
            lift(owed.from());
            record(teleport(owed));
        }
    }

    public static List<String> list(JsonNode state, String key) {
        return state.path(key).valueStream().map(JsonNode::asText).toList();
    }

    /** The occupied squares after an event such as {@code -e2}. */
    public static long after(long occupied, String event) {
        long square = Squares.bit(Squares.parse(event.substring(1)));
        return event.startsWith("+") ? occupied | square : occupied & ~square;
    }

    public Game game() {
        return game;
    }

    /** As the service showed them when they fell. */
    public List<String> tosses() {
        return List.copyOf(tosses);
    }

    /** Any legal move, and a capture if there is one. */
    public void playAny() {
        GameState state = game.state();
        List<Move> moves = state.legalMoves().stream()
                .filter(move -> move.promotion() == null || move.promotion() == Kind.QUEEN)
                .toList();
        List<Move> captures = moves.stream()
                .filter(move -> state.victim(move) != Squares.NONE)
                .toList();
        play(pick(captures.isEmpty() ? moves : captures));
    }

    /** Moves in coordinates, with spaces between them. */
    public void play(String moves) {
        Words.split(moves).forEach(move -> play(read(move)));
    }

    /** Makes a plain move while the service cannot see it, and waits for the record once the {@code cure} is done. */
    public void playUnseen(String text, Runnable cure) {
        Move move = read(text);
        hands.act("-" + Squares.name(move.from()));
        hands.act("+" + Squares.name(move.to()));
        cure.run();
        record(new Ply.Played(move));
    }

    private Move read(String move) {
        return game.state().read(move).attempted().orElseThrow();
    }

    private void play(Move move) {
        GameState state = game.state();
        JsonNode held = lift(move.from());
        long targets = state.legalMoves().stream()
                .filter(legal -> legal.from() == move.from())
                .mapToLong(legal -> Squares.bit(legal.to()))
                .reduce(0, (some, more) -> some | more);
        onlooker.look(game, targets, held);
        if (state.victim(move) == move.to() && hands.pushes()) {
            record(push(move));
            return;
        }
        if (state.victim(move) != Squares.NONE) {
            lift(state.victim(move));
            hands.pause(CAPTURE_PAUSE_MS);
        }
        record(state.needsToss(move) && !tossesHeads() ? fail(move.withoutPromotion()) : land(move));
    }

    /** Where it is tossed for, a first nudge declares the capture. */
    private Ply push(Move move) {
        hands.blink(Squares.name(move.to()));
        if (game.state().needsToss(move)) {
            if (!tossesHeads()) {
                return fail(move.withoutPromotion());
            }
            hands.blink(Squares.name(move.to()));
        }
        return new Ply.Played(move);
    }

    private Ply land(Move move) {
        GameState state = game.state();
        Ply ply = new Ply.Played(move);
        place(move.to());
        long after = state.after(ply).occupied();
        long rookLands = after & ~state.occupied() & ~move.squares();
        if (rookLands != 0) {
            lift(Squares.first(state.occupied() & ~after & ~move.squares()));
            place(Squares.first(rookLands));
        }
        return ply;
    }

    /** A coin that a starved board did not answer in time is tried again, as the prompt says to. */
    private boolean tossesHeads() {
        JsonNode state;
        int presses = 0;
        do {
            assertThat(++presses).as("presses for one toss").isLessThan(5);
            hands.act("press");
            hands.pause(CAPTURE_PAUSE_MS / 4);
            hands.act("release");
            if (presses > 1) {
                hands.pause(20 * CAPTURE_PAUSE_MS);
            }
            state = service.await(now -> now.path("tosses").size() > tosses.size()
                    || now.path("topic").asText().equals("coin-failed"));
        } while (state.path("tosses").size() == tosses.size());
        tosses.add(state.path("tosses").get(tosses.size()).asText());
        return tosses.get(tosses.size() - 1).equals("heads");
    }

    private Ply fail(Move attempt) {
        place(game.state().victim(attempt));
        if (game.state().teleports(attempt.from()) != 0) {
            return teleport(attempt);
        }
        place(attempt.from());
        return new Ply.Blocked(attempt);
    }

    private Ply teleport(Move attempt) {
        long open = game.state().teleports(attempt.from());
        onlooker.look(game, open, service.state());
        int landing = pick(Arrays.stream(Squares.each(open)).boxed().toList());
        place(landing);
        return new Ply.Teleported(attempt, landing);
    }

    private void record(Ply ply) {
        game = game.play(ply);
        service.await(state -> list(state, "moves").equals(game.moves()));
    }

    private JsonNode lift(int square) {
        hands.act("-" + Squares.name(square));
        return service.await(state -> !list(state, "occupied").contains(Squares.name(square)));
    }

    private void place(int square) {
        hands.act("+" + Squares.name(square));
        service.await(state -> list(state, "occupied").contains(Squares.name(square)));
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
