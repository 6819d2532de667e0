/* The table of notices. */
#ifndef DB_NOTICES_H
#define DB_NOTICES_H

#include "db/db.h"

struct notice {
    int64_t id;
    const char *type;
    const char *game; /* "" if it is about no game */
    int64_t version, time;
    const char *reason, *detail;
    const char *actor;                        /* the name of the player who caused it, or NULL */
    const char *ruleset, *title;              /* of its game, or NULL */
    const char *tournament, *tournament_name; /* or NULL */
};

/* What a query of `notices_with_names AS notice` selects first, for notice_from_row to read. */
#define NOTICE_COLUMNS                                                                             \
    "notice.id, type, game_id, notice.version, notice.created_at, reason, detail, actor,"          \
    "  notice.ruleset, notice.title, tournament_id, tournament_name"
enum { NOTICE_COLUMN_COUNT = 12 };

struct notice notice_from_row(const struct rows *);

/* A notice that a channel has yet to deal with, and how its game stands now. */
struct pending_notice {
    struct notice notice;
    int64_t age;      /* in microseconds */
    int64_t deadline; /* of the game's present turn, or 0 */
    bool is_own_act;  /* the player caused it */
    bool is_seen;     /* the player has read the game's log up to it */
    bool game_is_open, turn_stands, invitation_stands;
    bool offer_stands; /* the player is invited to the game's rematch */
};

/* Which of a player's notices a channel has dealt with. */
struct notice_cursor {
    int64_t player;
    int64_t after;          /* this one and all before it */
    const char *sent_early; /* later ones, as the text of an SQL array, or NULL */
};

struct new_notice {
    int64_t player;
    const char *type;
    const char *game; /* "" for none */
    int64_t version;
    int64_t actor; /* or 0 */
    const char *reason, *detail, *tournament;
};

/* Queues a notice, with the jobs of its player's channels. This locks the player's mailbox. */
void notices_add(struct db *, const struct new_notice *, struct rows *added);

/* The id that the notice got, or 0 if its player's account is deleted. */
int64_t notices_added_id(struct rows *added);

bool notices_list(struct db *, int64_t player, int64_t after, int64_t limit, struct rows *);

/* The notices past a cursor, up to the id `last`, oldest first. Of those that have one type and one
 * game, it gives only the newest, and in all only the newest `limit`. */
bool notices_pending(struct db *, const struct notice_cursor *, int64_t last, int64_t limit,
                     struct rows *);
struct pending_notice pending_notice_from_row(const struct rows *);

#endif
