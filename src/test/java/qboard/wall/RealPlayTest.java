package qboard.wall;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import qboard.chess.Move;
import qboard.chess.Squares;
import qboard.referee.Input;
import qboard.referee.Referee;
import qboard.referee.Settings;
import qboard.referee.View;
import qboard.referee.Wish;
import qboard.text.Json;
import qboard.variant.GameState;

/** The wall takes whatever a real referee shows, and counts just the bits that were drawn. */
class RealPlayTest {
    private static final List<String> RARE = List.of("takeback", "takeback", "resign", "draw", "new cat", "new haft");

    private final Venue venue = new Venue();
    private final Venue.Board board = venue.new Board("Attic").tell();
    private final Referee referee = new Referee(board.record, Settings.DEFAULT);
    private final StringBuilder drawn = new StringBuilder();
    private long nowMs;

    @ParameterizedTest
    @ValueSource(longs = {1, 2})
    void throughTakeBacksAndPlayPastResults(long seed) {
        Random random = new Random(seed);
        for (int step = 0; step < 600; step++) {
            boolean rare = random.nextInt(referee.view().record().ending() == null ? 12 : 2) == 0;
            give(Input.Command.parse(rare ? RARE.get(random.nextInt(RARE.size())) : move(referee.view(), random)));
            give(new Input.Snapshot(referee.view().record().game().state().occupied()));
            if (referee.view().declared() != null) {
                give(new Input.Button(true));
                give(new Input.Button(false));
            }
            if (referee.view().wish() instanceof Wish.Toss) {
                boolean heads = random.nextBoolean();
                drawn.append(heads ? 'H' : 'T');
                give(new Input.Tossed(heads, "system"));
            }
            nowMs += random.nextInt(15_000);
        }

        assertThat(drawn.length()).isGreaterThan(10);
        assertThat(venue.tosses()).isEqualTo(drawn.toString());
        assertThat(venue.results()).hasSizeGreaterThan(2);
    }

    private static String move(View view, Random random) {
        GameState state = view.shown().state();
        if (view.owed() != null) {
            return "move " + view.owed() + "~"
                    + Squares.names(state.teleports(view.owed().from())).get(0);
        }
        List<Move> captures =
                state.legalMoves().stream().filter(state::needsToss).toList();
        List<Move> moves = captures.isEmpty() ? state.legalMoves() : captures;
        return moves.isEmpty() ? "takeback" : "move " + moves.get(random.nextInt(moves.size()));
    }

    private void give(Input input) {
        nowMs += 100;
        referee.advanceTo(nowMs);
        tell();
        referee.accept(nowMs, input);
        tell();
    }

    private void tell() {
        if (board.journal.see(Sight.of(referee.view())) != Journal.Stale.NOTHING) {
            board.tell();
        }
        assertThat(venue.hall.boards().path("faults")).isEmpty();
        assertThat(Json.texts(venue.boards().at("/0/moves")))
                .isEqualTo(referee.view().shown().moves());
    }
}
