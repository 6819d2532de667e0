/* A player's recovery code, and the next codes that are pending until they are known to have
 * arrived. Only hashes are stored. Call the functions that write under players_lock. */
#ifndef DB_RECOVERY_CODES_H
#define DB_RECOVERY_CODES_H

#include "db/tokens.h"

struct recovery_match {
    bool valid;
    int64_t token; /* the token that the code came with if it is still pending, and otherwise 0 */
};

bool recovery_codes_match(struct db *, int64_t player, const struct secret_hash *,
                          struct recovery_match *);

/* The rest only queue. */

/* Adds the code that came with a token. The oldest of more than `most` pending codes goes, and so
 * does its token. */
void recovery_codes_add_pending(struct db *, const struct token *, const struct secret_hash *,
                                int most);

/* Makes the pending code of a token the player's only code. */
void recovery_codes_settle(struct db *, int64_t player, int64_t token);

/* Makes a new code the player's only one. */
void recovery_codes_replace(struct db *, int64_t player, const struct secret_hash *);

#endif
