/* A stored game knows its people by id only, so that a name can change. These functions give them
 * their present names. */
#ifndef API_PLAY_NAMES_H
#define API_PLAY_NAMES_H

#include "api/play/play.h"

/* The people whose profiles were read from the database. */
struct person_list names_read(struct arena *, struct db_slice stored);

/* Completes a person who has an id, or fails if the list lacks that id. */
bool names_fill(const struct person_list *, struct person *);

/* Completes people with one query. */
bool names_look_up(struct play *, struct person *const *, size_t count);

/* Completes the people in entries of a game's log. Those who have left the game cost a query. */
bool names_fill_entries(struct play *, const struct game *, struct entries *);

#endif
