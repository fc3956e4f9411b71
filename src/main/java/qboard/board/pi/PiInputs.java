package qboard.board.pi;

import com.pi4j.context.Context;
import com.pi4j.io.gpio.digital.DigitalInput;
import com.pi4j.io.gpio.digital.DigitalOutput;
import com.pi4j.io.gpio.digital.DigitalState;
import com.pi4j.io.gpio.digital.PullResistance;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;
import qboard.board.Fittings;
import qboard.text.InputException;

/** The reeds and the button, claimed through Pi4J. */
final class PiInputs implements Inputs {
    private final Context pi4j;
    private final BooleanSupplier button;
    private final LongSupplier reeds;

    private PiInputs(Context pi4j, PiSettings settings, Fittings fittings, Set<Integer> passedOver) {
        this.pi4j = pi4j;
        button = fittings.button() ? input(settings.button())::isLow : () -> false;
        reeds = switch (settings.reeds()) {
            case MATRIX ->
                new Matrix(
                        settings.rows().stream().map(this::output).toList(),
                        settings.columns().stream().map(this::input).toList())::scan;
            case MCP23017 -> new Expanders(pi4j, settings, fittings.ours(), passedOver)::scan;
        };
    }

    static Inputs open(Buses buses, PiSettings settings, Fittings fittings, Set<Integer> passedOver) {
        Context pi4j = Buses.context(
                buses.inputs(),
                settings.reeds() == PiSettings.Reeds.MATRIX ? buses.outputs() : buses.i2c(settings.i2cBus()));
        try {
            return new PiInputs(pi4j, settings, fittings, passedOver);
        } catch (RuntimeException | LinkageError e) {
            pi4j.shutdown();
            throw e;
        }
    }

    @Override
    public long closedSensors() {
        return reeds.getAsLong();
    }

    @Override
    public boolean buttonDown() {
        return button.getAsBoolean();
    }

    @Override
    public void close() {
        pi4j.shutdown();
    }

    private DigitalInput input(int gpio) {
        try {
            return pi4j.din()
                    .create(DigitalInput.newConfigBuilder(pi4j)
                            .id(GpioChip.CONSUMER + gpio)
                            .address(gpio)
                            .pull(PullResistance.PULL_UP)
                            .debounce(0L)
                            .build());
        } catch (RuntimeException e) {
            throw taken(gpio, e);
        }
    }

    private DigitalOutput output(int gpio) {
        try {
            return pi4j.dout()
                    .create(DigitalOutput.newConfigBuilder(pi4j)
                            .id(GpioChip.CONSUMER + gpio)
                            .address(gpio)
                            .initial(DigitalState.HIGH)
                            .build());
        } catch (RuntimeException e) {
            throw taken(gpio, e);
        }
    }

    private static InputException taken(int gpio, RuntimeException cause) {
        return Faults.describe(cause, "GPIO " + gpio + " cannot be claimed");
    }
}
