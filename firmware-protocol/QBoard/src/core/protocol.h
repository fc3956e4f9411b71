// The numbers of the protocol; firmware-protocol/README.md says what they mean.
#ifndef PROTOCOL_H
#define PROTOCOL_H

#include <stdint.h>

#ifndef PROTOCOL_VERSION
#define PROTOCOL_VERSION 1
#endif

#define FIRMWARE_MAJOR 1
#define FIRMWARE_MINOR 1
#define FIRMWARE_PATCH 0

#ifndef BAUD_RATE
#define BAUD_RATE 500000UL
#endif
#define MAX_PACKET 64

enum start_cause {
    START_UNKNOWN,
    START_POWER,
    START_RESET_PIN,
    START_BROWN_OUT,
    START_WATCHDOG,
};

enum lights_layout {
    LAYOUT_NONE,
    LAYOUT_SQUARES,
    LAYOUT_CORNERS,
};

enum noise_kind {
    SOURCE_NONE,
    SOURCE_MULTIPLIER,
    SOURCE_GENERATOR,
};

#define HAS_COLOUR 1
#define HAS_BUTTON 2
#define HAS_OUR_SCHEMATICS 4

// What a board says of itself at the end of WELCOME.
struct declaration {
    uint8_t lights;
    uint8_t noise;
    uint8_t has;
    uint16_t picture_ms;
};

// Inputs 0 to 63 are the reeds and 64 is the button; a set of them is nine bytes, low bit first.
#define INPUT_BUTTON 64
#define INPUT_BYTES 9
#define EDGE_CLOSED 0x80
#define EDGES_PER_PACKET 8

#define MAX_LIGHTS 256
#define LIGHTS_PER_PART 16
#define NOISE_BYTES 32

#define RESEND_MS 20
#define HOST_GONE_MS 2000

#endif
