package qboard.web;

import java.util.List;
import qboard.chess.Side;
import qboard.game.Seat;
import qboard.game.Seats;
import qboard.referee.Setting;
import qboard.text.Message;
import qboard.text.Words;

/** The board page's fields for the settings, made from their declarations. */
final class SettingFields {
    private SettingFields() {}

    static String fill(String page) {
        return page.replace("<!-- settings -->", Markup.each(Setting.in(Setting.Place.PAGE), SettingFields::field))
                .replace("<!-- opponents -->", Markup.each(List.of(Side.BLACK, Side.WHITE), SettingFields::opponents));
    }

    private static <T> String field(Setting<T> setting) {
        String key = "setting." + setting.name();
        String name = Markup.escaped(setting.name());
        String options = Markup.each(
                setting.offered().stream().map(setting::format).toList(),
                value -> option(value, Message.orVerbatim(key + "." + value, value)));
        return "<label>"
                + Markup.escaped(Message.orVerbatim(key, setting.name()).text())
                + (setting.isPercentage()
                        ? " <input data-setting='" + name + "' type='range' min='1' max='100'>"
                        : " <select data-setting='" + name + "'>" + options + "</select>")
                + "</label>";
    }

    private static String opponents(Side side) {
        return "<optgroup data-side='" + Words.id(side) + "' label='"
                + Markup.escaped(Message.of("seat.group", side.label()).text()) + "'>"
                + Markup.each(
                        Seat.OFFERED,
                        seat -> option(
                                Seats.opponent(side, seat).toString(),
                                Message.of("seat.option", side.label(), seat.label())))
                + "</optgroup>";
    }

    private static String option(String value, Message label) {
        return "<option value='" + Markup.escaped(value) + "'>" + Markup.escaped(label.text()) + "</option>";
    }
}
