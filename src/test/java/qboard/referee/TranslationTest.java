package qboard.referee;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import qboard.game.Game;
import qboard.game.GameRecord;
import qboard.game.Seats;
import qboard.game.Variant;
import qboard.text.Message;

/** A reason from outside the referee reaches the prompt as a message, so each reader gets it in their own language. */
class TranslationTest {
    private static List<String> promptKeys(String opponent, Input... inputs) {
        Modes host = new Modes(
                new GameRecord(0, Seats.stored(opponent), Game.start(Variant.CAT), null, List.of(), null, null),
                Settings.DEFAULT,
                List.of());
        Stream.of(inputs).forEach(input -> host.take(0, input));
        return keys(host.view().prompt().message()).toList();
    }

    private static Stream<String> keys(Message message) {
        return Stream.concat(
                Stream.of(message.key()),
                message.args().stream().flatMap(arg -> arg instanceof Message inner ? keys(inner) : Stream.empty()));
    }

    @Test
    void whyAnOpponentGaveNoMove() {
        assertThat(promptKeys("white 1", new Input.ChoiceFailed(Message.of("opponent.late"))))
                .contains("opponent.late");
    }

    @Test
    void whyNothingIsStored() {
        assertThat(promptKeys("off", new Input.Storage(Message.of("storage.silent"))))
                .contains("storage.silent");
    }

    @Test
    void whatHoldsUpALinkedGame() {
        Message lost = Message.of("link.lost");
        Input order = new Input.Command(new PeerOrder(PeerOrder.Verb.TROUBLE, lost.text(), lost)).from(Sender.BLACK);

        assertThat(promptKeys("black board", order)).contains("link.lost");
    }

    @Test
    void whyPairingEnded() {
        Waiting.Reason pairing = Waiting.Reason.PAIR;

        assertThat(promptKeys("off", pairing.begin(), pairing.end(Message.of("pair.given-up", 3))))
                .contains("pair.given-up");
    }
}
