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
    int64_t vacation_until; /* 0 unless it lies ahead */
    int64_t created;
    int64_t now; /* by the database's clock, when this was read */
};

/* Fills in the id, or 0 if the name is taken. */
bool players_add(struct db *, struct account *, const struct secret_hash *recovery);

bool players_find(struct db *, const char *name, struct account *);
bool players_load(struct db *, int64_t id, struct account *);

/* Loads it, and holds off other changes to the account until the transaction ends. */
bool players_lock(struct db *, int64_t id, struct account *);

/* Replaces the recovery code, if it is `spent`. */
bool players_recover(struct db *, int64_t id, const struct secret_hash *spent,
                     const struct secret_hash *fresh, bool *matched);

/* These only queue. */
void players_save(struct db *, const struct account *);
void players_set_recovery(struct db *, int64_t id, const struct secret_hash *);
void players_erase(struct db *, int64_t id); /* all but the name, and the games */

#endif
