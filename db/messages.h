/* The tables of table talk. */
#ifndef DB_MESSAGES_H
#define DB_MESSAGES_H

#include "db/db.h"

struct message {
    int64_t id;
    int64_t author;
    const char *player, *display_name; /* the author's names */
    bool bot_account, staff;
    const char *text;
    int64_t time;
};

/* Leaves out the players whom `reader` has blocked. `last` is the id of the game's last message,
 * listed or not, from just before the list was read. */
bool messages_list(struct db *, const char *game, int64_t reader, int64_t after, int64_t limit,
                   struct rows *, int64_t *last);
bool messages_next(struct rows *, struct message *);

/* Leaves the id 0 if there is no such message. */
bool messages_load(struct db *, const char *game, int64_t id, struct message *);

/* Queues it. */
void messages_remove(struct db *, const char *game, int64_t id);

/* Fills in the id and the time. The id is 0 if the game has had `most` messages already. */
bool messages_add(struct db *, const char *game, int64_t author, struct message *, int most);

/* Rows with the id of each of the others at the table who has not blocked the author. */
bool messages_readers(struct db *, const char *game, int64_t author, struct rows *);

/* Rows of each game's id and its last message's. */
bool messages_cursors(struct db *, const char *const *games, size_t count, struct rows *);

#endif
