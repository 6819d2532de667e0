/* Deleting rows that have expired, in steps so small that none holds up a request. */
#ifndef DB_SWEEP_H
#define DB_SWEEP_H

#include "db/db.h"

/* Starts as {0}. */
struct sweep {
    size_t table;
    int64_t after; /* how far it has come in that table */
    bool done;
};

bool sweep_step(struct db *, struct sweep *);

#endif
