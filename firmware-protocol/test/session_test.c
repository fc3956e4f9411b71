#include "edges.h"
#include "test.h"
#include <string.h>

#define ANSWERED(name) check(answered(name), __FILE__, __LINE__, name)
#define E2 12

static uint8_t inputs[INPUT_BYTES];

static void feed(const struct bytes *wire) {
    for (size_t i = 0; i < wire->length; i++)
        session_receive(wire->at[i]);
}

static void say(const char *name) {
    feed(&vector(name)->wire);
}

static void say_with(uint8_t type, uint16_t number) {
    struct bytes wire = framed((uint8_t[]){type, (uint8_t)number, number >> 8}, 3);
    feed(&wire);
}

static bool answered(const char *name) {
    bool right = same(&sent, &vector(name)->wire);
    sent.length = 0;
    return right;
}

// The last packet sent, or nothing.
static struct bytes answer(void) {
    struct parser parser = {0};
    struct bytes packet = {0};
    for (size_t i = 0; i < sent.length; i++) {
        int8_t length = frame_parse(&parser, sent.at[i]);
        if (length > 0)
            memcpy(packet.at, parser.bytes, packet.length = length);
    }
    sent.length = 0;
    return packet;
}

static void flip(uint8_t input, uint32_t now_ms) {
    inputs[input / 8] ^= 1 << input % 8;
    session_tick(inputs, now_ms);
}

static int lit_bytes(void) {
    int count = 0;
    for (size_t i = 0; i < strip.length; i++)
        count += strip.at[i] != 0;
    return count;
}

static void power_up(void) {
    memcpy(inputs, (uint8_t[]){0xFF, 0xFF, 0, 0, 0, 0, 0xFF, 0xFF, 0}, INPUT_BYTES);
    sent.length = next_noise = 0;
    session_start(START_POWER, &nano, inputs);
    ANSWERED("idle");
    session_tick(inputs, 1000);
}

static void open_session(void) {
    power_up();
    say("hello");
    ANSWERED("welcome");
}

static void follows_the_conversation_of_the_vectors(void) {
    open_session();
    flip(E2, 1500);
    ANSWERED("edges-one");
    flip(INPUT_BUTTON, 1510);
    ANSWERED("edges-two");
    say("ack");
    say("lights-0");
    ANSWERED("got-0");
    CHECK(lit_bytes() == 0);
    say("lights-1");
    ANSWERED("got-all");
    CHECK(strip.length == 51 && strip.at[1] == 1 && strip.at[50] == 50);
    say("ping");
    ANSWERED("status");
    say("draw");
    while (session_work()) {
    }
    ANSWERED("noise");
    say("bye");
    ANSWERED("idle");
    session_tick(inputs, 9000);
    CHECK(lit_bytes() == 0);
}

static void opens_no_session_without_the_right_greeting(void) {
    power_up();
    say("hello-foreign");
    CHECK(memcmp(answer().at, "\x81qboard\x01", 8) == 0);
    say("ping");
    ANSWERED("idle");
    say("idle");
    CHECK(sent.length == 0);
}

static void a_repeated_greeting_loses_no_edge(void) {
    open_session();
    flip(E2, 1500);
    ANSWERED("edges-one");
    say("hello");
    ANSWERED("welcome");
    session_tick(inputs, 1500 + RESEND_MS - 1);
    CHECK(sent.length == 0);
    say_with(ACK, 5);
    session_tick(inputs, 1500 + RESEND_MS);
    ANSWERED("edges-one");
}

static void edge_numbers_and_the_clock_wrap(void) {
    open_session();
    uint32_t now_ms = UINT32_MAX - 35000;
    session_tick(inputs, now_ms);
    say("ping");
    answer();
    for (uint32_t edge = 0; edge < 70000; edge++) {
        flip(E2, ++now_ms);
        struct bytes edges = answer();
        CHECK(edges.length == 8 && (edges.at[1] | edges.at[2] << 8) == (uint16_t)edge);
        say_with(ACK, edge + 1);
    }
}

static void a_full_queue_still_ends_on_the_true_state(void) {
    open_session();
    for (int i = 0; i < 2 * EDGE_CAPACITY + 1; i++) {
        flip(E2, 1001 + i);
        sent.length = 0;
    }
    for (int next = EDGES_PER_PACKET; next <= EDGE_CAPACITY; next += EDGES_PER_PACKET)
        say_with(ACK, next);
    session_tick(inputs, 1400);
    struct bytes edges = answer();
    CHECK(edges.length == 8 && edges.at[1] == EDGE_CAPACITY && edges.at[3] == E2);
}

static void parts_come_in_any_order_and_are_shown_once(void) {
    open_session();
    unsigned writes = strip_writes;
    say("lights-1");
    say("lights-1");
    CHECK(strip_writes == writes);
    say("lights-0");
    say("lights-0");
    CHECK(strip_writes == writes + 1 && strip.at[50] == 50);
}

static void a_silent_host_is_shown_and_may_come_back(void) {
    open_session();
    say("lights-0");
    say("lights-1");
    session_tick(inputs, 1000 + HOST_GONE_MS - 1);
    CHECK(lit_bytes() == 50);
    answer();
    flip(E2, 1000 + HOST_GONE_MS);
    CHECK(lit_bytes() == 3 && !session_host_present() && sent.length == 0);

    say("ping");
    struct bytes status = answer();
    CHECK(lit_bytes() == 0 && status.at[0] == STATUS && status.at[status.length - 1] == 0);
    session_tick(inputs, 1001 + HOST_GONE_MS);
    CHECK(answer().at[3] == E2);
}

void test_session(void) {
    follows_the_conversation_of_the_vectors();
    opens_no_session_without_the_right_greeting();
    a_repeated_greeting_loses_no_edge();
    edge_numbers_and_the_clock_wrap();
    a_full_queue_still_ends_on_the_true_state();
    parts_come_in_any_order_and_are_shown_once();
    a_silent_host_is_shown_and_may_come_back();
}
