package qboard.app;

import qboard.referee.Setting;
import qboard.referee.Settings;

/** The language that the service was started with, which outranks the configuration and the players' last choice. */
public record LanguageFeature(String tag) implements Feature {
    @Override
    public Settings overrule(Settings settings) {
        return settings.with(Setting.LANGUAGE, tag);
    }

    @Override
    public void install(Service service) {}
}
