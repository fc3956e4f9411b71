#include "QBoard.h"

extern "C" {
#include "core/hardware.h"
#include "core/session.h"
}

// What the core's three functions reach. It has one session, so there is one of each.
static Stream *stream;
static QBoard::ShowLights *show;
static uint8_t (*generator)();

// A frame is written in one piece, since a network client may send a packet for each write.
void uart_put(uint8_t byte) {
    static uint8_t frame[MAX_PACKET + 5];
    static uint8_t length;
    frame[length++] = byte;
    if (byte == 0 && length > 1) {
        stream->write(frame, length);
        length = 0;
    }
}

void strip_write(const uint8_t *bytes, uint16_t) {
    if (show != nullptr)
        show(reinterpret_cast<const QBoard::Light *>(bytes));
}

uint8_t noise_byte(void) {
    return generator != nullptr ? generator() : 0;
}

void QBoard::scan(uint8_t inputs[]) {
    memset(inputs, 0, INPUT_BYTES);
    readSquares(inputs);
    inputs[INPUT_BUTTON / 8] = isButtonDown != nullptr && isButtonDown();
}

void QBoard::start() {
    show = showLights;
    generator = generatorByte;
    struct declaration declaration;
    declaration.lights = showLights == nullptr ? LAYOUT_NONE : onCorners ? LAYOUT_CORNERS : LAYOUT_SQUARES;
    declaration.noise = generatorByte == nullptr ? SOURCE_NONE : SOURCE_GENERATOR;
    declaration.has = (oneColour ? 0 : HAS_COLOUR) | (isButtonDown == nullptr ? 0 : HAS_BUTTON);
    declaration.picture_ms = pictureMs;
    uint8_t inputs[INPUT_BYTES];
    scan(inputs);
    session_start(START_UNKNOWN, &declaration, inputs);
    started = true;
}

void QBoard::poll(Stream &host) {
    stream = &host;
    if (!started)
        start();
    uint32_t nowMs = millis();
    if (nowMs != scannedAtMs) {
        scannedAtMs = nowMs;
        uint8_t inputs[INPUT_BYTES];
        scan(inputs);
        session_tick(inputs, nowMs);
    }
    // Only what has come already, so that a talkative host cannot hold up the next scan.
    for (int waiting = host.available(); waiting > 0; waiting--)
        session_receive(host.read());
    // A whole draw at once, or a slow scan between its bytes would make it late.
    while (session_work()) {
    }
}
