/* The table of notices. SQL's post_notices() writes it. */
#ifndef DB_NOTICES_H
#define DB_NOTICES_H

#include "db/db.h"

struct notice {
    int64_t id;
    const char *type, *game;
    int64_t version, time;
};

/* What notice_from_row reads, at the start of a row. */
#define NOTICE_COLUMNS                                                                             \
    "notices.id, notices.type, notices.game_id, notices.version, notices.created_at"

struct notice notice_from_row(const struct rows *);

/* Notices to be added, as one array for each column, with the players in ascending order. */
struct new_notices {
    const char *game; /* "" for none */
    int64_t version;
    size_t count;
    int64_t *players, *actors;
    const char **types, **reasons, **details;
};

/* Queues them. `ids` gets one row: the array of their ids, with 0 for a deleted account. */
void notices_add(struct db *, const struct new_notices *, struct rows *ids);

bool notices_list(struct db *, int64_t player, int64_t after, int64_t limit, struct rows *);

#endif
