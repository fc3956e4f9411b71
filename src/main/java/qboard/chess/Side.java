package qboard.chess;

import qboard.text.Message;

/** White or Black. */
public enum Side {
    WHITE("White"),
    BLACK("Black");

    private final String title;

    Side(String title) {
        this.title = title;
    }

    public Side other() {
        return this == WHITE ? BLACK : WHITE;
    }

    /** What one pawn step adds to a square. */
    public int forward() {
        return this == WHITE ? 8 : -8;
    }

    /** One of this side's ranks, counted from 0 at its own edge. */
    public long rank(int fromOwnEdge) {
        return Squares.wholeRank(this == WHITE ? fromOwnEdge : 7 - fromOwnEdge);
    }

    public String title() {
        return title;
    }

    public Message label() {
        return Message.naming("side", this);
    }

    /** As in "the white rook". */
    public Message colour() {
        return Message.naming("colour", this);
    }
}
