package qboard.board.pi;

import com.pi4j.exception.Pi4JException;
import com.pi4j.io.gpio.digital.DigitalInput;
import com.pi4j.io.gpio.digital.DigitalInputBase;
import com.pi4j.io.gpio.digital.DigitalInputConfig;
import com.pi4j.io.gpio.digital.DigitalInputProvider;
import com.pi4j.io.gpio.digital.DigitalInputProviderBase;
import com.pi4j.io.gpio.digital.DigitalOutput;
import com.pi4j.io.gpio.digital.DigitalOutputBase;
import com.pi4j.io.gpio.digital.DigitalOutputConfig;
import com.pi4j.io.gpio.digital.DigitalOutputProvider;
import com.pi4j.io.gpio.digital.DigitalOutputProviderBase;
import com.pi4j.io.gpio.digital.DigitalState;
import com.pi4j.io.gpio.digital.PullResistance;
import com.pi4j.io.i2c.I2C;
import com.pi4j.io.i2c.I2CBase;
import com.pi4j.io.i2c.I2CBus;
import com.pi4j.io.i2c.I2CConfig;
import com.pi4j.io.i2c.I2CProvider;
import com.pi4j.io.i2c.I2CProviderBase;
import java.util.Arrays;
import qboard.text.InputException;

/** Pi4J providers that lead to a {@link PiRig}, and fail in the ways that the Linux ones do. */
record ModelBuses(PiRig rig) implements Buses {
    private static final int KERNEL_BUFFER = 4096;

    @Override
    public DigitalInputProvider inputs() {
        return new DigitalInputProviderBase("model-inputs") {
            @Override
            public DigitalInput create(DigitalInputConfig pin) {
                int gpio = pin.address();
                boolean pulledUp = pin.pull() == PullResistance.PULL_UP;
                DigitalInput input = new DigitalInputBase(this, pin) {
                    @Override
                    public DigitalState state() {
                        return DigitalState.getState(pulledUp && !rig.grounded(gpio));
                    }
                };
                context.registry().add(input);
                return input;
            }
        };
    }

    @Override
    public DigitalOutputProvider outputs() {
        return new DigitalOutputProviderBase("model-outputs") {
            @Override
            public DigitalOutput create(DigitalOutputConfig pin) {
                int gpio = pin.address();
                rig.drive(gpio, pin.initialState() != DigitalState.HIGH);
                DigitalOutput output = new DigitalOutputBase(this, pin) {
                    @Override
                    public DigitalOutput state(DigitalState level) {
                        rig.drive(gpio, level.isLow());
                        return super.state(level);
                    }
                };
                context.registry().add(output);
                return output;
            }
        };
    }

    @Override
    public I2CProvider i2c(int bus) {
        return new I2CProviderBase("model-i2c") {
            @Override
            public I2C create(I2CConfig target) {
                I2C i2c = new ModelI2c(this, target, rig);
                context.registry().add(i2c);
                return i2c;
            }
        };
    }

    @Override
    public SpiPort spi(int bus) {
        return new SpiPort() {
            @Override
            public void send(byte[] signal, int hertz) {
                if (signal.length > KERNEL_BUFFER || !rig.transmit(signal, hertz)) {
                    throw new InputException("SPI bus " + bus + " refused a transfer", "reboot");
                }
            }

            @Override
            public void close() {}
        };
    }

    @Override
    public CoreClock coreClock() {
        return rig.coreClock();
    }

    private static final class ModelI2c extends I2CBase<I2CBus> {
        private final PiRig rig;

        ModelI2c(I2CProvider provider, I2CConfig config, PiRig rig) {
            super(provider, config, null);
            this.rig = rig;
        }

        @Override
        public int write(byte[] data, int offset, int length) {
            chip().write(Arrays.copyOfRange(data, offset, offset + length));
            return length;
        }

        @Override
        public int write(byte b) {
            return write(new byte[] {b}, 0, 1);
        }

        @Override
        public int writeRegister(int register, byte b) {
            return writeRegister(register, new byte[] {b}, 0, 1);
        }

        @Override
        public int writeRegister(int register, byte[] data, int offset, int length) {
            byte[] message = new byte[1 + length];
            message[0] = (byte) register;
            System.arraycopy(data, offset, message, 1, length);
            return write(message, 0, message.length);
        }

        @Override
        public int writeRegister(byte[] register, byte[] data, int offset, int length) {
            return writeRegister(register[0], data, offset, length);
        }

        @Override
        public int readRegister(int register) {
            byte[] value = new byte[1];
            readRegister(register, value, 0, 1);
            return value[0] & 0xFF;
        }

        @Override
        public int readRegister(int register, byte[] buffer, int ignoredOffset, int length) {
            chip().read(register, buffer, length);
            return length;
        }

        @Override
        public int readRegister(byte[] register, byte[] buffer, int offset, int length) {
            return readRegister(register[0], buffer, offset, length);
        }

        @Override
        public int read() {
            throw new UnsupportedOperationException("name a register");
        }

        @Override
        public int read(byte[] buffer, int offset, int length) {
            return read();
        }

        private ExpanderModel chip() {
            ExpanderModel chip = rig.expander(config.device());
            if (chip == null) {
                throw new Pi4JException("Remote I/O error");
            }
            return chip;
        }
    }
}
