#include "session.h"
#include "edges.h"
#include "frame.h"
#include "hardware.h"
#include "lights.h"
#include <string.h>

// The circuit's capacitors drift while it rests, and these first bytes tell only of that.
#define NOISE_WARM_UP_BYTES 4

static struct {
    enum start_cause cause;
    struct declaration declaration;
    uint32_t now_ms;
    uint8_t inputs[INPUT_BYTES];
    struct parser parser;
    bool dismissed;
} board;

static struct {
    bool open;
    bool host_present;
    uint8_t token[4];
    uint32_t opened_at_ms;
    uint8_t first_inputs[INPUT_BYTES];
    uint32_t heard_at_ms;
    uint16_t bad_frames;
} session;

static struct {
    uint8_t tag[2];
    uint8_t left;
    uint8_t bytes[NOISE_BYTES];
} draw;

static void send_idle(void) {
    struct packet packet;
    packet_begin(&packet, IDLE);
    packet_u8(&packet, board.cause);
    packet_send(&packet);
}

static void send_welcome(void) {
    static const uint8_t identity[] = {
        'q', 'b', 'o', 'a', 'r', 'd', PROTOCOL_VERSION, FIRMWARE_MAJOR, FIRMWARE_MINOR, FIRMWARE_PATCH};
    struct packet packet;
    packet_begin(&packet, WELCOME);
    packet_bytes(&packet, identity, sizeof identity);
    packet_bytes(&packet, session.token, sizeof session.token);
    packet_u8(&packet, board.cause);
    packet_u32(&packet, session.opened_at_ms);
    packet_bytes(&packet, session.first_inputs, INPUT_BYTES);
    packet_u8(&packet, board.declaration.lights);
    packet_u8(&packet, board.declaration.noise);
    packet_u8(&packet, board.declaration.has);
    packet_u16(&packet, board.declaration.picture_ms);
    packet_send(&packet);
}

static void send_status(const uint8_t tag[2]) {
    struct packet packet;
    packet_begin(&packet, STATUS);
    packet_bytes(&packet, tag, 2);
    packet_u32(&packet, board.now_ms);
    edges_describe(&packet);
    packet_u16(&packet, session.bad_frames);
    packet_u8(&packet, lights_from_host());
    packet_send(&packet);
}

static void close_session(void) {
    memset(&session, 0, sizeof session);
    draw.left = 0;
}

static void hear_host(void) {
    session.heard_at_ms = board.now_ms;
    session.host_present = true;
    lights_stop_waiting();
}

// A repeated HELLO gets the same WELCOME, since edges may already have been counted from it.
static void greet(const uint8_t *fields, uint8_t length) {
    const uint8_t *token = fields + 1;
    if (length == 1 + sizeof session.token && fields[0] == PROTOCOL_VERSION) {
        if (!session.open || memcmp(token, session.token, sizeof session.token) != 0) {
            close_session();
            session.open = true;
            session.opened_at_ms = board.now_ms;
            memcpy(session.token, token, sizeof session.token);
            memcpy(session.first_inputs, board.inputs, INPUT_BYTES);
            edges_restart(board.inputs);
            lights_clear();
            board.dismissed = false;
        }
        hear_host();
    }
    send_welcome();
}

// False for a known message of the wrong shape. Unknown ones belong to later hosts and are passed over.
static bool obey(uint8_t type, const uint8_t *fields, uint8_t length) {
    if (length < 2 && (type == ACK || type == PING || type == DRAW))
        return false;
    switch (type) {
    case ACK:
        edges_acknowledge(fields[0] | (uint16_t)fields[1] << 8);
        edges_send_due(board.now_ms);
        break;
    case PING:
        send_status(fields);
        break;
    case LIGHTS:
        return lights_receive(fields, length);
    case DRAW:
        memcpy(draw.tag, fields, sizeof draw.tag);
        draw.left = NOISE_BYTES + NOISE_WARM_UP_BYTES;
        break;
    case BYE:
        close_session();
        lights_clear();
        board.dismissed = true;
        send_idle();
        break;
    default:
        break;
    }
    return true;
}

void session_start(enum start_cause cause, const struct declaration *declaration, const uint8_t inputs[INPUT_BYTES]) {
    memset(&board, 0, sizeof board);
    board.cause = cause;
    board.declaration = *declaration;
    memcpy(board.inputs, inputs, INPUT_BYTES);
    close_session();
    lights_clear();
    send_idle();
}

void session_tick(const uint8_t inputs[INPUT_BYTES], uint32_t now_ms) {
    board.now_ms = now_ms;
    memcpy(board.inputs, inputs, INPUT_BYTES);
    if (session.open)
        edges_scan(inputs, now_ms);
    if (now_ms - session.heard_at_ms >= HOST_GONE_MS)
        session.host_present = false;
    if (session.host_present)
        edges_send_due(now_ms);
    else if (!board.dismissed)
        lights_wait(now_ms);
}

void session_receive(uint8_t byte) {
    int8_t length = frame_parse(&board.parser, byte);
    if (length == FRAME_PENDING)
        return;
    if (length == FRAME_BAD) {
        session.bad_frames++;
        return;
    }
    uint8_t type = board.parser.bytes[0];
    const uint8_t *fields = board.parser.bytes + 1;
    if (type >= WELCOME) {
        // An echo of the board's own words: to answer it would never end.
    } else if (type == HELLO) {
        greet(fields, length - 1);
    } else if (!session.open) {
        send_idle();
    } else {
        hear_host();
        if (!obey(type, fields, length - 1))
            session.bad_frames++;
    }
}

bool session_work(void) {
    if (draw.left == 0)
        return false;
    uint8_t byte = noise_byte();
    if (draw.left <= NOISE_BYTES)
        draw.bytes[NOISE_BYTES - draw.left] = byte;
    if (--draw.left == 0) {
        struct packet packet;
        packet_begin(&packet, NOISE);
        packet_bytes(&packet, draw.tag, sizeof draw.tag);
        packet_bytes(&packet, draw.bytes, NOISE_BYTES);
        packet_send(&packet);
    }
    return true;
}

bool session_host_present(void) {
    return session.host_present;
}
