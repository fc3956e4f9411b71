package qboard.board.pi;

import java.util.Optional;
import qboard.board.BoardEvent;
import qboard.text.InputException;

/** Decides when the state of the lights is worth an event, so that a bus that comes and goes is one piece of news. */
final class LightsNews {
    private static final int PROOF_MS = 5_000;

    private String told = "";
    private long failedAtMs;

    Optional<BoardEvent.Lights> at(long nowMs, Optional<InputException> fault) {
        if (fault.isPresent()) {
            failedAtMs = nowMs;
            return tell(new BoardEvent.Lights(
                    nowMs, false, fault.get().problem(), fault.get().remedy()));
        }
        return nowMs - failedAtMs < PROOF_MS ? Optional.empty() : tell(new BoardEvent.Lights(nowMs, true, "", ""));
    }

    private Optional<BoardEvent.Lights> tell(BoardEvent.Lights event) {
        boolean news = !event.cause().equals(told);
        told = event.cause();
        return news ? Optional.of(event) : Optional.empty();
    }
}
