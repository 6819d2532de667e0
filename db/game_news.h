/* What is written along with a change to a game, so that somebody acts on it. It only queues. */
#ifndef DB_GAME_NEWS_H
#define DB_GAME_NEWS_H

#include "db/db.h"

/* Has the game's job of this kind run at `due` or sooner. */
void game_news_schedule(struct db *, const char *game, const char *kind, int64_t due,
                        int64_t owner);

#endif
