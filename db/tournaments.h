/* The table of tournaments, and that of their entrants. */
#ifndef DB_TOURNAMENTS_H
#define DB_TOURNAMENTS_H

#include "db/players.h"

struct tournament_row {
    const char *id; /* NULL if there is no such tournament */
    const char *name, *preset, *format, *visibility, *join_code, *club;
    const char *game; /* a JSON object */
    int64_t rounds, best_of, playoff;
    bool all_at_once, duplicate;
    struct db_slice secret;
    int64_t organiser, starts_at;

    const char *status;
    int64_t round, closed_rounds;

    /* These are filled in when it is read. */
    int64_t number, version, created, size, now;
    const char *organiser_name, *club_name;
    struct {
        bool joined, withdrawn, organises, in_club;
    } viewer;
};

/* Fills in its number. */
bool tournaments_add(struct db *, struct tournament_row *);

bool tournaments_load(struct db *, const char *id, int64_t viewer, struct tournament_row *);

struct tournament_filter {
    int64_t viewer;
    bool own;         /* those that the viewer has joined or made */
    const char *club; /* or else a club's, as far as the viewer may list them; or else the public */
    const char *const *statuses;
    size_t status_count;
    int64_t before, limit; /* the newest come first, from those before this number */
};

bool tournaments_list(struct db *, const struct tournament_filter *, struct rows *);
bool tournaments_next(struct rows *, struct tournament_row *);

/* The open and running ones that a player has joined or made. */
bool tournaments_count_live(struct db *, int64_t player, int64_t *count);

/* Saves how far it has come, and counts a change. It gives the new version. */
bool tournaments_save(struct db *, struct tournament_row *);

/* Counts a change that was made elsewhere, such as the start of its games. */
bool tournaments_touch(struct db *, const char *id, int64_t *version);

/* Records that its people are told of its end, and says whether this was the first time. It also
 * gives the organiser who cancelled it, or 0. */
bool tournaments_mark_end_told(struct db *, const char *id, bool *is_first, int64_t *canceller);

/* Rows of each tournament's id and version. */
bool tournaments_versions(struct db *, const char *const *ids, size_t count, struct rows *);

/* Whether its organiser has blocked the player. */
bool tournaments_blocks(struct db *, const struct tournament_row *, int64_t player, bool *blocked);

/* By seed. Before the start, deleted accounts are left out; after it, they count as withdrawn. */
bool tournaments_entrants(struct db *, const char *id, bool started, struct rows *);
bool tournaments_next_entrant(struct rows *, struct account *, bool *withdrawn);

/* Its maker, and whoever else is on its record as an organiser. players_next reads the rows. */
bool tournaments_organisers(struct db *, const char *id, struct rows *);

/* Rows of two seeds, of whom one has blocked the other. */
bool tournaments_blocked_pairs(struct db *, const char *id, struct rows *);

/* The rest only queue. */
void tournaments_read_one_moment(struct db *); /* as the first statement of a transaction */
void tournaments_lock(struct db *, const char *id);
void tournaments_schedule(struct db *, const struct tournament_row *);
void tournaments_enter(struct db *, const char *id, int64_t player);
void tournaments_remove_entrant(struct db *, const char *id, int64_t player);
void tournaments_withdraw(struct db *, const char *id, int64_t player);

/* Numbers the entrants for the start: by their ratings in the ruleset, then by when they joined. */
void tournaments_seed(struct db *, const char *id, const char *ruleset);

#endif
