package qboard.referee;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;
import qboard.chess.Move;
import qboard.chess.Squares;
import qboard.game.Game;
import qboard.game.GameRecord;
import qboard.game.Toss;
import qboard.game.Variant;
import qboard.lights.Picture;
import qboard.variant.GameState;
import qboard.variant.Ply;

/** Whatever is done to the board, the record stays legal, and no toss or kept result changes. */
class AnyInputTest {
    private static final List<String> COMMANDS = List.of(
            "takeback",
            "draw",
            "resign",
            "show",
            "hint",
            "move e5",
            "new",
            "toss heads",
            "toss 3",
            "toss system",
            "declare Pawn e4-d5",
            "declare nonsense",
            "move e2e4",
            "move --",
            "set opponent black 1",
            "set opponent white 1",
            "set opponent off",
            "set clock 0.1+1",
            "set clock off",
            "set clock 5+3",
            "clocks 3+2",
            "set orientation turned",
            "set orientation usual",
            "new classic 6k1/5ppp/8/8/8/8/r7/1R4K1 w - - 97 80",
            "set lamps corners-mono-750",
            "set lamps squares-rgb-200",
            "set coin real",
            "set coin board",
            "new cat 8/P6k/8/8/8/8/1p6/R3K3 w Q - 0 1",
            "new haft x");

    @Property(tries = 80, seed = "20")
    void nothingThrowsOrRecordsAnIllegalMove(@ForAll Variant variant, @ForAll long seed) {
        Random random = new Random(seed);
        Referee referee = new Referee(
                GameRecord.of(Game.start(variant)),
                Settings.DEFAULT.withIgnored(random.nextInt(4) == 0 ? 1L << random.nextInt(64) : 0));
        long sensed = Squares.START;
        long nowMs = 0;
        GameRecord before = referee.view().record();
        for (int step = 0; step < 150; step++) {
            for (Input input : next(random, referee.view(), sensed)) {
                nowMs += List.of(0, 3, 50, 200, 400, 1_600).get(random.nextInt(6));
                sensed = input instanceof Input.Edge edge ? sensed ^ Squares.bit(edge.square()) : sensed;
                give(
                        referee,
                        nowMs,
                        input instanceof Input.Edge edge
                                ? new Input.Edge(edge.square(), Squares.has(sensed, edge.square()))
                                : input,
                        random);
                assertThat(referee.nextDeadlineMs()).isGreaterThan(nowMs);
                assertThat(new Picture(referee.view()).nextChangeMs(nowMs)).isGreaterThan(nowMs);
                assertThat(referee.view().prompt().text()).isNotBlank();
            }
            GameRecord record = referee.view().record();
            assertLegal(record);
            if (record.serial() == before.serial()) {
                assertThat(record.tosses().subList(0, before.tosses().size())).isEqualTo(before.tosses());
            }
            before = record;
        }
    }

    @Property(tries = 120, seed = "11")
    void aKeptResultNeverChanges(@ForAll Variant variant, @ForAll long seed) {
        Random random = new Random(seed);
        // These begin near a mate or a draw, or few would end by the rules.
        Game start = variant == Variant.CLASSIC || variant == Variant.CAT
                ? Game.start(variant, "7k/5K2/6Q1/p7/8/8/1P6/R7 w - - " + (random.nextBoolean() ? 0 : 96) + " 60")
                : Game.start(variant);
        Referee referee = new Referee(Referee.fresh(start, Settings.DEFAULT.with("clock 1+1")), Settings.DEFAULT);
        ResultWatch watch = new ResultWatch(referee.view().record());
        long sensed = start.state().occupied();
        long nowMs = 0;
        for (int step = 0; step < 150; step++) {
            for (Input input : next(random, referee.view(), sensed)) {
                nowMs += List.of(0, 3, 50, 200, 400, 400, 1_600, 11_000).get(random.nextInt(8));
                for (long due = referee.nextDeadlineMs(); due <= nowMs; due = referee.nextDeadlineMs()) {
                    referee.advanceTo(due);
                    answerToss(referee, due, random);
                    watch.see(referee.view().record(), due);
                }
                sensed = input instanceof Input.Edge edge ? sensed ^ Squares.bit(edge.square()) : sensed;
                Input given = input instanceof Input.Edge edge
                        ? new Input.Edge(edge.square(), Squares.has(sensed, edge.square()))
                        : input;
                give(referee, nowMs, given, random);
                watch.see(referee.view().record(), nowMs);
            }
        }
        Statistics.collect(watch.copies > 0);
        Statistics.coverage(runs -> runs.check(true).percentage(share -> share > 20));
    }

