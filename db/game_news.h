/* What is written along with a change to a game, so that somebody acts on it. Both only queue. */
#ifndef DB_GAME_NEWS_H
#define DB_GAME_NEWS_H

#include "db/db.h"

/* Gives players[i] a notice of types[i], with the players in ascending order. `ids` gets one row:
 * the array of the notices' ids. */
void game_news_notify(struct db *, const char *game, int64_t version, const int64_t *players,
                      const char *const *types, size_t count, struct rows *ids);

/* Has the game's job of this kind run at `due` or sooner. */
void game_news_schedule(struct db *, const char *game, const char *kind, int64_t due,
                        int64_t owner);

#endif
