/* The names of clubs and tournaments, as moderation reads and removes them. */
#ifndef DB_MODERATED_NAMES_H
#define DB_MODERATED_NAMES_H

#include "db/db.h"

struct moderated_name {
    const char *id;   /* NULL if there is no such club or tournament */
    const char *text; /* the name, then a club's description or the title of a tournament's games */
    int64_t organiser; /* a tournament's maker, or a club's longest-standing organiser */
    bool visible;      /* to the viewer, without a link */
};

bool moderated_names_of_club(struct db *, const char *id, int64_t viewer, struct moderated_name *);
bool moderated_names_of_tournament(struct db *, const char *id, int64_t viewer,
                                   struct moderated_name *);

/* These put a plain name in its place. They run at once, so that their rows are locked before any
 * player. A tournament's games lose their titles too, because those repeat its name. */
bool moderated_names_remove_club(struct db *, const char *id);
bool moderated_names_remove_tournament(struct db *, const char *id);

#endif
