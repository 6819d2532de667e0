/* The tables that say who may sign up: reserved names, and invitations to the server. */
#ifndef DB_SIGN_UP_H
#define DB_SIGN_UP_H

#include "db/tokens.h"

enum reservation { NAME_FREE, NAME_RESERVED, NAME_GIVEN_UP };

/* Names match in any letter case. A name that a player has given up is neither listed nor freed,
 * and is found free only for that `player`. */
bool reserved_names_find(struct db *, const char *name, int64_t player, enum reservation *);
bool reserved_names_add(struct db *, const char *name);
bool reserved_names_remove(struct db *, const char *name, bool *found);
bool reserved_names_list(struct db *, struct rows *names);

struct sign_up_invitation {
    int64_t id;
    const char *label;
    int64_t uses_left, expires;
};

/* Fills in the id and the time of expiry. The id is 0 if `most` invitations are open already. */
bool invitations_add(struct db *, struct sign_up_invitation *, const struct secret_hash *,
                     int64_t seconds, int most);

/* Takes one use of an invitation, if it has one left and has not expired. */
bool invitations_use(struct db *, const struct secret_hash *, bool *used);

/* Lists those that can still be used. */
bool invitations_list(struct db *, int64_t after, int64_t limit, struct rows *);
bool invitations_next(struct rows *, struct sign_up_invitation *);

bool invitations_remove(struct db *, int64_t id, bool *found);

#endif
