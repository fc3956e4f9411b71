// Puts the host's pictures together from their parts, and shows a pattern when there is no host.
#ifndef LIGHTS_H
#define LIGHTS_H

#include <stdbool.h>
#include <stdint.h>

// Darkens the whole chain and forgets the picture.
void lights_clear(void);

// Takes the fields of a LIGHTS packet and answers it. False if they contradict each other.
bool lights_receive(const uint8_t *fields, uint8_t length);

// Whether the chain shows a picture from the host.
bool lights_from_host(void);

// Moves the waiting pattern on; call it often.
void lights_wait(uint32_t now_ms);
void lights_stop_waiting(void);

#endif
