package qboard.board.pi;

import com.pi4j.Pi4J;
import com.pi4j.context.Context;
import com.pi4j.io.gpio.digital.DigitalInputProvider;
import com.pi4j.io.gpio.digital.DigitalOutputProvider;
import com.pi4j.io.i2c.I2CProvider;
import com.pi4j.provider.Provider;

/** Opens each bus afresh, or throws an {@link qboard.text.InputException} that says why it is out of reach. */
interface Buses {
    DigitalInputProvider inputs();

    DigitalOutputProvider outputs();

    I2CProvider i2c(int bus);

    SpiPort spi(int bus);

    CoreClock coreClock();

    /** Left to detect providers itself, Pi4J would fall back on mocks without a word. */
    static Context context(Provider<?, ?, ?>... providers) {
        return Pi4J.newContextBuilder().noAutoDetect().add(providers).build();
    }
}
