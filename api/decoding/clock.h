/* Reads the clock of a new game. */
#ifndef API_DECODING_CLOCK_H
#define API_DECODING_CLOCK_H

#include "api/http/input.h"
#include "api/play/terms.h"

/* NULL stands for no clock. */
bool decode_clock(json_t *, const char *pointer, struct clock_terms *, struct problem *);

#endif
