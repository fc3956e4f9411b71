package qboard.wall;

import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Predicate;

/** The day's tosses, each once, in the order in which they reached the wall. It belongs to the {@link Hall}'s lock. */
final class TossCount {
    static final int MAX = 200_000;

    private record Run(String sides, Instant at) {}

    private final Map<String, Run> runs = new LinkedHashMap<>();
    private final StringBuilder sides = new StringBuilder();

    int size() {
        return sides.length();
    }

    /** Each H or T. */
    String from(int index) {
        return sides.substring(index);
    }

    boolean hasRoomFor(String id, String told) {
        return size() + told.length() - counted(id) <= MAX;
    }

    /** A run only ever grows. Says whether this one has. */
    boolean put(String id, String told, Instant at) {
        int counted = counted(id);
        if (told.length() <= counted) {
            runs.computeIfPresent(id, (key, run) -> new Run(run.sides, at));
            return false;
        }
        sides.append(told, counted, told.length());
        runs.merge(id, new Run(told, at), (run, longer) -> new Run(run.sides + told.substring(counted), at));
        return true;
    }

    private int counted(String id) {
        Run run = runs.get(id);
        return run == null ? 0 : run.sides.length();
    }

    /** Says whether it had been counted. The others are then in another order. */
    boolean remove(String id) {
        return runs.containsKey(id) && removeIf(run -> run.getKey().equals(id));
    }

    void removeBefore(Instant dayStart) {
        removeIf(run -> run.getValue().at.isBefore(dayStart));
    }

    private boolean removeIf(Predicate<Map.Entry<String, Run>> gone) {
        boolean any = runs.entrySet().removeIf(gone);
        sides.setLength(0);
        runs.values().forEach(run -> sides.append(run.sides));
        return any;
    }
}
