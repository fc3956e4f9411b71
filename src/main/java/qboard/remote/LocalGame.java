package qboard.remote;

import java.util.Optional;
import qboard.referee.Input;
import qboard.referee.Request;
import qboard.referee.View;
import qboard.table.Table;
import qboard.text.InputException;
import qboard.web.Refusal;
import qboard.web.Replies;

/** The game on this board, for a thread that may wait for it. */
interface LocalGame {
    /** Once all that came before is stored and shown. */
    View view();

    /** Gives the refusal, if there is one. */
    Optional<InputException> take(Input.Command command);

    /** For a route, which answers with any refusal. */
    default void require(Request request) {
        take(new Input.Command(request)).ifPresent(why -> {
            throw Refusal.of(why);
        });
    }

    static LocalGame at(Table table) {
        return new LocalGame() {
            @Override
            public View view() {
                return Replies.inTime(table.settled()).join().view();
            }

            @Override
            public Optional<InputException> take(Input.Command command) {
                return Replies.inTime(table.take(command)).join();
            }
        };
    }
}
