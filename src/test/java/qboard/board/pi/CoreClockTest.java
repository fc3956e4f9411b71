package qboard.board.pi;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import qboard.text.InputException;

class CoreClockTest {
    private static CoreClock clock(String chip, String settings) {
        return CoreClock.of("brcm," + chip, "arm_freq=1200\n" + settings.replace(' ', '\n') + "\nhdmi_group:0=2\n");
    }

    @ParameterizedTest
    @CsvSource({"bcm2836, true", "bcm2837, true", "bcm2710, true", "bcm2711, true", "bcm2712, false", "next, false"})
    void onlyModelsBeforeThePi5AreInDoubt(String chip, boolean doubt) {
        assertThat(CoreClock.drivesSpi("raspberrypi,model\0brcm," + chip + "\0"))
                .isEqualTo(doubt);
    }

    @ParameterizedTest
    @CsvSource({
        "bcm2711, core_freq=500 core_freq_min=500, 500",
        "bcm2711, core_freq=250 core_freq_min=250, 250",
        "bcm2837, core_freq=250, 250",
        "bcm2837, core_freq=400 core_freq_min=400, 400"
    })
    void equalLimitsAreTrusted(String chip, String settings, int mhz) {
        assertThat(clock(chip, settings)).isEqualTo(CoreClock.steady("the core clock is fixed at " + mhz + " MHz"));
    }

    @ParameterizedTest
    @CsvSource({
        "bcm2711, core_freq=500 core_freq_min=200, 500",
        "bcm2711, core_freq=250, 500",
        "bcm2711, core_freq=550 core_freq_min=500, 550",
        "bcm2711, core_freq=500 core_freq_min=200 force_turbo=1, 500",
        "bcm2837, core_freq=400 enable_uart=1, 250",
        "bcm2837, gpu_freq=500, 250"
    })
    void anyOtherClockGetsLinesThatFixIt(String chip, String settings, int mhz) {
        String lines = "core_freq=" + mhz + " and core_freq_min=" + mhz;

        assertThat(clock(chip, settings).fault().orElseThrow().remedy()).contains(lines);
        assertThat(clock(chip, settings + " " + lines).fault()).isEmpty();
    }

    @Test
    void aFirmwareThatDoesNotAnswerIsNotTrusted() {
        InputException fault =
                CoreClock.of("brcm,bcm2837", "Can't open device file").fault().orElseThrow();

        assertThat(fault.problem()).contains("vcgencmd");
        assertThat(fault.remedy()).contains("core_freq=250", "check-core-clock = false");
    }
}
