/* The table of links that sign a player in once. It holds only the hashes of their codes. */
#ifndef DB_SIGN_IN_LINKS_H
#define DB_SIGN_IN_LINKS_H

#include "db/tokens.h"

/* Queues it. Of more than `most` links of the player, those that expire first are removed. */
void sign_in_links_add(struct db *, int64_t player, const struct secret_hash *, int64_t expires,
                       int most);

/* Gives the link's player, or 0 if the link is unknown, spent or has expired. */
bool sign_in_links_find(struct db *, const struct secret_hash *, int64_t *player);

bool sign_in_links_spend(struct db *, const struct secret_hash *, bool *spent);

/* Queues it. */
void sign_in_links_remove_all(struct db *, int64_t player);

/* Rows of the ids of up to `most` players who have confirmed an address, in any letter case. */
bool sign_in_links_recipients(struct db *, const char *address, int most, struct rows *);

#endif
