/* Games and their logs as they are stored. Every part starts with the number of its format, so a
 * server can tell what a newer one wrote from what is damaged. */
#ifndef API_PLAY_FORMAT_H
#define API_PLAY_FORMAT_H

#include "api/play/game.h"
#include "db/games.h"

enum read_result {
    READ_OK,
    READ_NEWER, /* a later release wrote it */

    /* Damaged. A row's parts are read in this order, and those before the damaged one are good. */
    READ_BAD_TERMS,
    READ_BAD_STANDING,
    READ_BAD_POSITION,
    READ_BAD_LOG,
};

/* Always makes a game, and fills in as much as can be read. Only a `whole` game has its position.
 * The game keeps no pointer into the row. */
enum read_result format_read_game(struct arena *, const struct game_row *, bool whole,
                                  struct game **);

/* Adds those entries of a row of the log that are past `after`, up to `until`. Their people have no
 * names yet. */
enum read_result format_read_entries(struct arena *, const struct terms *, struct db_slice row,
                                     int64_t after, int64_t until, struct entries *);

/* Reads terms on their own, which have their ruleset already. They point into `stored`. */
bool format_read_terms(struct db_slice stored, struct terms *);

struct db_slice format_terms(struct arena *, const struct terms *);
struct db_slice format_standing(const struct game *);
struct db_slice format_trail(const struct game *);
struct db_slice format_new_entries(const struct game *);

#endif
