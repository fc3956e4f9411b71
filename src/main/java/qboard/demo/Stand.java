package qboard.demo;

import java.util.List;
import qboard.game.GameRecord;
import qboard.referee.Modes;
import qboard.referee.Settings;

/** Play, and the demo with this programme. */
public final class Stand extends Modes {
    public Stand(GameRecord start, Settings settings, Programme programme) {
        super(start, settings, List.of(new DemoMode(programme)));
    }
}
