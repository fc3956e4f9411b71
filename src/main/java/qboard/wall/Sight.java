package qboard.wall;

import java.util.Objects;
import qboard.game.GameRecord;
import qboard.referee.Show;
import qboard.referee.View;

/**
 * What a wall needs of a view.
 *
 * @param players the game that counts, which waits while the board does something else
 * @param shown what is on the board
 * @param visitorsTosses the stand's count of the day, each H or T; empty with no stand
 */
record Sight(Doing doing, GameRecord players, GameRecord shown, String visitorsTosses) {
    enum Doing {
        PLAY,
        /** Someone plays a scene, a lesson or a puzzle. */
        SCENE,
        /** The board plays to itself. */
        ATTRACT,
        IDLE
    }

    static Sight playing(GameRecord record) {
        return new Sight(Doing.PLAY, record, record, "");
    }

    static Sight of(View view) {
        if (view.mode() == null) {
            return playing(announced(view));
        }
        Show show = view.show();
        Doing doing = view.unattended() ? Doing.ATTRACT : view.showsGame() ? Doing.SCENE : Doing.IDLE;
        return new Sight(doing, view.kept(), announced(view), show == null ? "" : show.tosses());
    }

    /** A piece that slides over a square would otherwise show a move, or a collapse, that never was. */
    private static GameRecord announced(View view) {
        GameRecord record = view.record();
        return record.ending() != null
                ? record
                : new GameRecord(
                        record.serial(),
                        record.seats(),
                        view.shown(),
                        view.owed(),
                        record.tosses(),
                        null,
                        null,
                        record.names(),
                        record.nextNames());
    }

    boolean sameAs(Sight other) {
        return doing == other.doing
                && players.samePlayAs(other.players)
                && shown.samePlayAs(other.shown)
                && shown.game().variant() == other.shown.game().variant()
                && Objects.equals(shown.game().fen(), other.shown.game().fen())
                && visitorsTosses.equals(other.visitorsTosses);
    }

    /** The toss that a visitor has made since then, if any. A count that is cleared or comes into view brings none. */
    String visitorsTossSince(Sight before) {
        String was = before.visitorsTosses;
        int last = visitorsTosses.length() - 1;
        // A full count drops its oldest toss.
        boolean oneMore = last >= 0
                && last >= was.length() - 1
                && !visitorsTosses.equals(was)
                && was.endsWith(visitorsTosses.substring(0, last));
        return before.doing == Doing.SCENE && oneMore ? visitorsTosses.substring(last) : "";
    }
}
