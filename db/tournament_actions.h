/* The record of what a tournament's organisers have done. */
#ifndef DB_TOURNAMENT_ACTIONS_H
#define DB_TOURNAMENT_ACTIONS_H

#include "db/db.h"

struct organiser_record {
    const char *type, *game, *reason;
    int64_t organiser, player, seconds;

    /* These are filled in when it is read. */
    int64_t id, created;
    const char *organiser_name, *player_name;
};

/* Queues it. */
void tournament_actions_add(struct db *, const char *tournament, const struct organiser_record *);

/* The newest first, from those before an id. */
bool tournament_actions_list(struct db *, const char *tournament, int64_t before, int64_t limit,
                             struct rows *);
bool tournament_actions_next(struct rows *, struct organiser_record *);

#endif
