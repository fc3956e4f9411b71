package qboard.remote;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.LongStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import qboard.chess.Move;
import qboard.chess.Squares;
import qboard.coin.Coin;
import qboard.game.Game;
import qboard.game.GameRecord;
import qboard.game.Seat;
import qboard.game.Variant;
import qboard.referee.Input;
import qboard.referee.Referee;
import qboard.referee.Settings;
import qboard.referee.View;
import qboard.testing.Players;
import qboard.text.InputException;
import qboard.variant.GameState;
import qboard.variant.Ply;

/** Two referees on a simulated clock. Their players do anything at any time, and so do the line and the power. */
class LinkTest {
    private static final int MAX_ORDERS_AT_ONCE = 200;

    @TempDir
    Path folder;

    private Random random;
    private long nowMs;
    private final List<String> story = new ArrayList<>();

    private final class Home implements LocalGame, Coin {
        private final String name;
        private final SecretFile file;
        private final List<Envelopes.Letter> sent = new ArrayList<>();
        private Referee referee;
        private Link link;
        private View lastLinked;
        private long occupied = Game.start(Variant.CAT).state().occupied();
        private int orders;

        Home(String name, Code code, Optional<Terms> terms) {
            this.name = name;
            file = new SecretFile(folder.resolve(name));
            start(Referee.fresh(Game.start(Variant.CAT), Settings.DEFAULT), Correspondence.begin(file, code, terms));
        }

        private void start(GameRecord record, Correspondence letters) {
            referee = new Referee(record, Settings.DEFAULT);
            referee.take(nowMs, new Input.Snapshot(occupied));
            link = new Link(letters, this, this, name);
            lastLinked = null;
            work();
        }

        void restart() {
            story.add(name + " restarts");
            start(view().kept(), Correspondence.resume(file).orElseThrow());
        }

        @Override
        public View view() {
            referee.advanceTo(nowMs);
            View view = referee.view();
            lastLinked = view.record().seats().has(Seat.BOARD) ? view : lastLinked;
            return view;
        }

        @Override
        public Optional<InputException> take(Input.Command command) {
            story.add(name + ": " + command);
            assertThat(orders++).as("orders with no end").isLessThan(MAX_ORDERS_AT_ONCE);
            return referee.take(nowMs, command);
        }

        @Override
        public String source() {
            return "system";
        }

        @Override
        public boolean toss() {
            return random.nextBoolean();
        }

        void work() {
            orders = 0;
            view();
            link.work(lastLinked, () -> {});
            assertThat(link.trouble().text()).isEmpty();
        }

        void command(String line) {
            take(Input.Command.parse(line));
            work();
        }

        void hear(Home other, int lateBy) {
            // LedgerTest has the signatures, which would take most of the time here.
            JsonNode stored = other.file.read();
            other.sent.add(new Envelopes.Letter(
                    stored.path("public").asText(), stored.path("peer").size(), Players.list(stored, "own")));
            story.add(name + " hears, late by " + lateBy);
            link.letters().take(other.sent.get(Math.max(0, other.sent.size() - 1 - lateBy)));
            work();
        }

        void set(int square, boolean stands) {
            story.add(name + (stands ? " +" : " -") + Squares.name(square));
            nowMs += 100;
            occupied = stands ? occupied | Squares.bit(square) : occupied & ~Squares.bit(square);
            referee.take(nowMs, new Input.Edge(square, stands));
        }

        /** Follows the lights home, unless that would be to set up another game. */
        void arrange() {
            View view = view();
            long wrong = occupied ^ view.shown().state().occupied();
            for (int square : Squares.each(wrong)) {
                set(square, !Squares.has(occupied, square));
            }
            for (int square : Squares.each(view.hands().missing() & occupied & ~wrong)) {
                set(square, false);
                set(square, true);
            }
        }

