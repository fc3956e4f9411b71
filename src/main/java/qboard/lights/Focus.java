package qboard.lights;

import java.util.Arrays;
import java.util.stream.Stream;
import qboard.chess.Side;
import qboard.chess.Squares;
import qboard.game.Ending;
import qboard.hands.Question;
import qboard.referee.View;
import qboard.variant.GameState;

/**
 * The one thing that the players need now, picked from a view's roles.
 *
 * @param blinking where these are among the {@code steady}, they are the special ones of that set
 */
record Focus(Signal signal, long steady, long blinking) {
    static Focus of(View view, Marks marks) {
        return Stream.of(Signal.values())
                .map(signal -> of(signal, view, marks))
                .filter(focus -> (focus.steady | focus.blinking) != 0
                        // An identity that no piece can have is a dark board, and not the next signal.
                        || (focus.signal == Signal.SPOTLIGHT && view.spotlight() != null && view.showsGame()))
                .findFirst()
                .orElseGet(() -> new Focus(Signal.DARK, 0, 0));
    }

    private static Focus of(Signal signal, View view, Marks marks) {
        GameState state = view.shown().state();
        long occupied = view.hands().occupied();
        long moves = marks.of(Role.MOVE, Role.CAPTURE);
        // Its other square would be an empty one that is lit, which asks for a piece.
        long lastMove = marks.of(Role.LAST_MOVE) & occupied;
        return switch (signal) {
            case LINK_LOST -> new Focus(signal, 0, marks.of(Role.LINK_LOST));
            case MENU -> new Focus(signal, marks.of(Role.MENU_CHOICE), 0);
            case GROUP -> new Focus(signal, marks.of(Role.WHITE_PIECE), marks.of(Role.BLACK_PIECE));
            case COUNTDOWN -> new Focus(signal, marks.of(Role.COUNTDOWN), 0);
            case COIN_FAILED -> new Focus(signal, 0, marks.of(Role.COIN_FAILED));
            // Its two squares would pass for a valid declaration, and a press costs the turn.
            case INVALID -> new Focus(signal, RoleMap.CROSS, 0).when(marks.of(Role.INVALID) != 0);
            case QUESTION ->
                new Focus(signal, Squares.CORNERS & ~marks.of(Role.RIVAL), marks.of(Role.RIVAL))
                        .when(asks(view, marks));
            case MISPLACED ->
                new Focus(signal, marks.of(Role.MISSING) & ~marks.of(Role.STRAY), marks.of(Role.STRAY))
                        .when(marks.of(Role.STRAY) != 0);
            case SPOTLIGHT -> new Focus(signal, marks.of(Role.SPOTLIGHT), settled(state, marks.of(Role.SPOTLIGHT)));
            // After tails the target's square alone would look like heads, and beside the others like a landing.
            case PUT_DOWN -> new Focus(signal, marks.of(Role.MISSING), 0).when(view.owed() == null && moves == 0);
            case SUGGESTED ->
                new Focus(signal, marks.of(Role.SUGGESTED) & ~occupied, marks.of(Role.SUGGESTED) & occupied);
            case TELEPORT ->
                new Focus(signal, marks.of(Role.TELEPORT, Role.TELEPORT_CHECK), marks.of(Role.TELEPORT_CHECK));
            case PROPOSAL -> new Focus(signal, marks.of(Role.PROPOSAL_TO), marks.of(Role.PROPOSAL_FROM));
            case DECLARED ->
                new Focus(signal, marks.of(Role.DECLARED, Role.MOVE), marks.of(Role.CAPTURE))
                        .when(marks.of(Role.DECLARED) != 0);
            case LINKED -> new Focus(signal, marks.of(Role.LINKED), 0).when(moves == 0);
            case MOVES ->
                new Focus(signal, marks.of(Role.LIFTED, Role.MOVE) & ~marks.of(Role.CAPTURE), marks.of(Role.CAPTURE));
            case PROMOTION -> new Focus(signal, 0, marks.of(Role.PROMOTION));
            case WON ->
                new Focus(signal, winnersRank(view) & ~marks.of(Role.LOSER), marks.of(Role.LOSER))
                        .when(marks.of(Role.WINNER) != 0);
            case DRAWN -> new Focus(signal, Squares.BACK_RANKS, 0).when(marks.of(Role.DRAWN) != 0);
            case REFUSED -> new Focus(signal, marks.of(Role.REFUSED), 0);
            case CHECK -> new Focus(signal, lastMove, marks.of(Role.CHECK)).when(marks.of(Role.CHECK) != 0);
            case LOW_TIME ->
                new Focus(signal, lastMove & ~marks.of(Role.LOW_TIME), marks.of(Role.LOW_TIME))
                        .when(marks.of(Role.LOW_TIME) != 0);
            case OFFERS -> new Focus(signal, marks.of(Role.OFFER), marks.of(Role.NEXT_OFFER));
            case DONE -> new Focus(signal, marks.of(Role.TEST_RED, Role.TEST_GREEN, Role.TEST_BLUE, Role.WELL_DONE), 0);
            case AT_REST -> new Focus(signal, lastMove != 0 ? lastMove : marks.of(Role.TURN), 0);
            case DARK -> new Focus(signal, 0, 0);
        };
    }

    private Focus when(boolean applies) {
        return applies ? this : new Focus(signal, 0, 0);
    }

    /** A choice between two readings stands while play goes on, so it gives way to whatever play needs. */
    private static boolean asks(View view, Marks marks) {
        Question question = view.hands().question();
        boolean stands = question instanceof Question.Switch || question.equals(Question.NONE);
        long play = marks.of(Role.STRAY, Role.MISSING, Role.LIFTED, Role.SUGGESTED, Role.PROPOSAL_TO);
        return marks.of(Role.RIVAL) != 0 && view.declared() == null && (!stands || play == 0);
    }

    private static long settled(GameState state, long squares) {
        return Squares.setOf(
                Arrays.stream(Squares.each(squares)).filter(square -> Integer.bitCount(state.identities(square)) == 1));
    }

    private static long winnersRank(View view) {
        Ending ending = view.record().ending();
        Side winner = ending == null ? null : ending.winner();
        return winner == null ? 0 : winner.rank(0);
    }
}
