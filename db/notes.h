/* The table of the private notes that players keep on their games. */
#ifndef DB_NOTES_H
#define DB_NOTES_H

#include "db/db.h"

/* Gives "" where there are none. The text lasts as long as the connection's rows. */
bool notes_read(struct db *, const char *game, int64_t player, const char **text);

/* An empty text removes the row. */
bool notes_write(struct db *, const char *game, int64_t player, const char *text);

#endif
