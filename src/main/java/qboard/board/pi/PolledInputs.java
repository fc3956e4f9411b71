package qboard.board.pi;

import com.pi4j.context.Context;
import com.pi4j.io.gpio.digital.DigitalInput;
import com.pi4j.io.gpio.digital.DigitalInputConfig;
import com.pi4j.library.gpiod.internal.GpioLine;
import com.pi4j.library.gpiod.internal.LineRequestFlag;
import com.pi4j.plugin.gpiod.provider.gpio.digital.GpioDDigitalInput;
import com.pi4j.plugin.gpiod.provider.gpio.digital.GpioDDigitalInputProviderImpl;

/**
 * Pi4J's gpiod inputs, pulled up and without edge events. As shipped, each input has a thread that wakes 100 times a
 * second, and again for every edge that scanning a matrix makes.
 */
final class PolledInputs extends GpioDDigitalInputProviderImpl {
    @Override
    public DigitalInput create(DigitalInputConfig config) {
        GpioLine line = GpioChip.freeLine(config.address());
        DigitalInput input = new GpioDDigitalInput(line, this, config) {
            @Override
            public DigitalInput initialize(Context unused) {
                line.requestInputFlags(id(), LineRequestFlag.BIAS_PULL_UP.getVal());
                return this;
            }
        };
        context.registry().add(input);
        return input;
    }
}
