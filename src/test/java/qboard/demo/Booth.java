package qboard.demo;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import qboard.chess.Move;
import qboard.chess.Squares;
import qboard.game.Game;
import qboard.game.GameRecord;
import qboard.game.Variant;
import qboard.lights.Picture;
import qboard.lights.Role;
import qboard.referee.Input;
import qboard.referee.Settings;
import qboard.referee.Show;
import qboard.referee.View;
import qboard.referee.Wish;
import qboard.table.Recorder;
import qboard.text.Words;
import qboard.trace.InputLines;
import qboard.variant.GameState;
import qboard.variant.Ply;

/** A stand on a virtual clock, with hands to work it. The computer moves at random. */
public final class Booth {
    private static final int HAND_MS = 150;
    private static final int THINKING_MS = 40;
    private static final int PROMOTION_MS = 5_000;

    private final Stand stand;
    private final Recorder recorder;
    private final Deque<Input> coins = new ArrayDeque<>();
    private final Random random = new Random(1);
    private long nowMs;
    private long occupied;

    public Booth(GameRecord start, Settings settings, Programme programme, long occupied, Recorder recorder) {
        this.stand = new Stand(start, settings, programme);
        this.recorder = recorder;
        this.occupied = occupied;
        recorder.consult(stand::traceLines);
        recorder.begin(stand.view().kept(), stand.view().keptSettings());
        give(new Input.Snapshot(occupied));
    }

    public Booth(GameRecord start, Programme programme, long occupied) {
        this(start, Settings.DEFAULT, programme, occupied, new Unrecorded());
    }

    private static final class Unrecorded implements Recorder {
        @Override
        public void begin(GameRecord start, Settings settings) {}

        @Override
        public void record(long atMs, Input input) {}

        @Override
        public void saw(long atMs, View view) {}
    }

    public static Programme demo() {
        return new Programme(Programme.Opening.SELF_TEST, Repertoire.BUILT_IN, Day.NEW, List.of());
    }

    /** A demo that has been started over the usual starting position. */
    static Booth started() {
        return new Booth(GameRecord.of(Game.start(Variant.CAT)), demo(), Squares.START);
    }

    /** A scene that is set up and ready for its first move. */
    static Booth playing(String scene) {
        Booth booth = started();
        booth.command("demo scene " + scene);
        return booth.arrange().pass(1_000);
    }

    /** The same for any script, at a stand that offers it. */
    static Booth playing(Script script) {
        Programme programme =
                new Programme(Programme.Opening.PLAY, Repertoire.BUILT_IN.with(script), Day.NEW, List.of());
        Booth booth = new Booth(GameRecord.of(Game.start(Variant.CAT)), programme, 0);
        booth.command("demo scene " + script.name());
        return booth.arrange().pass(1_000);
    }

    /** The same for a lesson or a puzzle. */
    static Booth learning(String lesson) {
        Booth booth = new Booth(GameRecord.of(Game.start(Variant.CAT)), Programme.PLAIN, Squares.START);
        assertThat(booth.command("lesson " + lesson)).isEmpty();
        // Pieces that pass through the starting pattern are taken for the usual ones, and so are swapped once more.
        return booth.arrange().arrange().pass(1_000);
    }

    public View view() {
        return stand.view();
    }

    public Show show() {
        return requireNonNull(view().show());
    }

    LessonView lesson() {
        return (LessonView) requireNonNull(view().mode());
    }

    Show.Sign sign() {
        return view().mode() instanceof LessonView lesson ? lesson.sign() : show().sign();
    }

    public Show.Phase phase() {
        return sign().phase();
    }

    String instruction() {
        return sign().instruction();
    }

    String detail() {
        return sign().detail();
    }

    List<String> lit(Role role) {
        Picture picture = new Picture(view());
        return Squares.names(IntStream.range(0, Squares.COUNT)
                .filter(square -> picture.role(square).equals(Optional.of(role)))
                .mapToLong(Squares::bit)
                .sum());
    }

    long nowMs() {
        return nowMs;
    }

    long occupied() {
        return occupied;
    }

    Stand stand() {
        return stand;
    }

    /** The next answers of the coin; after them it is fair. */
    public Booth coins(Input... answers) {
        coins.addAll(List.of(answers));
        return this;
    }

