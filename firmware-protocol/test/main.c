#include "hardware.h"
#include "test.h"
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MAX_VECTORS 64

const struct declaration nano = {LAYOUT_SQUARES, SOURCE_MULTIPLIER, HAS_COLOUR | HAS_BUTTON | HAS_OUR_SCHEMATICS, 0};
struct vector vectors[MAX_VECTORS];
size_t vector_count;
struct bytes sent, strip;
unsigned strip_writes;
uint8_t next_noise;

void uart_put(uint8_t byte) {
    CHECK(sent.length < sizeof sent.at);
    sent.at[sent.length++] = byte;
}

void strip_write(const uint8_t *bytes, uint16_t count) {
    CHECK(count > 0 && count % 3 == 0 && count <= 3 * MAX_LIGHTS);
    memcpy(strip.at, bytes, count);
    strip.length = count;
    strip_writes++;
}

uint8_t noise_byte(void) {
    return next_noise++;
}

void check(bool holds, const char *file, int line, const char *condition) {
    if (!holds) {
        fprintf(stderr, "%s:%d: failed: %s\n", file, line, condition);
        exit(1);
    }
}

bool same(const struct bytes *a, const struct bytes *b) {
    return a->length == b->length && memcmp(a->at, b->at, a->length) == 0;
}

const struct vector *vector(const char *name) {
    size_t i = 0;
    while (i < vector_count && strcmp(vectors[i].name, name) != 0)
        i++;
    check(i < vector_count, __FILE__, __LINE__, name);
    return &vectors[i];
}

struct bytes framed(const uint8_t *packet, uint8_t length) {
    struct packet whole = {0};
    packet_bytes(&whole, packet, length);
    sent.length = 0;
    packet_send(&whole);
    struct bytes wire = sent;
    sent.length = 0;
    return wire;
}

static void read_hex(struct bytes *bytes, const char *hex) {
    while (hex[0] != '-' && sscanf(hex + 2 * bytes->length, "%2hhx", &bytes->at[bytes->length]) == 1)
        bytes->length++;
}

static void read_vectors(const char *path) {
    FILE *file = fopen(path, "r");
    CHECK(file != NULL);
    char line[512], packet[256], wire[256];
    while (fgets(line, sizeof line, file) != NULL) {
        if (line[0] == '#' || line[0] == '\n')
            continue;
        CHECK(vector_count < MAX_VECTORS);
        struct vector *next = &vectors[vector_count++];
        CHECK(sscanf(line, "%31s %255s %255s", next->name, packet, wire) == 3);
        read_hex(&next->packet, packet);
        read_hex(&next->wire, wire);
    }
    fclose(file);
}

int main(int count, char **arguments) {
    CHECK(count == 2);
    read_vectors(arguments[1]);
    test_frames();
    test_session();
    fuzz();
    printf("passed, with %zu vectors\n", vector_count);
    return 0;
}
