package qboard.web;

import java.util.List;
import qboard.chess.Side;
import qboard.game.Seat;
import qboard.game.Seats;
import qboard.referee.Setting;
import qboard.text.Language;
import qboard.text.LanguageFolder;
import qboard.text.Message;
import qboard.text.Words;

/** The board page's fields for the settings, made from their declarations. */
final class SettingFields {
    private final Language language;
    private final LanguageFolder offered;

    SettingFields(Language language, LanguageFolder offered) {
        this.offered = offered;
        this.language = language;
    }

    String fill(String page) {
        return page.replace("<!-- settings -->", Markup.each(Setting.in(Setting.Place.PAGE), this::field))
                .replace("<!-- opponents -->", Markup.each(List.of(Side.BLACK, Side.WHITE), this::opponents));
    }

    private <T> String field(Setting<T> setting) {
        String key = "setting." + setting.name();
        String name = Markup.escaped(setting.name());
        String options = setting == Setting.LANGUAGE
                ? Markup.each(offered.tags(), tag -> option(tag, Message.verbatim(offered.ownName(tag))))
                : Markup.each(
                        setting.offered().stream().map(setting::format).toList(),
                        value -> option(value, Message.orVerbatim(key + "." + value, value)));
        return "<label>"
                + words(Message.orVerbatim(key, setting.name()))
                + (setting.isPercentage()
                        ? " <input data-setting='" + name + "' type='range' min='1' max='100'>"
                        : " <select data-setting='" + name + "'>" + options + "</select>")
                + "</label>";
    }

    private String opponents(Side side) {
        return "<optgroup data-side='" + Words.id(side) + "' label='"
                + words(Message.of("seat.group", side.label())) + "'>"
                + Markup.each(
                        Seat.OFFERED,
                        seat -> option(
                                Seats.opponent(side, seat).toString(),
                                Message.of("seat.option", side.label(), seat.label())))
                + "</optgroup>";
    }

    private String option(String value, Message label) {
        return "<option value='" + Markup.escaped(value) + "'>" + words(label) + "</option>";
    }

    private String words(Message message) {
        return Markup.escaped(language.say(message));
    }
}
