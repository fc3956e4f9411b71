package qboard.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.NullAndEmptySource;
import qboard.game.Game;
import qboard.game.GameRecord;
import qboard.game.Variant;

class SaveQueueTest {
    private final BlockingQueue<Runnable> finishedWrites = new LinkedBlockingQueue<>();
    private final SaveQueue saves = new SaveQueue(record -> {}, finishedWrites::add);

    /** As when a piece is put down, picked up and put down again, faster than the disk can follow. */
    @Test
    void aStoredMoveIsNotCoveredWhileAWriteWithoutItIsUnderWay() throws InterruptedException {
        GameRecord lifted = GameRecord.of(Game.start(Variant.CLASSIC));
        GameRecord landed = GameRecord.of(lifted.game().play("e2e4"));
        saves.follow(landed, 0);
        finishedWrites.take().run();
        assertThat(saves.covers(landed)).isTrue();

        saves.follow(lifted, 1);
        saves.follow(landed, 2);
        assertThat(saves.covers(landed)).isFalse();

        finishedWrites.take().run();
        saves.follow(landed, 3);
        finishedWrites.take().run();
        assertThat(saves.covers(landed)).isTrue();
        saves.close(4);
    }

    @ParameterizedTest
    @NullAndEmptySource
    void aFaultWithNoMessageIsStillNamed(String message) throws InterruptedException {
        SaveQueue failing = new SaveQueue(
                record -> {
                    throw new IOException(message);
                },
                finishedWrites::add);
        failing.follow(GameRecord.of(Game.start(Variant.CLASSIC)), 0);
        finishedWrites.take().run();
        assertThat(failing.trouble()).isEqualTo("IOException");
        failing.close(1);
    }
}
