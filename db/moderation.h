/* The record of what moderators have done, and their removal of a game's title. */
#ifndef DB_MODERATION_H
#define DB_MODERATION_H

#include "db/reports.h"

struct moderation_record {
    int64_t id;
    const char *type;
    int64_t moderator; /* 0 for the operator */
    struct moderation_subject subject;
    int64_t report;
    const char *reason;
    const char *removed; /* the name, title or message that the act took away, or NULL */
    int64_t until;

    /* These are filled in when it is read. */
    const char *moderator_name, *player_name;
    int64_t created;
};

/* Fills in the id. */
bool moderation_add(struct db *, struct moderation_record *);

/* The newest first, from those before an id. With a `player` of 0 they may be about anybody. */
bool moderation_list(struct db *, int64_t player, int64_t before, int64_t limit, struct rows *);

/* The same for a player's own eyes: the last few acts of 30 days. A dismissed report is none. */
bool moderation_list_own(struct db *, int64_t player, struct rows *);
bool moderation_next(struct rows *, struct moderation_record *);

/* Runs at once, so that the game is locked before any player. */
bool moderation_remove_title(struct db *, const char *game);

#endif
