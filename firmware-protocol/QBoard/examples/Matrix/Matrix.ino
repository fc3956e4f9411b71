// A matrix of switches with a diode each, a button, and 64 plain LEDs on eight 74HC595 shift registers.
// Under [serial] in qboard's configuration, set baud = 115200.
#include <QBoard.h>

const uint8_t RANK_ADDRESS[3] = {A0, A1, A2}; // a 74HC138 pulls that rank low
const uint8_t FILES[8] = {2, 3, 4, 5, 6, 7, 8, 9};
const uint8_t BUTTON = 11;
const uint8_t LIGHTS_DATA = 10, LIGHTS_CLOCK = 13, LIGHTS_LATCH = A3;

void readSquares(uint8_t ranks[8]) {
    for (uint8_t rank = 0; rank < 8; rank++) {
        for (uint8_t i = 0; i < 3; i++)
            digitalWrite(RANK_ADDRESS[i], bitRead(rank, i));
        delayMicroseconds(10);
        for (uint8_t file = 0; file < 8; file++)
            bitWrite(ranks[rank], file, digitalRead(FILES[file]) == LOW);
    }
}

// The registers' outputs snake along the ranks from a1. What is shifted first ends up furthest along.
void showLights(const QBoard::Light lights[]) {
    for (int i = 63; i >= 0; i--) {
        digitalWrite(LIGHTS_DATA, lights[i].isOn());
        digitalWrite(LIGHTS_CLOCK, HIGH);
        digitalWrite(LIGHTS_CLOCK, LOW);
    }
    digitalWrite(LIGHTS_LATCH, HIGH);
    digitalWrite(LIGHTS_LATCH, LOW);
}

QBoard board(readSquares, showLights);

void setup() {
    for (uint8_t pin : RANK_ADDRESS)
        pinMode(pin, OUTPUT);
    for (uint8_t pin : FILES)
        pinMode(pin, INPUT_PULLUP);
    pinMode(BUTTON, INPUT_PULLUP);
    pinMode(LIGHTS_DATA, OUTPUT);
    pinMode(LIGHTS_CLOCK, OUTPUT);
    pinMode(LIGHTS_LATCH, OUTPUT);

    board.oneColour = true;
    board.isButtonDown = [] { return digitalRead(BUTTON) == LOW; };
    Serial.begin(115200);
}

void loop() {
    board.poll(Serial);
}
