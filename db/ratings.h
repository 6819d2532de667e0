/* Reading ratings, and annulling a game. rating_updates.h writes them. */
#ifndef DB_RATINGS_H
#define DB_RATINGS_H

#include "db/db.h"

struct rating_row {
    int64_t player;
    const char *ruleset;
    double rating, deviation, volatility;
    int64_t games, played; /* `played` is the end of the last game */
    int64_t listed_until;  /* only written */
};

/* Rows for ratings_next: the ratings of some players in a ruleset. */
bool ratings_of_players(struct db *, const int64_t *players, size_t count, const char *ruleset,
                        struct rows *);
bool ratings_next(struct rows *, struct rating_row *);

/* The best of the ratings that are listed now. After ratings_next, ratings_leader_profile gives the
 * player's profile, as profiles.h reads it. */
bool ratings_leaders(struct db *, const char *ruleset, int64_t limit, struct rows *);
struct db_slice ratings_leader_profile(const struct rows *);

struct rating_change {
    int64_t seat, ended;
    double before, after, deviation;
};

/* Both give rows for ratings_next_change. A graph has a player's last `limit`, the oldest first. */
bool ratings_graph(struct db *, int64_t player, const char *ruleset, bool only_public,
                   int64_t limit, struct rows *);
bool ratings_changes_of_game(struct db *, const char *game, struct rows *, bool *annulled);
bool ratings_next_change(struct rows *, struct rating_change *);

/* Queues the annulling of a finished game, and the job that takes it out of the ratings and the
 * records. It does nothing for any other game. */
void ratings_annul(struct db *, const char *game);

/* Queues scheduling that job, which also counts new results, to be due in `delay_ms` or sooner. */
void ratings_schedule(struct db *, int delay_ms);

#endif
