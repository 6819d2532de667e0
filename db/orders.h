/* A player's default standing orders, which hold in every game where they have given no others. */
#ifndef DB_ORDERS_H
#define DB_ORDERS_H

#include "db/db.h"

struct orders {
    bool forced_moves; /* the only legal move is played without asking */
    bool side_steps;   /* a bot makes the seat's moves in other seats' turns */
};

/* An order that is not `given` stays as it is. */
struct orders_change {
    struct orders to, given;
};

bool orders_load_default(struct db *, int64_t player, struct orders *);

/* This only queues its statement. */
void orders_change_default(struct db *, int64_t player, const struct orders_change *);

#endif
