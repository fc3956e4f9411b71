package qboard.demo;

import static qboard.referee.MenuItem.confirmed;
import static qboard.referee.MenuItem.giving;
import static qboard.referee.MenuItem.opening;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import qboard.chess.Squares;
import qboard.referee.MenuItem;
import qboard.referee.Request;
import qboard.referee.Setting;
import qboard.text.Message;

/** What the volunteer's menu offers. Its first level fills one rank. */
public final class VolunteerMenu {
    static final Message NAME = Message.of("menu.volunteer");

    private VolunteerMenu() {}

    /** The entries that are always there, for the printed sheet. */
    public static MenuItem fixed() {
        return of(0, 0);
    }

    static MenuItem of(long suspects, long bypassed) {
        List<MenuItem> brightness = Stream.of(25, 40, 60, 80, 100)
                .map(percent ->
                        giving(Message.of("menu.percent", percent), new Request.Change<>(Setting.BRIGHTNESS, percent)))
                .toList();
        List<MenuItem> coins = List.of(
                giving(Message.of("menu.board-coin"), new Request.Change<>(Setting.COIN, Setting.Coin.BOARD)),
                giving(Message.of("menu.system-coin"), new Request.Change<>(Setting.COIN, Setting.Coin.SYSTEM)));
        return opening(
                NAME,
                List.of(
                        giving(Message.of("menu.afresh"), Order.of(Order.Verb.ATTRACT)),
                        opening(Message.of("menu.bypass-any"), squares(suspects, bypassed)),
                        giving(Message.of("menu.self-test"), Order.of(Order.Verb.TEST)),
                        opening(MenuItem.word(Setting.BRIGHTNESS.name()), brightness),
                        opening(MenuItem.word(Setting.COIN.name()), coins),
                        confirmed(Message.of("menu.recount"), Order.of(Order.Verb.RECOUNT)),
                        confirmed(Message.of("menu.leave"), Order.of(Order.Verb.STOP))));
    }

    /** A dead square cannot be chosen by touching it, so the likely ones come first and the rest by file. */
    private static List<MenuItem> squares(long suspects, long bypassed) {
        List<MenuItem> items = new ArrayList<>(toggles(suspects | bypassed, bypassed));
        for (int file = 0; file < 8; file++) {
            items.add(opening(
                            Message.of("menu.file", Character.toString('a' + file)),
                            toggles(Squares.FILE_A << file, bypassed))
                    .on(Squares.of(file, 0)));
        }
        return items;
    }

    private static List<MenuItem> toggles(long squares, long bypassed) {
        return Arrays.stream(Squares.each(squares))
                .mapToObj(square -> {
                    String name = Squares.name(square);
                    Message label = Squares.has(bypassed, square)
                            ? Message.of("menu.use-again", name)
                            : Message.of("menu.bypass", name);
                    return giving(label, new Order(Order.Verb.BYPASS, name, true))
                            .on(square);
                })
                .toList();
    }
}
