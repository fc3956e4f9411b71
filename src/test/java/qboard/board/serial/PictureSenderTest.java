package qboard.board.serial;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import qboard.board.Fittings;
import qboard.board.Lamps;
import qboard.board.serial.BoardMessage.Declaration;
import qboard.board.serial.BoardMessage.Got;
import qboard.board.serial.BoardMessage.Inputs;
import qboard.board.serial.BoardMessage.Welcome;
import qboard.board.serial.HostMessage.Lights;

class PictureSenderTest {
    private final Peer peer = new Peer(Line.serial(Line.USUAL_BAUD), Fittings.DEFAULT);
    private PictureSender sender = new PictureSender(peer, new Counters());

    private void show(int level) {
        byte[] chain = new byte[3 * 40];
        Arrays.fill(chain, (byte) level);
        sender.show(chain);
    }

    /** Each part as picture/part:level. */
    private List<String> due(long nowMs) {
        List<HostMessage> due = new ArrayList<>();
        sender.addDue(due, nowMs);
        return due.stream()
                .map(Lights.class::cast)
                .map(part -> part.picture() + "/" + part.part() + ":"
                        + part.colours().charAt(1))
                .toList();
    }

    @Test
    void mendsThePictureUnderWayAndThenSendsOnlyTheLatest() {
        show(1);
        assertThat(due(0)).containsExactly("1/0:1", "1/1:1", "1/2:1");
        show(2);
        show(3);
        sender.receive(new Got(1, 0b101));
        sender.receive(new Got(0, 0b111));
        assertThat(due(10)).isEmpty();
        assertThat(due(100)).containsExactly("1/1:1");

        sender.receive(new Got(1, 0b111));
        assertThat(due(101)).containsExactly("2/0:3", "2/1:3", "2/2:3");
    }

    @Test
    void aBoardThatNeverAcknowledgesIsGivenUpOnAndThenTriedOnceASecond() {
        show(1);
        long nowMs = 0;
        for (; nowMs < 5000 && sender.working().isEmpty(); nowMs++) {
            due(nowMs);
        }
        assertThat(sender.working()).contains(false);
        assertThat(nowMs).isBetween(1000L, 3000L);

        assertThat(LongStream.range(10_000, 20_000)
                        .filter(atMs -> !due(atMs).isEmpty())
                        .count())
                .isBetween(10L, 11L);
        sender.receive(new Got(1, 0b011));
        assertThat(sender.working()).contains(false);
        sender.receive(new Got(1, 0b111));
        assertThat(sender.working()).contains(true);
    }

    @Test
    void aSlowLineIsGivenTheTimeThatAPictureTakes() {
        sender = new PictureSender(new Peer(Line.serial(19_200), Fittings.DEFAULT), new Counters());
        show(1);
        due(0);
        assertThat(sender.dueAtMs()).isBetween(75L, 125L);
    }

    @Test
    void slowLightsGetPicturesAtTheirPaceAndAbsentOnesNone() {
        declare(new Lamps(Lamps.Layout.SQUARES, true, 750));
        show(1);
        due(0);
        sender.receive(new Got(1, 0b111));
        show(2);
        assertThat(due(749)).isEmpty();
        assertThat(due(750)).hasSize(3);

        sender.receive(new Got(2, 0b111));
        declare(Lamps.NONE);
        show(3);
        assertThat(due(9000)).isEmpty();
    }

    private void declare(Lamps lamps) {
        peer.greeted(new Welcome(
                "1.1.0",
                1,
                StartCause.POWER,
                0,
                new Inputs(0, false),
                Optional.of(new Declaration(lamps, Optional.empty(), true, false))));
    }

    @Test
    void sendsAgainOnlyWhenTheBoardHasLostThePicture() {
        sender.boardIsUnlit();
        assertThat(due(0)).isEmpty();
        show(1);
        due(0);
        sender.boardIsUnlit();
        sender.receive(new Got(1, 0b111));
        assertThat(due(1000)).isEmpty();

        sender.boardIsUnlit();
        assertThat(due(1000)).containsExactly("2/0:1", "2/1:1", "2/2:1");
    }
}