    /** Holds each record to the one before it, once that has shown its result for ten seconds. */
    private static final class ResultWatch {
        private GameRecord before;
        private long sinceMs;
        private int copies;

        ResultWatch(GameRecord start) {
            before = start;
        }

        void see(GameRecord record, long nowMs) {
            boolean kept = before.ending() != null && nowMs - sinceMs >= 10_000;
            if (kept && record.serial() == before.serial()) {
                assertThat(record).isEqualTo(before);
            } else if (kept) {
                assertThat(record.serial()).isGreaterThan(before.serial());
                copies += record.game().length() > 0 ? 1 : 0;
            }
            sinceMs = record.samePlayAs(before) ? sinceMs : nowMs;
            before = record;
        }
    }

    private static void give(Referee referee, long nowMs, Input input, Random random) {
        do {
            referee.advanceTo(nowMs);
        } while (answerToss(referee, nowMs, random));
        referee.accept(nowMs, input);
        while (answerToss(referee, nowMs, random)) {
            referee.advanceTo(nowMs);
        }
    }

    private static boolean answerToss(Referee referee, long nowMs, Random random) {
        boolean wanted = referee.view().wish() instanceof Wish.Toss;
        if (wanted) {
            referee.accept(
                    nowMs,
                    random.nextInt(8) == 0
                            ? new Input.CoinFailed("stuck")
                            : new Input.Tossed(random.nextBoolean(), "test"));
        }
        return wanted;
    }

    private static void assertLegal(GameRecord record) {
        Game game = record.game();
        assertThat(Game.start(game.variant(), game.fen().orElse(null))
                        .play(String.join(" ", game.moves()))
                        .moves())
                .isEqualTo(game.moves());
        for (Game step : game.steps()) {
            Ply ply = step.lastPly().orElseThrow();
            if (!(ply instanceof Ply.Forfeited)
                    && (!(ply instanceof Ply.Played played)
                            || step.previous().state().needsToss(played.move()))) {
                assertThat(record.tossBehind(step).map(Toss::heads))
                        .as("the toss behind %s", ply)
                        .contains(ply instanceof Ply.Played);
            }
        }
        if (record.owed() != null) {
            assertThat(game.owed(record.owed().toString())).isEqualTo(record.owed());
        }
    }

    /** Edges only name their square here. Most steps lead somewhere, or no game would get far. */
    private static List<Input> next(Random random, View view, long sensed) {
        GameState state = view.record().game().state();
        List<Move> moves = state.legalMoves();
        Move move = moves.isEmpty()
                ? new Move(0, 1)
                : moves.stream()
                        .filter(any -> state.victim(any) != Squares.NONE && random.nextBoolean())
                        .findFirst()
                        .orElse(moves.get(random.nextInt(moves.size())));
        List<Input> press = List.of(new Input.Button(true), new Input.Button(false));
        return switch (random.nextInt(14)) {
            case 0, 1 -> toggled(random.nextInt(64));
            case 2, 3, 4 -> press;
            case 5 -> List.of(Input.Command.parse(COMMANDS.get(random.nextInt(COMMANDS.size()))));
            case 6 ->
                List.of(
                        new Input.Link(random.nextInt(4) > 0, "test"),
                        new Input.Snapshot(sensed),
                        new Input.Choice(move.toString()),
                        new Input.Hinted(move.toString()));
            case 7, 8, 9 -> toggled(Squares.each(sensed ^ state.occupied()));
            case 10 ->
                Stream.concat(toggled(move.from(), move.to()).stream(), press.stream())
                        .toList();
            default ->
                Squares.has(sensed, move.to())
                        ? toggled(move.from(), move.to(), move.to())
                        : toggled(move.from(), move.to());
        };
    }

    private static List<Input> toggled(int... squares) {
        return Arrays.stream(squares)
                .<Input>mapToObj(square -> new Input.Edge(square, true))
                .toList();
    }
}
