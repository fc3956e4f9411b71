package qboard.lights;

import static qboard.chess.Squares.bit;

import qboard.chess.Kind;
import qboard.chess.Move;
import qboard.chess.Squares;
import qboard.hands.Gesture;
import qboard.referee.Setting;
import qboard.referee.View;
import qboard.referee.Wish;
import qboard.variant.GameState;
import qboard.variant.Ply;

/** Lights what may be done next: a teleport, a toss, the computer's move, or the moves of a lifted piece. */
final class Hints {
    /** With more pieces than this to put back, none of them is about to move. */
    private static final int MISSING_BESIDE_HINTS = 2;

    private final View view;
    private final GameState state;
    private final Marks marks;

    Hints(View view, Marks marks) {
        this.view = view;
        this.state = view.shown().state();
        this.marks = marks;
    }

    void mark() {
        Gesture gesture = view.hands().gesture();
        Move owed = view.owed();
        Move declared = view.declared();
        if (owed != null) {
            teleports(owed);
        } else if (declared != null) {
            marks.put(bit(declared.from()), Role.DECLARED);
            marks.put(bit(declared.to()), Role.CAPTURE);
            if (gesture instanceof Gesture.Capture capture && !capture.aim().touched()) {
                moves();
            }
        } else if (view.proposal() instanceof Ply.Played played) {
            proposal(played.move().from(), played.move().to(), played);
        } else if (gesture instanceof Gesture.Invalid invalid) {
            marks.put(bit(invalid.attacker()) | bit(invalid.target()), Role.INVALID);
        } else if (view.shown().lastPly().orElse(null) instanceof Ply.Teleported last
                && last.landing() == view.hands().held()) {
            landings(view.shown().previous().state(), last.attempt());
        } else if (Long.bitCount(view.hands().missing()) <= MISSING_BESIDE_HINTS) {
            moves();
        }
    }

    private void teleports(Move attempt) {
        if (view.hands().landed() != 0) {
            return;
        }
        if (view.proposal() instanceof Ply.Teleported teleport) {
            proposal(attempt.from(), teleport.landing(), teleport);
            return;
        }
        marks.put(bit(attempt.from()), Role.LIFTED);
        landings(state, attempt);
    }

    private void landings(GameState before, Move attempt) {
        for (int landing : Squares.each(before.teleports(attempt.from()))) {
            boolean checks = before.after(new Ply.Teleported(attempt, landing)).inCheck();
            marks.put(bit(landing), checks ? Role.TELEPORT_CHECK : Role.TELEPORT);
        }
    }

    /** Castling and en passant change more squares than the move names, and those light too. */
    private void proposal(int from, int to, Ply ply) {
        if (view.hands().landed() == 0) {
            long after = state.after(ply).occupied();
            marks.put(bit(from) | (state.occupied() & ~after), Role.PROPOSAL_FROM);
            marks.put(bit(to) | (after & ~state.occupied()), Role.PROPOSAL_TO);
        }
    }

    private void moves() {
        int held = view.hands().held();
        if (held == Squares.NONE
                || view.settings().get(Setting.HINTS) == Setting.Hints.OFF
                || view.wish() instanceof Wish.Choice) {
            return;
        }
        for (Move move : state.legalMovesFrom(bit(held))) {
            marks.put(bit(move.to()), state.victim(move) == Squares.NONE ? Role.MOVE : Role.CAPTURE, settlesTo(move));
        }
    }

    private int settlesTo(Move move) {
        if (Integer.bitCount(state.identities(move.from())) == 1) {
            return 0;
        }
        return state.kindAfter(move).map(Kind::bit).orElse(0);
    }
}
