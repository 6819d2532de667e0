/* All that the database holds about one player: listing it for them, and erasing it. A test fails
 * if a table that refers to players is missing here. */
#ifndef DB_PERSONAL_DATA_H
#define DB_PERSONAL_DATA_H

#include "db/db.h"

/* The name of a section of the list, or NULL past the last. */
const char *personal_data_section(size_t section);

/* Rows of one JSON object each. Secrets and their hashes are left out. */
bool personal_data_read(struct db *, size_t section, int64_t player, int64_t offset, int64_t limit,
                        struct rows *);

/* Queues erasing all but the name, the games and the record of moderation. It goes after
 * mailboxes_erase, under players_lock. */
void personal_data_erase(struct db *, int64_t player);

#endif
