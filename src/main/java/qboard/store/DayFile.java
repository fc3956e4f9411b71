package qboard.store;

import java.nio.file.Path;
import java.time.LocalDate;
import java.util.function.Supplier;
import qboard.app.DemoDayFile;
import qboard.demo.Day;

/** @deprecated Use {@link DemoDayFile}. */
@Deprecated
public final class DayFile extends DemoDayFile {
    public DayFile(Path dataFolder, Day start, Supplier<LocalDate> today, Runnable newDay) {
        super(dataFolder, start, today, newDay);
    }
}
