// Changes of the inputs, numbered and kept until the host has acknowledged them.
#ifndef EDGES_H
#define EDGES_H

#include "frame.h"

#define EDGE_CAPACITY 80

// Forgets every edge; the next is number 0 and is a change from these inputs.
void edges_restart(const uint8_t inputs[INPUT_BYTES]);

void edges_scan(const uint8_t inputs[INPUT_BYTES], uint32_t now_ms);
void edges_acknowledge(uint16_t next);

// Sends the oldest edges if some are new or overdue.
void edges_send_due(uint32_t now_ms);

// Appends the next edge's number, the inputs after all edges before it, and the count of overflows.
void edges_describe(struct packet *status);

#endif
