/* The tables of clubs and their members. */
#ifndef DB_CLUBS_H
#define DB_CLUBS_H

#include "db/players.h"

struct club {
    const char *id; /* NULL if there is no such club */
    const char *name, *description, *visibility, *join_code;

    /* These are filled in when it is read. The last two are about the player who asks. */
    int64_t number, created, size;
    bool member, organiser;
};

/* Makes the founder its organiser, and fills in its number. */
bool clubs_add(struct db *, struct club *, int64_t founder);

bool clubs_load(struct db *, const char *id, int64_t viewer, struct club *);

/* The newest first, from those before a number: the viewer's own, or else the public ones. */
bool clubs_list(struct db *, int64_t viewer, bool own, int64_t before, int64_t limit,
                struct rows *);
bool clubs_next(struct rows *, struct club *);

bool clubs_count_of(struct db *, int64_t player, int64_t *count);
bool clubs_count_organisers(struct db *, const char *id, int64_t *count);

/* Whether any of its organisers has blocked the player. */
bool clubs_blocks(struct db *, const char *id, int64_t player, bool *blocked);

/* These two say whether the player is, or was, a member. */
bool clubs_set_organiser(struct db *, const char *id, int64_t player, bool organiser, bool *found);
bool clubs_remove_member(struct db *, const char *id, int64_t player, bool *found);

/* These only queue. */
void clubs_lock(struct db *, const char *id);
void clubs_save(struct db *, const struct club *);
void clubs_remove(struct db *, const char *id);
void clubs_add_member(struct db *, const char *id, int64_t player);

struct club_standing {
    struct account player; /* only what is public of it */
    bool organiser;
    int64_t rank, won, drawn, lost; /* from the games of the club's tournaments */
};

/* All members, the best first. */
bool clubs_table(struct db *, const char *id, struct rows *);
bool clubs_next_standing(struct rows *, struct club_standing *);

#endif
