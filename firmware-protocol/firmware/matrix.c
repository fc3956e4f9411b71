#include "matrix.h"
#include "gpio.h"
#include <util/delay.h>

// Time for a column to rise through the chip's weak pull-up after the row before has let go of it.
#define RISE_US 10

void matrix_start(void) {
    pin_output(PIN_ROW_A0);
    pin_output(PIN_ROW_A1);
    pin_output(PIN_ROW_A2);
    pin_pull_up(PIN_COLUMN_A);
    pin_pull_up(PIN_COLUMN_B);
    pin_pull_up(PIN_COLUMN_C);
    pin_pull_up(PIN_COLUMN_D);
    pin_pull_up(PIN_COLUMN_E);
    pin_pull_up(PIN_COLUMN_F);
    pin_pull_up(PIN_COLUMN_G);
    pin_pull_up(PIN_COLUMN_H);
    pin_pull_up(PIN_BUTTON);
}

INLINE uint8_t if_closed(uint8_t pin, uint8_t bit) {
    return pin_read(pin) ? 0 : 1 << bit;
}

void matrix_scan(uint8_t inputs[INPUT_BYTES]) {
    for (uint8_t row = 0; row < 8; row++) {
        pin_write(PIN_ROW_A0, row & 1);
        pin_write(PIN_ROW_A1, row & 2);
        pin_write(PIN_ROW_A2, row & 4);
        _delay_us(RISE_US);
        inputs[row] = if_closed(PIN_COLUMN_A, 0) | if_closed(PIN_COLUMN_B, 1) | if_closed(PIN_COLUMN_C, 2) |
                      if_closed(PIN_COLUMN_D, 3) | if_closed(PIN_COLUMN_E, 4) | if_closed(PIN_COLUMN_F, 5) |
                      if_closed(PIN_COLUMN_G, 6) | if_closed(PIN_COLUMN_H, 7);
    }
    inputs[INPUT_BUTTON / 8] = if_closed(PIN_BUTTON, INPUT_BUTTON % 8);
}
