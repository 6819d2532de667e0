/* A game as one file: the view of a watcher, the whole log, and all else that a replay needs. */
#ifndef API_VIEWS_EXPORT_H
#define API_VIEWS_EXPORT_H

#include "api/play/game.h"

enum { EXPORT_FORMAT = 1 };

/* Writes one object. The log starts at version 1. */
void view_export(struct writer *, const struct game *, const struct entries *log);

#endif
