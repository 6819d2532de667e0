/* The table of vacations, from which a player's allowance is reckoned. */
#ifndef DB_VACATIONS_H
#define DB_VACATIONS_H

#include "db/db.h"

/* The microseconds taken in the last 365 days, and those booked ahead. */
bool vacations_used(struct db *, int64_t player, int64_t *used);

/* These queue, under players_lock. Ending a vacation early gives back the rest of it. */
void vacations_end(struct db *, int64_t player);
void vacations_begin(struct db *, int64_t player, int64_t until);

#endif
