/* Which names a player may have. */
#ifndef API_ACCOUNTS_NAMES_H
#define API_ACCOUNTS_NAMES_H

#include "api/base/arena.h"
#include "api/problem.h"

enum { MIN_NAME_LENGTH = 2, MAX_NAME_LENGTH = 32, MAX_DISPLAY_NAME_LENGTH = 64 };

/* Checks the length and the characters. */
bool check_name(const char *name, struct problem *);

/* Refuses a name that another player once had. `renamed` is the player who is to get it, or 0 for
 * a newcomer, who is also refused one that the operator has reserved. A name that is in use is
 * refused by the table of players itself. */
bool check_name_is_free(struct db *, const char *name, int64_t renamed, struct problem *);

bool fail_name_taken(struct problem *, const char *name);

/* A name that says nothing of its player, such as "former-3fa91c07d2". */
const char *random_name(struct arena *, const char *prefix);

#endif
