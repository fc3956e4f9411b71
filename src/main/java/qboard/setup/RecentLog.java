package qboard.setup;

import java.time.LocalTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** The last lines of the log. It outlasts a restart in place, whose cause may be among them. */
public final class RecentLog {
    private static final int LINES = 200;
    private static final int LONGEST_LINE = 500;

    private final Deque<String> lines = new ArrayDeque<>();

    public synchronized void add(String event) {
        String time = LocalTime.now(ZoneId.systemDefault())
                .truncatedTo(ChronoUnit.SECONDS)
                .format(DateTimeFormatter.ISO_LOCAL_TIME);
        event.lines().forEach(line -> lines.add(time + " " + line.substring(0, Math.min(line.length(), LONGEST_LINE))));
        while (lines.size() > LINES) {
            lines.remove();
        }
    }

    synchronized List<String> lines() {
        return List.copyOf(lines);
    }
}
