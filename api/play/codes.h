/* The random ids of games, clubs and tournaments, and the codes with which one joins them. */
#ifndef API_PLAY_CODES_H
#define API_PLAY_CODES_H

#include <stdbool.h>

#include "api/base/arena.h"

const char *new_id(struct arena *);
const char *new_join_code(struct arena *);

/* `sent` may be NULL, and its letter case does not matter. The time that this takes tells nothing
 * of where the codes differ. */
bool code_fits(const char *right, const char *sent);

#endif
