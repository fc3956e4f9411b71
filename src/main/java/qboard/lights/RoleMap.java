package qboard.lights;

import static qboard.chess.Squares.CENTRE;
import static qboard.chess.Squares.CORNERS;
import static qboard.chess.Squares.bit;

import java.util.stream.Stream;
import qboard.chess.Kind;
import qboard.chess.Side;
import qboard.chess.Squares;
import qboard.game.Ending;
import qboard.hands.Glance;
import qboard.hands.Question;
import qboard.referee.View;
import qboard.referee.Wish;
import qboard.variant.GameState;
import qboard.variant.Ply;
import qboard.variant.UncertainState;

/** Gives each light its role in a view. */
final class RoleMap {
    static final long CROSS = 0x8142_2418_1824_4281L;

    private static final int FIRST_KIND_LIGHT = Squares.COUNT;
    private static final int FIRST_TURN_LIGHT = FIRST_KIND_LIGHT + Kind.ALL.size();

    private final View view;
    private final GameState state;
    private final Glance hands;
    private final Marks marks = new Marks();

    private RoleMap(View view) {
        this.view = view;
        this.state = view.shown().state();
        this.hands = view.hands();
    }

    static Marks of(View view) {
        RoleMap map = new RoleMap(view);
        map.mark();
        return map.marks;
    }

    private void mark() {
        if (view.alerts().contains(View.Alert.LINK_LOST)) {
            marks.put(CROSS, Role.LINK_LOST);
        } else if (view.overlay() instanceof View.MenuView menu) {
            menu(menu);
        } else if (view.overlay() instanceof View.Group group) {
            Kind kind = group.kind();
            marks.put(
                    group.squares(),
                    group.side() == Side.WHITE ? Role.WHITE_PIECE : Role.BLACK_PIECE,
                    kind == null ? 0 : kind.bit());
            turnLight(group.side(), Role.TURN);
        } else {
            Cues.mark(view.cues(), marks);
            if (view.showsGame()) {
                game();
            }
        }
    }

    private void game() {
        alerts();
        Ending ending = view.record().ending();
        marks.put(hands.rivals(), Role.RIVAL);
        if (ending == null) {
            play();
        } else {
            result(ending);
        }
    }

    private void menu(View.MenuView menu) {
        int selected = menu.entries().get(menu.selected()).square();
        marks.put(bit(selected), Role.MENU_CHOICE);
        menu.entries().forEach(entry -> marks.put(bit(entry.square()), Role.MENU));
        menu.path().forEach(entry -> marks.put(bit(entry.square()), Role.MENU_PATH));
    }

    private void alerts() {
        for (View.Alert alert : view.alerts()) {
            switch (alert) {
                case COIN_FAILED -> marks.put(CENTRE, Role.COIN_FAILED);
                case NOT_STORED -> marks.put(CORNERS, Role.NOT_STORED);
                case LOW_TIME -> marks.put(moversCorners(), Role.LOW_TIME);
                case REFUSED -> marks.put(Squares.BACK_RANKS | Squares.FILE_A | Squares.FILE_H, Role.REFUSED);
                case OPPONENT_FAILED -> marks.put(moversCorners(), Role.RIVAL);
                case OFFER -> marks.put(CORNERS, Role.RIVAL);
                case LINK_LOST, LIGHTS, PAUSED -> {}
            }
        }
    }

    private long moversCorners() {
        return CORNERS & state.toMove().rank(0);
    }

    private void result(Ending ending) {
        Side winner = ending.winner();
        if (winner == null) {
            marks.put(state.occupied(), Role.DRAWN);
            Stream.of(Side.values()).forEach(side -> turnLight(side, Role.DRAWN));
        } else {
            marks.put(state.pieces(winner), Role.WINNER);
            marks.put(kings(winner.other()), Role.LOSER);
            turnLight(winner, Role.WINNER);
        }
    }

    private void play() {
        marks.put(hands.stray(), Role.STRAY);
        marks.put(hands.missing(), Role.MISSING);
        marks.put(hands.dead(), Role.DEAD);
        question();
        marks.put(hands.lifted(), Role.LIFTED);
        new Hints(view, marks).mark();
        lastMove();
        if (state.inCheck() && hands.landed() == 0) {
            marks.put(kings(state.toMove()), Role.CHECK);
        }
        if (view.wish() instanceof Wish.Choice) {
            marks.put(moversCorners(), Role.THINKING);
        }
        if (state instanceof UncertainState uncertain) {
            IdentityHints.mark(view, uncertain, marks);
        } else {
            marks.put(kings(state.toMove()) & hands.occupied(), Role.TURN);
        }
        frameLights();
    }

    private void question() {
        if (hands.question() instanceof Question.Confirm confirm) {
            marks.put(confirm.targets() & state.occupied(), Role.CAPTURE);
            marks.put(confirm.targets() | hands.lifted(), Role.RIVAL);
        } else if (hands.question() instanceof Question.Conclude sign) {
            marks.put(sign.kings(), Role.RIVAL);
        } else if (hands.question() instanceof Question.Turn) {
            marks.put(CORNERS, Role.RIVAL);
        }
    }

    private void lastMove() {
        Ply last = view.shown().lastPly().orElse(null);
        // Beside a lifted piece's hints, a teleport's squares or one identity, the last move would pass for one of
        // them.
        boolean atRest =
                hands.landed() == 0 && hands.held() == Squares.NONE && view.owed() == null && view.spotlight() == null;
        marks.put(last != null && atRest ? last.squares() : hands.landed(), Role.LAST_MOVE);
        if (hands.promotionOpen() && view.record().game().lastPly().orElse(null) instanceof Ply.Played played) {
            Kind kind = played.move().promotion();
            marks.put(bit(played.move().to()), Role.PROMOTION, kind == null ? 0 : kind.bit());
        }
    }

    private void frameLights() {
        turnLight(state.toMove(), view.alerts().contains(View.Alert.LOW_TIME) ? Role.LOW_TIME : Role.TURN);
        if (hands.held() != Squares.NONE) {
            int identities = state.identities(hands.held());
            for (Kind kind : Kind.ALL) {
                if (kind.in(identities)) {
                    marks.putLight(FIRST_KIND_LIGHT + kind.ordinal(), new Marks.Mark(Role.IDENTITY, kind.bit(), 1));
                }
            }
        }
    }

    private void turnLight(Side side, Role role) {
        marks.putLight(FIRST_TURN_LIGHT + side.ordinal(), new Marks.Mark(role, 0, 1));
    }

    private long kings(Side side) {
        long kings = 0;
        for (int square : Squares.each(state.pieces(side))) {
            kings |= Kind.KING.in(state.identities(square)) ? bit(square) : 0;
        }
        return kings;
    }
}
