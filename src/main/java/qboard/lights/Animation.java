package qboard.lights;

import qboard.board.Frame;

/** A frame for every moment. */
public interface Animation {
    Frame frame(long nowMs);

    /** When {@link #frame} may next differ; {@link Long#MAX_VALUE} for a still picture. */
    long nextChangeMs(long nowMs);
}
