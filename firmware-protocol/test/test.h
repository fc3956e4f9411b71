// The tests run the portable half of the firmware on this computer, against a stand-in for the chip.
#ifndef TEST_H
#define TEST_H

#include "frame.h"
#include "session.h"
#include <stddef.h>

#define CHECK(condition) check(condition, __FILE__, __LINE__, #condition)

struct bytes {
    uint8_t at[4096];
    size_t length;
};

struct vector {
    char name[32];
    struct bytes packet, wire;
};

extern const struct declaration nano;
extern struct vector vectors[];
extern size_t vector_count;

// What the firmware has sent to the host since the last look, and last sent down the strip.
extern struct bytes sent, strip;
extern unsigned strip_writes;
extern uint8_t next_noise;

void check(bool holds, const char *file, int line, const char *condition);
bool same(const struct bytes *a, const struct bytes *b);
const struct vector *vector(const char *name);

// The wire's bytes for a packet, by the firmware's own framing.
struct bytes framed(const uint8_t *packet, uint8_t length);

void test_frames(void);
void test_session(void);
void fuzz(void);

#endif
