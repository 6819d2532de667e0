/* A game as one file: the view of a watcher, the whole log, and all else that a replay needs. */
#ifndef API_VIEWS_EXPORT_H
#define API_VIEWS_EXPORT_H

#include "api/play/game.h"

enum { EXPORT_FORMAT = 1 };

/* An export is one object: its start, an entry of the log after another, and its end. The position
 * comes last, as it is the one part that may be large, and only that part needs a whole game. */
void view_export_start(struct writer *, const struct game *, const struct entry *first);
void view_export_entry(struct writer *, const struct game *, const struct entry *);
void view_export_end(struct writer *, const struct game *);

#endif
