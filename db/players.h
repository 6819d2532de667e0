/* The table of players. */
#ifndef DB_PLAYERS_H
#define DB_PLAYERS_H

#include "db/db.h"
#include "db/tokens.h"

struct account {
    int64_t id; /* 0 if there is no such account, or it was deleted */
    const char *name, *display_name;
    const char *password_hash;
    const char *preferences; /* a JSON object */
    bool email_notices;
    bool bot, moderator;
    int64_t vacation_until, muted_until, suspended_until; /* each is 0 unless it lies ahead */
    int64_t created;
    int64_t now; /* by the database's clock, when this was read */
};

/* Fills in the id, or 0 if the name is taken. */
bool players_add(struct db *, struct account *, const struct secret_hash *recovery);

bool players_find(struct db *, const char *name, struct account *);
bool players_load(struct db *, int64_t id, struct account *);

/* For signing in: it also takes a name that the player had before a moderator renamed them. */
bool players_find_by_any_name(struct db *, const char *name, struct account *);

/* Loads it, and holds off other changes to the account until the transaction ends. */
bool players_lock(struct db *, int64_t id, struct account *);

struct player_search {
    const char *prefix; /* of the name, in any letter case; "" fits every name */
    const char *after;  /* a name, or "" to start at the first */
    bool bots, people;  /* which kinds of account to list */
    bool only_moderators;
    int64_t limit;
};

/* In the order of their names. players_next fills in only what is public of an account. */
bool players_search(struct db *, const struct player_search *, struct rows *);
bool players_next(struct rows *, struct account *);

/* The rest only queue. Call them under players_lock. */

/* Saves what players may change themselves, apart from the vacation. */
void players_save(struct db *, const struct account *);

/* Saves whether the player is a moderator, is muted or is suspended. */
void players_save_standing(struct db *, const struct account *);

/* Nobody can have the old name again. It fails with DB_DUPLICATE if the new one is taken. */
void players_rename(struct db *, int64_t id, const char *name);

#endif
