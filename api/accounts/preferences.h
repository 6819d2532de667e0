/* The JSON object in which frontends keep what they like for a player. */
#ifndef API_ACCOUNTS_PREFERENCES_H
#define API_ACCOUNTS_PREFERENCES_H

#include <jansson.h>

#include "api/base/arena.h"
#include "api/problem.h"

enum { MAX_PREFERENCES_BYTES = 8192 };

/* Each key of `change` replaces the stored one, and null removes it. With no `change` all go. */
bool merge_preferences(struct arena *, const char **stored, json_t *change, struct problem *);

#endif
