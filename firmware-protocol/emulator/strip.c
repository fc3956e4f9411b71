// Decodes the data pin by the WS2812B's limits, and reports whatever breaks them.
#include "emulator.h"
#include <stdio.h>
#include <string.h>

#define LATCH US(280)
// Older lights latch after little more than this, so a longer pause within a frame is a fault.
#define LONGEST_PAUSE US(5)
#define SHORTEST_LOW_NS 220

static uint8_t shown[3 * LONGEST_CHAIN], shifted[3 * LONGEST_CHAIN];
static size_t chain_bytes, bits;
static bool high, faulty;
static cycles changed_at, latches_at = NEVER;

void strip_create(int lights) {
    chain_bytes = 3 * (size_t)lights;
}

static unsigned long nanoseconds(cycles length) {
    return length * 1000 / US(1);
}

static void fault(const char *what, cycles length) {
    if (!faulty)
        report(chip_now(), "fault the strip's data was %s for %lu ns", what, nanoseconds(length));
    faulty = true;
}

static void shift_in(cycles pulse) {
    unsigned long ns = nanoseconds(pulse);
    bool one = ns >= 580 && ns <= 1000;
    if (!one && (ns < 220 || ns > 380))
        fault("high", pulse);
    if (bits / 8 < chain_bytes)
        shifted[bits / 8] = shifted[bits / 8] << 1 | one;
    bits++;
}

void strip_outputs_changed(void) {
    if (chain_bytes == 0 || chip_drives_high(PIN_STRIP) == high)
        return;
    cycles length = chip_now() - changed_at;
    changed_at = chip_now();
    high = !high;
    latches_at = high ? NEVER : changed_at + LATCH;
    if (!high)
        shift_in(length);
    else if (bits > 0 && (length > LONGEST_PAUSE || nanoseconds(length) < SHORTEST_LOW_NS))
        fault("low", length);
}

// A frame that a reset cuts short is no fault of the firmware's.
void strip_cut(void) {
    faulty = faulty || high || bits > 0;
}

// Lights that the data did not reach keep their colour.
void strip_step(cycles now) {
    if (now < latches_at)
        return;
    memcpy(shown, shifted, earlier(bits / 24 * 3, chain_bytes));
    char hex[2 * sizeof shown + 1] = "";
    for (size_t i = 0; i < chain_bytes; i++)
        sprintf(hex + 2 * i, "%02x", shown[i]);
    report(latches_at, "lights %s", hex);
    bits = 0;
    faulty = false;
    latches_at = NEVER;
}

cycles strip_next(void) {
    return latches_at;
}
