package qboard.app;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import qboard.chess.Squares;
import qboard.demo.Day;
import qboard.referee.Show;
import qboard.store.SmallFile;
import qboard.table.Audience;
import qboard.table.Scene;
import qboard.text.InputException;
import qboard.text.Json;
import qboard.text.Words;

/** Keeps a stand's day over a restart. It writes only when a visitor tosses or a square is bypassed. */
public class DemoDayFile implements Audience, AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(DemoDayFile.class);
    private static final String NAME = "demo.json";
    private static final int VERSION = 1;
    private static final int MAX_BYTES = 2 * Day.MAX_TOSSES;

    private final SmallFile file;
    private final Supplier<LocalDate> today;
    private final Runnable newDay;
    private LocalDate date;
    private Day latest;

    /** {@code newDay} is called when a demo runs on a later date than its count is from. */
    public DemoDayFile(Path dataFolder, Day start, Supplier<LocalDate> today, Runnable newDay) {
        this.file = new SmallFile(dataFolder.resolve(NAME));
        this.today = today;
        this.newDay = newDay;
        this.date = today.get();
        this.latest = start;
    }

    /** Never fails: another date's file, or a damaged one, gives a new day. */
    public static Day read(Path dataFolder, LocalDate today) {
        Path file = dataFolder.resolve(NAME);
        JsonNode json = SmallJson.read(file, VERSION, MAX_BYTES);
        try {
            long bypassed = Squares.parseAll(Words.split(json.path("bypassed").asText()));
            boolean current = json.path("date").asText().equals(today.toString());
            return current ? new Day(json.path("tosses").asText(), bypassed) : Day.NEW;
        } catch (InputException e) {
            LOG.warn("{} cannot be read, so the day's count starts from zero: {}", file, e.getMessage());
            return Day.NEW;
        }
    }

    @Override
    public void show(Scene scene) {
        Show show = scene.view().show();
        if (show == null) {
            return;
        }
        LocalDate now = today.get();
        Day day = new Day(show.tosses(), show.bypassed());
        if (!now.equals(date)) {
            date = now;
            latest = day;
            newDay.run();
        } else if (!day.equals(latest)) {
            latest = day;
            write(day, now);
        }
    }

    private void write(Day day, LocalDate on) {
        file.replace(Json.write(Json.object()
                        .put("version", VERSION)
                        .put("date", on.toString())
                        .put("tosses", day.tosses())
                        .put("bypassed", String.join(" ", Squares.names(day.bypassed()))))
                + "\n");
    }

    @Override
    public void close() {
        file.close();
    }
}
