package qboard.demo;

import java.util.List;
import java.util.Optional;
import qboard.game.GameRecord;
import qboard.referee.Input;
import qboard.referee.Modes;
import qboard.referee.Settings;
import qboard.text.InputException;

/** Play, and the demo with this programme. */
public final class Stand extends Modes {
    public Stand(GameRecord start, Settings settings, Programme programme) {
        super(start, settings, List.of(new DemoMode(programme)));
    }

    /** The release check does not see a method that is only inherited. */
    @Override
    public Optional<InputException> take(long atMs, Input input) {
        return super.take(atMs, input);
    }
}
