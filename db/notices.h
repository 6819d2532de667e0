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

bool notices_list(struct db *, int64_t player, int64_t after, int64_t limit, struct rows *);

#endif
