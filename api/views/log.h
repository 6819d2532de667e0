/* A game's log as JSON, with no more of its moves and events than `viewers` may see. */
#ifndef API_VIEWS_LOG_H
#define API_VIEWS_LOG_H

#include "api/play/game.h"

/* Into an open object. */
void view_entry_fields(struct writer *, const struct game *, const struct entry *,
                       seat_set viewers);

void view_entries(struct writer *, const char *key, const struct game *, const struct entries *,
                  seat_set viewers);

/* A sentence on an entry. NULL for a move, whose events speak for it. */
const char *entry_sentence(const struct game *, const struct entry *);

#endif
