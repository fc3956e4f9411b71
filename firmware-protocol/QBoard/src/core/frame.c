#include "frame.h"
#include "hardware.h"
#include <string.h>

#define CHECKSUM_START 0xFFFF
// What the register holds after a packet and its own checksum.
#define CHECKSUM_GOOD 0xF0B8

// CRC-16/X-25, a byte at a time and without a table.
static uint16_t checksum_add(uint16_t checksum, uint8_t byte) {
    uint8_t mixed = byte ^ (uint8_t)checksum;
    mixed ^= (uint8_t)(mixed << 4);
    return (checksum >> 8) ^ ((uint16_t)mixed << 8) ^ ((uint16_t)mixed << 3) ^ (mixed >> 4);
}

static void keep(struct parser *parser, uint8_t byte) {
    if (parser->length == sizeof parser->bytes) {
        parser->too_long = true;
        return;
    }
    parser->bytes[parser->length++] = byte;
    parser->checksum = checksum_add(parser->checksum, byte);
}

static int8_t finish(struct parser *parser) {
    if (!parser->started)
        return FRAME_PENDING;
    bool whole = !parser->too_long && parser->left_in_block == 0 && parser->length > CHECKSUM_BYTES;
    parser->started = false;
    return whole && parser->checksum == CHECKSUM_GOOD ? parser->length - CHECKSUM_BYTES : FRAME_BAD;
}

int8_t frame_parse(struct parser *parser, uint8_t byte) {
    if (byte == 0)
        return finish(parser);
    if (!parser->started) {
        parser->started = true;
        parser->too_long = false;
        parser->length = 0;
        parser->checksum = CHECKSUM_START;
        parser->left_in_block = byte - 1;
    } else if (parser->left_in_block == 0) {
        keep(parser, 0);
        parser->left_in_block = byte - 1;
    } else {
        keep(parser, byte);
        parser->left_in_block--;
    }
    return FRAME_PENDING;
}

void packet_begin(struct packet *packet, uint8_t type) {
    packet->length = 0;
    packet_u8(packet, type);
}

void packet_u8(struct packet *packet, uint8_t value) {
    packet->bytes[packet->length++] = value;
}

void packet_u16(struct packet *packet, uint16_t value) {
    packet_u8(packet, (uint8_t)value);
    packet_u8(packet, value >> 8);
}

void packet_u32(struct packet *packet, uint32_t value) {
    packet_u16(packet, (uint16_t)value);
    packet_u16(packet, value >> 16);
}

void packet_bytes(struct packet *packet, const void *bytes, uint8_t count) {
    memcpy(packet->bytes + packet->length, bytes, count);
    packet->length += count;
}

void packet_send(struct packet *packet) {
    uint16_t checksum = CHECKSUM_START;
    for (uint8_t i = 0; i < packet->length; i++)
        checksum = checksum_add(checksum, packet->bytes[i]);
    packet_u16(packet, ~checksum);

    uart_put(0);
    for (uint8_t start = 0; start <= packet->length; start++) {
        uint8_t end = start;
        while (end < packet->length && packet->bytes[end] != 0)
            end++;
        uart_put(end - start + 1);
        while (start < end)
            uart_put(packet->bytes[start++]);
    }
    uart_put(0);
}
