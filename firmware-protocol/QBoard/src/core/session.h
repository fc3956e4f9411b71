// The board's side of the protocol. Nothing here touches the chip, so the tests run it on any computer.
#ifndef SESSION_H
#define SESSION_H

#include "protocol.h"
#include <stdbool.h>
#include <stdint.h>

void session_start(enum start_cause cause, const struct declaration *declaration, const uint8_t inputs[INPUT_BYTES]);

// Takes one scan of the inputs, and does whatever has fallen due.
void session_tick(const uint8_t inputs[INPUT_BYTES], uint32_t now_ms);

void session_receive(uint8_t byte);

// Does a small piece of a draw of noise. False if there was nothing to do.
bool session_work(void);

bool session_host_present(void);

#endif
