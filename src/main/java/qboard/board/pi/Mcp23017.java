package qboard.board.pi;

import com.pi4j.exception.Pi4JException;
import com.pi4j.io.i2c.I2C;

/** One expander. Whatever makes a reading doubtful is thrown as a {@link Pi4JException}; the next read starts anew. */
final class Mcp23017 {
    private static final int IODIR = 0x00;
    private static final int IPOL = 0x02;
    private static final int IOCON_WHEN_BANKED = 0x05;
    private static final int DEFVAL = 0x06;
    private static final int IOCON = 0x0A;
    private static final int GPPU = 0x0C;
    private static final int GPIO = 0x12;
    private static final int OLAT = 0x14;

    /** Kept in a register that we have no other use for. Neither a reset chip nor an idle bus reads like it. */
    private static final int MARK = 0xA55A;

    private static final int READS_BETWEEN_AUDITS = 32;

    private final I2C chip;
    private final int inputs;
    private final byte[] pair = new byte[2];
    private boolean ready;
    private int levels;
    private int readsSinceAudit;

    /** Pins outside {@code inputs} become outputs, held low. */
    Mcp23017(I2C chip, int inputs) {
        this.chip = chip;
        this.inputs = inputs;
    }

    /** Throws unless a chip answers. It changes nothing. */
    static void probe(I2C chip) {
        if (chip.readRegister(IODIR) < 0) {
            throw new Pi4JException("a read failed");
        }
    }

    /** The inputs that are pulled to ground, GPA0 first. */
    int lowPins() {
        boolean fresh = !ready;
        ready = false;
        if (fresh) {
            setUp();
        }
        int first = read(GPIO);
        if (fresh || first != levels || ++readsSinceAudit == READS_BETWEEN_AUDITS) {
            // A chip that drops out in mid-transfer reads as all ones, so a change counts once it has been read twice.
            int second = read(GPIO);
            int disputed = first ^ second;
            if (read(DEFVAL) != MARK) {
                throw new Pi4JException("it lost its settings");
            }
            if (fresh && disputed != 0) {
                throw new Pi4JException("its inputs have not settled");
            }
            levels = (levels & disputed) | (second & ~disputed);
            readsSinceAudit = 0;
        }
        ready = true;
        return ~levels & inputs;
    }

    private void setUp() {
        // Pi4J passes on the errno of a failed read, but not that of a write.
        probe(chip);
        // Another program may have left the registers in their other order.
        chip.writeRegister(IOCON_WHEN_BANKED, (byte) 0);
        chip.writeRegister(IOCON, (byte) 0);
        // The mark goes first, so that a reset during the rest wipes it too.
        write(DEFVAL, MARK);
        write(OLAT, 0);
        write(IODIR, inputs);
        write(IPOL, 0);
        write(GPPU, inputs);
    }

    private void write(int register, int ports) {
        chip.writeRegister(register, new byte[] {(byte) ports, (byte) (ports >> 8)}, 0, 2);
    }

    private int read(int register) {
        if (chip.readRegister(register, pair, 0, 2) < 0) {
            throw new Pi4JException("a read failed");
        }
        return (pair[0] & 0xFF) | (pair[1] & 0xFF) << 8;
    }
}
