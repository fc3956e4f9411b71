package qboard.referee;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import qboard.chess.Side;
import qboard.game.Computer;
import qboard.game.Seat;
import qboard.game.Seats;
import qboard.testing.Script;

class CommandsTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "new",
                "new haft",
                "new cat 4k3/8/8/8/8/8/4P3/4K3 w - - 0 1",
                "takeback",
                "draw",
                "new cat moves e2e4 d7d5 e4d5~a3 --",
                "new classic 4k3/8/8/8/8/8/8/R3K3 b - - 0 9 moves e8e7",
                "resign",
                "resign black",
                "move f3e5~h4",
                "declare Capture — Knight f3-e5",
                "toss heads",
                "toss tails",
                "toss system",
                "show",
                "hint",
                "set clock 5+3",
                "set opponent black 3",
                "set opponent off",
                "clocks off",
                "demo",
                "demo bypass e4",
                "demo stop"
            })
    void aRequestIsWrittenAsItIsRead(String line) {
        Input.Command typed = Input.Command.parse(line);

        assertThat(typed.request()).isNotInstanceOf(Request.Unreadable.class);
        assertThat(new Input.Command(typed.request())).isEqualTo(typed).hasToString(line);
        assertThat(new Input.Command(typed.action(), typed.argument())).isEqualTo(typed);
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            white, move e2e4,            true
            white, resign,               true
            white, draw,                 true
            white, resign black,         false
            white, set opponent white 1, false
            white, demo,                 false
            black, move e2e4,            false
            black, declare pawn e2-e4,   false
            black, resign,               false
            """)
    void onlyAGuestSpeaksForASideAndOnlyForItsOwn(String side, String line, boolean allowed) {
        View view = Script.replay("variant cat\nset opponent white guest\n100 from " + side + " " + line)
                .view();

        assertThat(view.prompt().topic()).isNotEqualTo(Prompt.Topic.REFUSED);
        assertThat(view.mode()).isNull();
        assertThat(view.record().seats()).hasToString("white guest");
        assertThat(view.proposal() != null
                        || view.record().ending() != null
                        || view.remote().offer() != null)
                .isEqualTo(allowed);
    }

    @ParameterizedTest
    @CsvSource({"'new,foo', REFUSED", "'toss,x', REFUSED", "'set,hints,x', MENU", "'demo,x', MENU"})
    void aMalformedCommandClosesTheMenuIfItsVerbWould(String line, Prompt.Topic topic) {
        assertThat(Script.play("variant cat", "_ :" + line).view().prompt().topic())
                .isEqualTo(topic);
    }

    @ParameterizedTest
    @ValueSource(strings = {"black 6", "black crafty", "black computer", "white 1 black 2", "black", ""})
    void onlyOneOpponentOnOfferIsSeated(String seats) {
        View view =
                Script.replay("variant cat\n100 command set opponent " + seats).view();

        assertThat(view.prompt().topic()).isEqualTo(Prompt.Topic.REFUSED);
        assertThat(view.record().seats()).isEqualTo(Seats.PEOPLE);
    }

    @Test
    @SuppressWarnings("deprecation")
    void theReleasedOpponentSettingIsTheComputersSeat() {
        Settings settings = Settings.DEFAULT.with(Setting.OPPONENT, Optional.of(new Computer(Side.BLACK, 3)));

        assertThat(settings.get(Setting.SEATS).at(Side.BLACK)).isEqualTo(Seat.computer(3));
        assertThat(settings.with("opponent white 2").get(Setting.OPPONENT)).contains(new Computer(Side.WHITE, 2));
        assertThat(settings.withText(Setting.OPPONENT, "off").text(Setting.OPPONENT))
                .isEqualTo("off");
    }
}
