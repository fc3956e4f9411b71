// Clocks the two stages of the entropy multiplier in turn. Their switches must never be closed together.
#include "gpio.h"
#include "hardware.h"
#include <util/delay.h>

#define CHARGE_US 10
#ifndef SETTLE_US
#define SETTLE_US 10
#endif

INLINE bool step(uint8_t phase, uint8_t comparator) {
    pin_write(phase, true);
    _delay_us(CHARGE_US);
    pin_write(phase, false);
    _delay_us(SETTLE_US);
    return pin_read(comparator);
}

uint8_t noise_byte(void) {
    uint8_t byte = 0;
    for (uint8_t pair = 0; pair < 4; pair++) {
        byte = byte << 1 | step(PIN_NOISE_PHASE1, PIN_NOISE_COMPARE1);
        byte = byte << 1 | step(PIN_NOISE_PHASE2, PIN_NOISE_COMPARE2);
    }
    return byte;
}
