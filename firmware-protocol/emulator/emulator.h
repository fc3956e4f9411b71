// The parts of the emulated board. Times are cycles of the chip's clock since the emulator started.
#ifndef EMULATOR_H
#define EMULATOR_H

#include "../firmware/nano.h"
#include "../firmware/pins.h"
#include <poll.h>
#include <simavr/sim_avr.h>
#include <stdbool.h>
#include <stdint.h>

typedef uint64_t cycles;

#define HERTZ 16000000ULL
#define US(count) ((cycles)(count)*16)
#define MS(count) (US(count) * 1000)
#define NEVER UINT64_MAX
#define BUTTON 64
#define LONGEST_CHAIN 512

static inline cycles earlier(cycles a, cycles b) {
    return a < b ? a : b;
}

// chip.c: the ATmega328P.
enum reset_flag {
    BY_POWER = 1,
    BY_PIN = 2,
    BY_BROWN_OUT = 4,
};
void chip_create(const char *firmware, const char *bootloader);
cycles chip_now(void);
void chip_run(cycles until);
void chip_reset(enum reset_flag flag);
void chip_power_off(void);
void chip_hang(void);
bool chip_drives_high(int pin);

// usart.c: the chip's serial port, with its true buffers.
void usart_attach(avr_t *avr);
void usart_reset(void);
void usart_step(cycles now);
cycles usart_next(void);
void usart_wake(void);

// cable.c: the USB serial bridge, seen by the host as a pseudo-terminal.
const char *cable_plug(const char *link);
void cable_unplug(void);
bool cable_plugged(void);
void cable_watch(struct pollfd watched[2]);
bool cable_exchange(void);
bool cable_has_input(void);
int cable_take(unsigned chip_baud);
void cable_give(uint8_t byte, unsigned chip_baud);
unsigned cable_baud(void);
void cable_set_loss(double share);
void cable_set_stalled(bool stalled);

// matrix.c: reeds, row decoder and button.
void matrix_set(int input, bool closed);
void matrix_set_bounce(cycles longest);
void matrix_outputs_changed(void);
bool matrix_pulls_low(int pin);

// strip.c: a chain of WS2812B.
void strip_create(int lights);
void strip_outputs_changed(void);
void strip_cut(void);
void strip_step(cycles now);
cycles strip_next(void);

// registers.c: plain lights on shift registers, in place of the strip.
void registers_create(int lights);
void registers_outputs_changed(void);

// multiplier.c: the noise circuit.
enum noise_health {
    NOISE_GOOD,
    NOISE_STUCK,
    NOISE_ALTERNATING,
};
void multiplier_set(enum noise_health health);
void multiplier_outputs_changed(void);
bool multiplier_pulls_low(int pin);

// console.c: commands on standard input.
void console_create(const char *link);
void console_watch(struct pollfd *watched);
bool console_run(void);
bool console_finished(void);
cycles console_next(void);

// report.c: lines on standard output.
void report(cycles at, const char *format, ...) __attribute__((format(printf, 2, 3)));
_Noreturn void die(const char *format, ...) __attribute__((format(printf, 1, 2)));

#endif
