// All that the portable half of the firmware (session, edges, lights, frame) asks of a chip.
#ifndef HARDWARE_H
#define HARDWARE_H

#include <stdint.h>

// Queues a byte for the host, waiting for room if need be.
void uart_put(uint8_t byte);

// Sends bytes down the chain of lights, which then shows them. They always lie at the start of the same buffer,
// which holds MAX_LIGHTS lights.
void strip_write(const uint8_t *bytes, uint16_t count);

// Clocks eight new bits out of the noise circuit, the first in the high bit.
uint8_t noise_byte(void);

#endif
