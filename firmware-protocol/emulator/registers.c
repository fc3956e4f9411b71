// Plain lights on a chain of 74HC595s, wired as in the Arduino library's example.
#include "emulator.h"
#include <string.h>

#define PIN_DATA D10
#define PIN_CLOCK D13
#define PIN_LATCH A3

static bool stages[LONGEST_CHAIN];
static int length;
static bool clock_high, latch_high;

void registers_create(int lights) {
    length = lights;
}

static bool rises(int pin, bool *high) {
    bool was_high = *high;
    *high = chip_drives_high(pin);
    return *high && !was_high;
}

void registers_outputs_changed(void) {
    if (length == 0)
        return;
    if (rises(PIN_CLOCK, &clock_high)) {
        memmove(stages + 1, stages, (length - 1) * sizeof *stages);
        stages[0] = chip_drives_high(PIN_DATA);
    }
    if (rises(PIN_LATCH, &latch_high)) {
        char hex[6 * LONGEST_CHAIN + 1] = "";
        for (int i = 0; i < length; i++)
            memset(hex + 6 * i, stages[i] ? 'f' : '0', 6);
        report(chip_now(), "lights %s", hex);
    }
}
