package qboard.wall;

import static java.nio.charset.StandardCharsets.UTF_8;
import static qboard.testing.RunningService.json;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import qboard.game.GameRecord;
import qboard.game.Names;
import qboard.game.Variant;
import qboard.remote.Channel;
import qboard.text.Message;

/** Real journals and a real hall, on clocks that a test moves, with messages that it carries by hand. */
final class Venue {
    private static final Instant NOON = Instant.parse("2026-05-02T12:00:00Z");

    Hall hall;
    Intake intake;
    private long nowMs;

    Venue() {
        restartWall();
    }

    void restartWall() {
        InstantSource time = () -> NOON.plusMillis(nowMs);
        hall = new Hall(time.withZone(ZoneOffset.UTC), () -> nowMs);
        intake = new Intake(hall, Runnable::run);
        intake.trouble(Message.NONE);
    }

    void pass(Duration time) {
        nowMs += time.toMillis();
        hall.passTime();
    }

    void send(String topic, String payload) {
        intake.heard(new Channel.Heard(topic, payload.getBytes(UTF_8), true, Optional.empty()));
    }

    /** As a broker would that had kept it for so long. */
    void sendKept(Channel.Topic topic, byte[] payload, Duration waited) {
        intake.heard(
                new Channel.Heard(topic.name(), payload, false, topic.life().map(life -> life.minus(waited))));
    }

    String tosses() {
        return hall.results().path("tosses").asText();
    }

    List<String> results() {
        return hall.results().findValuesAsText("result");
    }

    long gamesInPgn() {
        return hall.pgn().lines().filter(line -> line.startsWith("[Event ")).count();
    }

    JsonNode boards() {
        return hall.boards().path("boards");
    }

    final class Board {
        final String name;
        String machine;
        String disk = "{}";
        long clockErrorMs;
        Journal journal;
        GameRecord record = Records.fresh(0, Variant.CAT, Names.NONE);

        Board(String name) {
            this.name = name;
            machine = "pi " + System.identityHashCode(this);
            start();
        }

        /** From what is on its disk, with the game that its store has. */
        Board start() {
            long startMs = nowMs;
            Dating dating = new Dating(() -> nowMs - startMs, () -> NOON.toEpochMilli() + nowMs + clockErrorMs);
            journal = new Journal(json(disk), name, machine, dating);
            return show(Records.numbered(record, 0));
        }

        Board show(GameRecord next) {
            record = next;
            journal.see(Sight.playing(next));
            return save();
        }

        Board save() {
            disk = journal.stored();
            return this;
        }

        Board play(String moves) {
            return show(Records.after(record, moves));
        }

        Board resign() {
            return show(Records.ended(record, "resignation 1-0"));
        }

        Board next(Variant variant) {
            return show(Records.fresh(record.serial() + 1, variant, record.names()));
        }

        Board hearWall() {
            journal.hearWall(hall.now().toEpochMilli());
            return save();
        }

        Board tell() {
            send(Topics.day(journal.id()).name(), new String(journal.day(), UTF_8));
            send(Topics.now(journal.id()).name(), new String(journal.now(), UTF_8));
            send(Topics.online(journal.id()).name(), "1");
            return this;
        }
    }
}
