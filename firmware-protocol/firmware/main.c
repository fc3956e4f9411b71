// qboard's firmware for an Arduino Nano (ATmega328P, 16 MHz).
#include "clock.h"
#include "gpio.h"
#include "matrix.h"
#include "session.h"
#include "uart.h"
#include "watchdog.h"
#include <avr/interrupt.h>
#include <avr/sleep.h>
#include <avr/wdt.h>

#define STATUS_BLINK_MS 512

static const struct declaration declaration = {
    .lights = LAYOUT_SQUARES,
    .noise = SOURCE_MULTIPLIER,
    .has = HAS_COLOUR | HAS_BUTTON | HAS_OUR_SCHEMATICS,
};

static void start_pins(void) {
    matrix_start();
    pin_output(PIN_STRIP);
    pin_output(PIN_STATUS);
    pin_output(PIN_NOISE_PHASE1);
    pin_output(PIN_NOISE_PHASE2);
    // Without the noise circuit these then read as stuck, not as hum that might pass for noise.
    pin_pull_up(PIN_NOISE_COMPARE1);
    pin_pull_up(PIN_NOISE_COMPARE2);
}

static void tick(void) {
    uint8_t inputs[INPUT_BYTES];
    uint32_t now_ms = clock_ms();
    matrix_scan(inputs);
    session_tick(inputs, now_ms);
    pin_write(PIN_STATUS, session_host_present() || (now_ms & STATUS_BLINK_MS));
    wdt_reset();
}

// The instruction after sei always runs, so no interrupt can slip in between the test and the sleep.
static void sleep_until_needed(void) {
    cli();
    if (!clock_ticked && !uart_has_input()) {
        sei();
        sleep_cpu();
    }
    sei();
}

int main(void) {
    enum start_cause cause = watchdog_start();
    start_pins();
    clock_start();
    uart_start();
    set_sleep_mode(SLEEP_MODE_IDLE);
    sleep_enable();
    sei();

    uint8_t inputs[INPUT_BYTES];
    matrix_scan(inputs);
    session_start(cause, &declaration, inputs);
    for (;;) {
        if (clock_ticked) {
            clock_ticked = false;
            tick();
        } else if (uart_has_input()) {
            session_receive(uart_get());
        } else if (!session_work()) {
            sleep_until_needed();
        }
    }
}
