// Seeded fuzzing under the sanitizers. Mutations are made both after the checksum, to try the parser, and before it,
// to get past the parser and try the session.
#include "test.h"
#include <stdlib.h>
#include <string.h>

#define ROUNDS 100000

static unsigned below(size_t limit) {
    return (unsigned)(lrand48() % limit);
}

static const struct vector *any_good_vector(void) {
    for (;;) {
        const struct vector *chosen = &vectors[below(vector_count)];
        if (chosen->packet.length > 0)
            return chosen;
    }
}

static void mutate(struct bytes *bytes, size_t longest) {
    for (unsigned edits = 1 + below(4); edits > 0; edits--) {
        size_t at = below(bytes->length);
        unsigned kind = below(4);
        if (kind == 0 && bytes->length > 1) {
            memmove(bytes->at + at, bytes->at + at + 1, --bytes->length - at);
        } else if (kind == 1) {
            for (size_t length = 1 + below(longest); bytes->length < length;)
                bytes->at[bytes->length++] = below(256);
            bytes->length -= below(2) * below(bytes->length);
        } else {
            bytes->at[at] = below(kind == 2 ? 256 : 18);
        }
    }
}

static void the_parser_finds_the_frame_after_any_garbage(void) {
    struct parser parser = {0};
    for (int round = 0; round < ROUNDS; round++) {
        struct bytes garbage = any_good_vector()->wire;
        mutate(&garbage, 300);
        for (size_t i = 0; i < garbage.length; i++)
            CHECK(frame_parse(&parser, garbage.at[i]) <= MAX_PACKET);

        const struct vector *good = any_good_vector();
        int8_t length = FRAME_PENDING;
        for (size_t i = 0; i < good->wire.length; i++)
            length = frame_parse(&parser, good->wire.at[i]);
        CHECK(length == (int8_t)good->packet.length && memcmp(parser.bytes, good->packet.at, length) == 0);
    }
}

static void the_session_says_only_sound_frames_whatever_it_hears(void) {
    uint8_t inputs[INPUT_BYTES] = {0};
    struct parser host = {0};
    uint32_t now_ms = 0;
    session_start(START_POWER, &nano, inputs);
    for (int round = 0; round < ROUNDS; round++) {
        struct bytes packet = (below(20) == 0 ? vector("hello") : any_good_vector())->packet;
        if (below(4) > 0)
            mutate(&packet, MAX_PACKET);
        struct bytes wire = framed(packet.at, packet.length);
        for (size_t i = 0; i < wire.length; i++)
            session_receive(wire.at[i]);
        inputs[below(8)] = below(256);
        now_ms += below(100) == 0 ? HOST_GONE_MS : below(30);
        session_tick(inputs, now_ms);
        for (unsigned steps = below(50); steps > 0; steps--)
            session_work();
        for (size_t i = 0; i < sent.length; i++)
            CHECK(frame_parse(&host, sent.at[i]) != FRAME_BAD);
    }
}

void fuzz(void) {
    srand48(1);
    the_parser_finds_the_frame_after_any_garbage();
    the_session_says_only_sound_frames_whatever_it_hears();
}
