/* The table of seeks. migrations/031_seeks.sql says which are waiting, and how ranges widen. */
#ifndef DB_SEEKS_H
#define DB_SEEKS_H

#include "db/db.h"

enum { MAX_RATING = 4000 };

struct seek {
    int64_t id, player;
    const char *ruleset;
    struct db_slice terms;
    int64_t rating, min_rating, max_rating; /* the range is read as it has widened */
    bool provisional;
    int64_t created, expires;

    /* These are only read. */
    const char *game; /* NULL until it is paired */
    bool waits;       /* it can be paired: it has not expired, and its player may play */
    struct db_slice profile;
};

/* Adds a seek that lasts for `seconds`, with its job, unless its player has `most` waiting or one
 * with the same terms. It gives the id of the new seek or of that one, or else 0. */
bool seeks_add(struct db *, struct seek *, int64_t seconds, int most, bool *added);

/* Leaves the id 0 if there is no such seek. */
bool seeks_find(struct db *, int64_t id, struct seek *);

/* Rows for seeks_next, of the waiting seeks past an id: the reader's, and unless `only_own` those
 * of players with whom the reader could be paired. */
bool seeks_list(struct db *, int64_t reader, bool only_own, int64_t after, int64_t limit,
                struct rows *);
bool seeks_next(struct rows *, struct seek *);

/* Finds the seek that fits this one and has waited longest. Its id is 0 if there is none. */
bool seeks_find_match(struct db *, int64_t seek, int64_t *match, int64_t *player);

/* Queues giving both seeks their game. It fails as a lost race, with all that travels with it,
 * unless both still wait and no block has come between them. */
void seeks_pair(struct db *, int64_t one, int64_t other, const char *game);

/* Removes a seek that is not paired, or any that has expired. */
bool seeks_remove(struct db *, int64_t id, bool *removed);

#endif
