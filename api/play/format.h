/* Games and their logs as they are stored. Every part starts with the number of its format, so a
 * server knows what a newer one wrote, and leaves it alone. */
#ifndef API_PLAY_FORMAT_H
#define API_PLAY_FORMAT_H

#include "api/play/game.h"
#include "db/games.h"

/* Both give NULL or false for bytes that this release cannot read, and keep nothing of theirs. */
struct game *format_read_game(struct arena *, const struct game_row *, bool whole);

/* Adds those of a run's entries that are past `after`, up to `until`. */
bool format_read_entries(const struct game *, struct db_slice run, int64_t after, int64_t until,
                         struct entries *);

struct db_slice format_terms(const struct game *);
struct db_slice format_standing(const struct game *);
struct db_slice format_trail(const struct game *);
struct db_slice format_new_entries(const struct game *);

#endif
