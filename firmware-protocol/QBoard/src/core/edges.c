#include "edges.h"
#include <string.h>

static struct {
    uint8_t code[EDGE_CAPACITY];
    uint32_t at_ms[EDGE_CAPACITY];
    uint8_t oldest;
    uint8_t count;
    uint8_t sent;
    uint16_t oldest_number;
    uint32_t sent_at_ms;
    uint8_t inputs[INPUT_BYTES];
    bool overflowing;
    uint16_t overflows;
} queue;

static uint8_t slot(uint8_t age) {
    uint8_t index = queue.oldest + age;
    return index < EDGE_CAPACITY ? index : index - EDGE_CAPACITY;
}

void edges_restart(const uint8_t inputs[INPUT_BYTES]) {
    memset(&queue, 0, sizeof queue);
    memcpy(queue.inputs, inputs, INPUT_BYTES);
}

// A change that finds no room stays a difference, so a later scan reports it if it lasts.
void edges_scan(const uint8_t inputs[INPUT_BYTES], uint32_t now_ms) {
    for (uint8_t row = 0; row < INPUT_BYTES; row++) {
        uint8_t input = row * 8;
        for (uint8_t mask = 1; inputs[row] != queue.inputs[row]; mask <<= 1, input++) {
            if (!((inputs[row] ^ queue.inputs[row]) & mask))
                continue;
            if (queue.count == EDGE_CAPACITY) {
                queue.overflows += !queue.overflowing;
                queue.overflowing = true;
                return;
            }
            uint8_t index = slot(queue.count++);
            queue.code[index] = input | ((inputs[row] & mask) ? EDGE_CLOSED : 0);
            queue.at_ms[index] = now_ms;
            queue.inputs[row] ^= mask;
        }
    }
    queue.overflowing = false;
}

void edges_acknowledge(uint16_t next) {
    uint16_t done = next - queue.oldest_number;
    if (done > queue.sent)
        return;
    queue.oldest = slot(done);
    queue.count -= done;
    queue.sent -= done;
    queue.oldest_number = next;
}

void edges_send_due(uint32_t now_ms) {
    uint8_t window = queue.count;
    if (window > EDGES_PER_PACKET)
        window = EDGES_PER_PACKET;
    if (window == 0 || (queue.sent == window && now_ms - queue.sent_at_ms < RESEND_MS))
        return;
    struct packet packet;
    packet_begin(&packet, EDGES);
    packet_u16(&packet, queue.oldest_number);
    for (uint8_t age = 0; age < window; age++) {
        packet_u8(&packet, queue.code[slot(age)]);
        packet_u32(&packet, queue.at_ms[slot(age)]);
    }
    packet_send(&packet);
    queue.sent = window;
    queue.sent_at_ms = now_ms;
}

void edges_describe(struct packet *status) {
    packet_u16(status, queue.oldest_number + queue.count);
    packet_bytes(status, queue.inputs, INPUT_BYTES);
    packet_u16(status, queue.overflows);
}
