package qboard.app;

import qboard.referee.Setting;

public final class ToySetting implements Setting.Provider {
    enum Mood {
        CALM,
        GRUMPY,
        MERRY
    }

    @Override
    public Setting<?> setting() {
        return Setting.choice(
                "mood",
                Mood.CALM,
                Setting.Place.GAME_SECTION,
                Setting.Place.PREFERENCES,
                Setting.Place.MENU,
                Setting.Place.PAGE);
    }
}
