/* The cursor of a list of games. It is a place in the list, as "RANK.NUMBER".
 *
 * In some lists a game can change its place between two pages: it ends, or its deadline moves. So
 * a cursor may also hold, after a second dot, the games that it has listed and must not repeat. */
#ifndef API_ROUTES_LIST_CURSOR_H
#define API_ROUTES_LIST_CURSOR_H

#include "api/base/arena.h"
#include "api/problem.h"
#include "db/game_lists.h"

struct list_cursor {
    struct list_place place;
    int64_t *listed; /* the games' numbers */
    size_t listed_count;
};

/* `text` is NULL for the first page. `listed` gets room for `more` further games. */
bool list_cursor_read(struct arena *, const char *text, size_t more, struct list_cursor *,
                      struct problem *);

/* Gives NULL if it has listed too many games for a URL. That takes at least 400. */
const char *list_cursor_write(struct arena *, struct list_cursor *);

#endif
