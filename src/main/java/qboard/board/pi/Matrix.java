package qboard.board.pi;

import com.pi4j.io.gpio.digital.DigitalInput;
import com.pi4j.io.gpio.digital.DigitalOutput;
import java.util.List;

/** Scans a diode matrix, pulling one row low at a time. */
final class Matrix {
    /** Ten time constants of the Pi's 50 kΩ pull-up on 200 pF of wire. */
    private static final long LONGEST_RISE_NS = 100_000;

    /** As long as the Nano's firmware gives a row to pull its columns down. */
    private static final long SETTLING_NS = 10_000;

    private final List<DigitalOutput> rows;
    private final List<DigitalInput> columns;
    private boolean allReleased;

    Matrix(List<DigitalOutput> rows, List<DigitalInput> columns) {
        this.rows = rows;
        this.columns = columns;
    }

    long scan() {
        if (!allReleased) {
            rows.forEach(DigitalOutput::high);
        }
        // Stays false if the scan fails with a row still low.
        allReleased = false;
        long closed = 0;
        for (int row = 0; row < rows.size(); row++) {
            rows.get(row).low();
            settle();
            int low = lowAmong(0xFF);
            rows.get(row).high();
            awaitRise(low);
            closed |= (long) low << (8 * row);
        }
        allReleased = true;
        return closed;
    }

    /** Spins, since no sleep is this short. */
    private static void settle() {
        long start = System.nanoTime();
        while (System.nanoTime() - start < SETTLING_NS) {
            Thread.onSpinWait();
        }
    }

    /** A column falls quickly but rises slowly, and until it has risen it would show a piece on the next row. */
    private void awaitRise(int low) {
        long start = System.nanoTime();
        int stillLow = low;
        while (stillLow != 0 && System.nanoTime() - start < LONGEST_RISE_NS) {
            stillLow = lowAmong(stillLow);
        }
    }

    private int lowAmong(int candidates) {
        int low = 0;
        for (int column = 0; column < columns.size(); column++) {
            if ((candidates >> column & 1) != 0 && columns.get(column).isLow()) {
                low |= 1 << column;
            }
        }
        return low;
    }
}
