#include "lights.h"
#include "frame.h"
#include "hardware.h"
#include <string.h>

#define HEADER_BYTES 4
#define PART_BYTES (3 * LIGHTS_PER_PART)

// White, because only the host knows the strip's colour order; dim, because only the host knows the supply.
#define WAITING_LEVEL 24
#define WAITING_LIGHTS 8
#define WAITING_STEP_MS 512

static uint8_t chain[3 * MAX_LIGHTS];
static uint8_t picture;
static uint16_t parts_held;
static uint8_t waiting_light;
static enum {
    DARK,
    PICTURE,
    WAITING,
} showing;

void lights_clear(void) {
    memset(chain, 0, sizeof chain);
    strip_write(chain, sizeof chain);
    parts_held = 0;
    showing = DARK;
}

bool lights_receive(const uint8_t *fields, uint8_t length) {
    if (length < HEADER_BYTES)
        return false;
    uint16_t count = fields[1] | (uint16_t)fields[2] << 8;
    uint8_t part = fields[3];
    if (count > MAX_LIGHTS || part * LIGHTS_PER_PART >= count)
        return false;
    uint16_t left = 3 * count - part * PART_BYTES;
    uint8_t size = left < PART_BYTES ? left : PART_BYTES;
    if (length != HEADER_BYTES + size)
        return false;

    if (fields[0] != picture)
        parts_held = 0;
    picture = fields[0];
    uint16_t bit = 1U << part;
    if (!(parts_held & bit)) {
        memcpy(chain + part * PART_BYTES, fields + HEADER_BYTES, size);
        parts_held |= bit;
        if (parts_held == 0xFFFFU >> (15 - (count - 1) / LIGHTS_PER_PART)) {
            strip_write(chain, 3 * count);
            showing = PICTURE;
        }
    }

    struct packet answer;
    packet_begin(&answer, GOT);
    packet_u8(&answer, picture);
    packet_u16(&answer, parts_held);
    packet_send(&answer);
    return true;
}

bool lights_from_host(void) {
    return showing == PICTURE;
}

void lights_wait(uint32_t now_ms) {
    uint8_t light = now_ms / WAITING_STEP_MS % WAITING_LIGHTS;
    if (showing == WAITING && light == waiting_light)
        return;
    if (showing != WAITING)
        lights_clear();
    memset(chain, 0, 3 * WAITING_LIGHTS);
    memset(chain + 3 * light, WAITING_LEVEL, 3);
    strip_write(chain, 3 * WAITING_LIGHTS);
    parts_held = 0;
    waiting_light = light;
    showing = WAITING;
}

void lights_stop_waiting(void) {
    if (showing != WAITING)
        return;
    memset(chain, 0, 3 * WAITING_LIGHTS);
    strip_write(chain, 3 * WAITING_LIGHTS);
    showing = DARK;
}
