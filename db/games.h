/* The table of games. What its columns of bytes hold is api/play's business. */
#ifndef DB_GAMES_H
#define DB_GAMES_H

#include "db/uptime.h"

struct game_row {
    const char *id, *ruleset, *name, *status;
    const char *rematch; /* may be NULL */
    bool public, set_aside;
    int64_t version, revision;
    int64_t turn_player, turn_version, deadline;
    struct db_slice terms, standing, snapshot, trail;

    struct db_slice profiles; /* of its people: see profiles.h */
    struct service_time time; /* when the row was read */
};

/* Reads the first columns of a row, which are those that games_load selects for a summary. */
enum { GAME_COLUMN_COUNT = 15 };

struct game_row game_from_row(const struct rows *);

/* Leaves the id NULL if there is no such game. Only a `whole` row has its snapshot and trail. */
bool games_load(struct db *, const char *id, bool whole, struct game_row *);

/* These two only queue. `entries` join the log, unless there are none. A save fails, with all that
 * travels with it, unless the game is still at the row's revision. */
void games_add(struct db *, const struct game_row *, struct db_slice entries);
void games_save(struct db *, const struct game_row *, struct db_slice entries);

/* These two only queue, and fail in the same way. */
void games_set_rematch(struct db *, const char *id, int64_t revision, const char *rematch);
void games_mark_set_aside(struct db *, const char *id, int64_t revision);

/* Queues copying a game's row to damaged_games. */
void games_keep_damaged(struct db *, const char *id);

/* Whether the last statement failed because the revision had changed. */
bool games_lost_race(const struct db *);

/* Whether it failed because a new game had the id of another. */
bool games_id_taken(const struct db *);

bool games_is_public(struct db *, const char *id, bool *public);

/* Rows of each game's id and version. */
bool games_versions(struct db *, const char *const *ids, size_t count, struct rows *);

/* Rows of the ids that follow `after`, in order. */
bool games_ids(struct db *, const char *after, int64_t limit, struct rows *);

#endif
