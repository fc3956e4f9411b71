package qboard.board.pi;

import com.pi4j.context.Context;
import com.pi4j.io.gpio.digital.DigitalOutput;
import com.pi4j.io.gpio.digital.DigitalOutputConfig;
import com.pi4j.library.gpiod.internal.GpioLine;
import com.pi4j.library.gpiod.internal.LineRequestFlag;
import com.pi4j.plugin.gpiod.provider.gpio.digital.GpioDDigitalOutput;
import com.pi4j.plugin.gpiod.provider.gpio.digital.GpioDDigitalOutputProviderImpl;

/**
 * Pi4J's gpiod outputs, but high means let go. Were idle rows driven high, a solder bridge or a shorted diode would
 * join one to the row that is driven low.
 */
final class OpenDrainOutputs extends GpioDDigitalOutputProviderImpl {
    /** Most pins default to a pull-down, which would drag at the columns through every closed reed. */
    private static final int FLAGS = LineRequestFlag.OPEN_DRAIN.getVal() | LineRequestFlag.BIAS_PULL_UP.getVal();

    @Override
    public DigitalOutput create(DigitalOutputConfig config) {
        GpioLine line = GpioChip.freeLine(config.address());
        DigitalOutput output = new GpioDDigitalOutput(line, this, config) {
            @Override
            public DigitalOutput initialize(Context unused) {
                line.requestOutputFlags(id(), FLAGS, 1);
                return this;
            }
        };
        context.registry().add(output);
        return output;
    }
}
