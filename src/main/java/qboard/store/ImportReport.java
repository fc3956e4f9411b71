package qboard.store;

import java.util.List;

/**
 * What became of the games of one file.
 *
 * @param known how many were stored already
 * @param faults the place and the cause for the first of those that {@code failed}
 */
public record ImportReport(int imported, int known, int failed, List<String> faults) {
    public ImportReport {
        faults = List.copyOf(faults);
    }

    /** As in "3 games imported, 1 stored already". */
    public String summary() {
        return imported
                + (imported == 1 ? " game imported" : " games imported")
                + (known == 0 ? "" : ", " + known + " stored already")
                + (failed == 0 ? "" : ", " + failed + " not readable")
                + (failed > faults.size() ? " (the first " + faults.size() + " are named)" : "");
    }
}
