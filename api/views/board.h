/* A game as api/draw takes it, as one player may see it. */
#ifndef API_VIEWS_BOARD_H
#define API_VIEWS_BOARD_H

#include "api/draw/draw.h"
#include "api/play/game.h"

/* How many of the log's last entries are worth reading for a drawing. */
enum { DRAWN_ENTRIES = 8 };

struct drawing view_drawing(const struct game *, const struct entries *last, struct viewer);

#endif
