// Connects a home-made chess board to qboard. A sketch has one QBoard.
#ifndef QBOARD_H
#define QBOARD_H

#include <Arduino.h>

class QBoard {
  public:
    // In the order that qboard sends unless its configuration names another.
    struct Light {
        uint8_t green, red, blue;

        bool isOn() const {
            return green | red | blue;
        }
    };

    // Sets bit `file` of `ranks[rank]` where a piece stands, from a1 at 0. They are all clear at first.
    typedef void ReadSquares(uint8_t ranks[8]);

    // Gets 256 lights in the order of the chain, and shows as many as the board has.
    typedef void ShowLights(const Light lights[]);

    // A board with no lights leaves out `showLights`.
    explicit QBoard(ReadSquares *readSquares, ShowLights *showLights = nullptr)
        : readSquares(readSquares), showLights(showLights) {
    }

    // Set these before the first poll.
    bool oneColour = false;               // each light is only on or off
    bool onCorners = false;               // nine by nine lights
    uint16_t pictureMs = 0;               // the least time between pictures, for slow lights
    bool (*isButtonDown)() = nullptr;     // without one, the page is the button
    uint8_t (*generatorByte)() = nullptr; // eight new bits from the chip's own hardware generator

    // Scans and talks to qboard. Call it all the time, with the stream that qboard is on at the moment.
    void poll(Stream &host);

  private:
    ReadSquares *const readSquares;
    ShowLights *const showLights;
    bool started = false;
    uint32_t scannedAtMs = 0;

    void start();
    void scan(uint8_t inputs[]);
};

#endif
