/* Reads a change of standing orders, for one game or as a player's default. */
#ifndef API_DECODING_ORDERS_H
#define API_DECODING_ORDERS_H

#include "api/http/input.h"
#include "db/orders.h"

/* An order that is null is switched off, and NULL for the whole object switches off all. */
bool decode_orders(json_t *, const char *pointer, struct orders_change *, struct problem *);

#endif
