// Packets to and from the wire: a checksum, then byte stuffing, between zeros.
#ifndef FRAME_H
#define FRAME_H

#include "protocol.h"
#include <stdbool.h>
#include <stdint.h>

#define CHECKSUM_BYTES 2
#define FRAME_PENDING 0
#define FRAME_BAD (-1)

// Not in protocol.h, which a sketch's compiler sees: some chips' headers use these names too.
enum message {
    HELLO = 0x01,
    ACK = 0x02,
    PING = 0x03,
    LIGHTS = 0x04,
    DRAW = 0x05,
    BYE = 0x06,
    WELCOME = 0x81,
    EDGES = 0x82,
    STATUS = 0x83,
    GOT = 0x84,
    NOISE = 0x85,
    IDLE = 0x86,
};

// All zeros is a parser that is ready.
struct parser {
    uint8_t bytes[MAX_PACKET + CHECKSUM_BYTES];
    uint8_t length;
    uint8_t left_in_block;
    bool started;
    bool too_long;
    uint16_t checksum;
};

struct packet {
    uint8_t bytes[MAX_PACKET + CHECKSUM_BYTES];
    uint8_t length;
};

// Returns FRAME_PENDING, FRAME_BAD, or the length of the packet that lies in parser->bytes until the next call.
int8_t frame_parse(struct parser *parser, uint8_t byte);

void packet_begin(struct packet *packet, uint8_t type);
void packet_u8(struct packet *packet, uint8_t value);
void packet_u16(struct packet *packet, uint16_t value);
void packet_u32(struct packet *packet, uint32_t value);
void packet_bytes(struct packet *packet, const void *bytes, uint8_t count);
void packet_send(struct packet *packet);

#endif