    public Booth pass(long ms) {
        long untilMs = nowMs + ms;
        while (true) {
            long dueMs = stand.nextDeadlineMs();
            if (view().wish() instanceof Wish.Choice && nowMs + THINKING_MS < Math.min(dueMs, untilMs)) {
                nowMs += THINKING_MS;
                give(new Input.Choice(anyPly(random).toString()));
            } else if (dueMs <= untilMs) {
                assertThat(dueMs).as("a deadline that has been met").isGreaterThan(nowMs);
                nowMs = dueMs;
                stand.advanceTo(nowMs);
                look();
            } else {
                nowMs = untilMs;
                return this;
            }
        }
    }

    /** The computer's proposal if there is one, or else any legal ply. */
    Ply anyPly(Random dice) {
        GameState state = view().shown().state();
        Move owed = view().owed();
        if (view().proposal() != null) {
            return requireNonNull(view().proposal());
        }
        if (owed != null) {
            int[] landings = Squares.each(state.teleports(owed.from()));
            return new Ply.Teleported(owed, landings[dice.nextInt(landings.length)]);
        }
        return new Ply.Played(
                state.legalMoves().get(dice.nextInt(state.legalMoves().size())));
    }

    public Optional<String> give(Input input) {
        recorder.record(nowMs, input);
        Optional<String> refusal = stand.accept(nowMs, input);
        look();
        return refusal;
    }

    private void look() {
        recorder.saw(nowMs, view());
        if (view().wish() instanceof Wish.Toss toss) {
            Input fair = new Input.Tossed(random.nextBoolean(), toss.fromSystem() ? "system" : "noise");
            give(coins.isEmpty() ? fair : coins.remove());
        }
    }

    public Optional<String> command(String line) {
        return give(Input.Command.parse(line));
    }

    void set(int square, boolean taken) {
        occupied = taken ? occupied | Squares.bit(square) : occupied & ~Squares.bit(square);
        give(new Input.Edge(square, taken));
    }

    /** Events as a trace writes them, with a hand's pause after each. */
    public Booth hands(String events) {
        for (String word : Words.split(events)) {
            Input input = InputLines.parseSensed(word);
            if (input instanceof Input.Edge edge) {
                set(edge.square(), edge.occupied());
            } else {
                give(input);
            }
            pass(HAND_MS);
        }
        return this;
    }

    public Booth press() {
        return hands("press release").pass(HAND_MS);
    }

    Booth hold() {
        return hands("press").pass(2_000).hands("release");
    }

    Booth move(String move) {
        return hands("-" + move.substring(0, 2) + " +" + move.substring(2)).pass(500);
    }

    /** Puts the pieces where the game shown has them. */
    public Booth arrange() {
        long wanted = view().shown().state().occupied();
        lit(Role.STRAY).stream()
                .map(Squares::parse)
                .filter(square -> Squares.has(wanted, square))
                .forEach(square -> set(square, false));
        for (int square : Squares.each(wanted & ~occupied)) {
            set(square, true);
        }
        for (int square : Squares.each(occupied & ~wanted)) {
            set(square, false);
        }
        return pass(HAND_MS);
    }

    /** Makes a ply with the pieces, whoever chose it. A capture that needs a toss goes as far as the toss. */
    Booth make(Ply ply) {
        GameState state = view().shown().state();
        Move move = ply.attempted().orElseThrow();
        set(move.from(), false);
        pass(HAND_MS);
        if (ply instanceof Ply.Teleported teleport) {
            set(teleport.landing(), true);
            return pass(500);
        }
        int victim = state.victim(move);
        if (victim != Squares.NONE) {
            set(victim, false);
            pass(HAND_MS);
        }
        if (state.needsToss(move)) {
            press();
        }
        boolean stays = state.needsToss(move)
                && view().owed() == null
                && Squares.has(view().shown().state().occupied(), move.from());
        set(view().owed() == null && !stays ? move.to() : victim, true);
        if (stays) {
            set(move.from(), true);
        }
        return pass(move.promotion() == null ? 500 : PROMOTION_MS);
    }

    Booth gesture() {
        hands("press");
        for (int corner : new int[] {0, 0, 7, 7}) {
            set(corner, !Squares.has(occupied, corner));
            pass(HAND_MS);
        }
        return pass(2_000).hands("release");
    }

    /** Steps to each entry of the open menu in turn, and chooses it. */
    Booth choose(String... labels) {
        for (String label : labels) {
            View.MenuView menu = (View.MenuView) requireNonNull(view().overlay());
            List<String> entries =
                    menu.entries().stream().map(View.Entry::label).toList();
            assertThat(entries).contains(label);
            IntStream.range(0, entries.indexOf(label)).forEach(step -> press());
            hold();
        }
        return this;
    }
}
