/* What games show of a player. Several profiles come as one value, so that they fit in the row of a
 * game: migrations/011_profiles.sql says how. */
#ifndef DB_PROFILES_H
#define DB_PROFILES_H

#include "db/db.h"

struct player_profile {
    int64_t id;
    int64_t changed; /* when any of the rest last changed */
    const char *name;
    const char *display_name; /* may be NULL */
    bool is_bot, is_staff;
};

/* Takes the next profile off the front of `profiles`, and points into them. */
bool profiles_next(struct db_slice *profiles, struct player_profile *);

/* The profiles of these players, deleted ones too. */
bool profiles_find(struct db *, const int64_t *players, size_t count, struct db_slice *profiles);

#endif