        void move() {
            View view = view();
            GameState state = view.shown().state();
            if (view.record().ending() != null) {
                return;
            }
            Ply ply = state.toMove() == link.letters().ownSide() ? choose(view) : view.proposal();
            if (ply instanceof Ply.Played played
                    && occupied == state.occupied()
                    && (view.shown().play(ply).state().occupied() ^ occupied)
                            == played.move().squares()
                    && random.nextBoolean()) {
                set(played.move().from(), false);
                set(played.move().to(), true);
                nowMs += 400;
            } else if (ply != null) {
                command("move " + ply);
                if (view().declared() != null) {
                    nowMs += 300;
                    story.add(name + " presses");
                    referee.take(nowMs, new Input.Button(true));
                    nowMs += 100;
                    referee.take(nowMs, new Input.Button(false));
                }
            }
        }

        private Ply choose(View view) {
            GameState state = view.shown().state();
            if (view.owed() != null) {
                int[] squares = Squares.each(state.teleports(view.owed().from()));
                return new Ply.Teleported(view.owed(), squares[random.nextInt(squares.length)]);
            }
            List<Move> captures =
                    state.legalMoves().stream().filter(state::needsToss).toList();
            List<Move> moves = captures.isEmpty() || random.nextBoolean() ? state.legalMoves() : captures;
            return moves.isEmpty() ? null : new Ply.Played(moves.get(random.nextInt(moves.size())));
        }

        List<Object> record() {
            GameRecord record = view().record();
            return List.of(
                    record.game().moves(),
                    record.tosses(),
                    String.valueOf(record.ending()),
                    record.ending() == null || record.clocks() == null
                            ? ""
                            : record.clocks().whiteMs() + " " + record.clocks().blackMs());
        }
    }

    static LongStream seeds() {
        return LongStream.range(0, Long.getLong("links", 8));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void whateverCrossesBothRecordsEndTheSame(long seed) {
        random = new Random(seed * 7919);
        Code code = Code.fresh();
        String terms = (seed % 4 == 3 ? "entanglement" : "cat") + " white" + (seed % 3 != 2 ? " 1+1" : "");
        List<Home> homes = List.of(
                new Home("host", code, Optional.of(Terms.parse(terms))), new Home("join", code, Optional.empty()));
        homes.get(1).hear(homes.get(0), 0);
        homes.get(1).command("accept");
        homes.get(0).hear(homes.get(1), 0);
        try {
            for (int turn = 0; turn < 600; turn++) {
                int at = random.nextInt(2);
                doSomething(homes.get(at), homes.get(1 - at), turn > 400);
            }
            for (int turn = 0; turn < 16; turn++) {
                Home home = homes.get(turn % 2);
                home.hear(homes.get(1 - turn % 2), 0);
                if (home.view().proposal() != null) {
                    home.move();
                }
                home.arrange();
                nowMs += turn < 4 ? 7_000 : 0;
                home.work();
            }
            assertThat(homes.get(0).record()).isEqualTo(homes.get(1).record());
        } catch (AssertionError e) {
            throw new AssertionError(
                    String.join("\n", story.subList(Math.max(0, story.size() - 60), story.size())) + "\n"
                            + e.getMessage(),
                    e);
        }
    }

    private void doSomething(Home home, Home other, boolean late) {
        int die = random.nextInt(1_000);
        boolean live = home.view().record().ending() == null;
        if (die < 300) {
            home.move();
        } else if (die < 600) {
            home.hear(other, Math.max(0, random.nextInt(6) - 3));
        } else if (die < 750) {
            home.arrange();
        } else if (die < 850) {
            nowMs += late && die < 755 ? 60_000 : random.nextInt(3_000);
            story.add("time passes");
        } else if (die < 865) {
            home.restart();
        } else if (live && die < 995) {
            home.command(die < 875 ? "takeback" : die < 960 ? "accept" : "decline");
        } else if (live && late) {
            home.command(die < 999 ? "draw" : "resign");
        }
        home.work();
    }
}
