/* The table of reports: what players ask the moderators to look at. */
#ifndef DB_REPORTS_H
#define DB_REPORTS_H

#include "db/db.h"

/* What a report or an act of moderation is about. Each part may be absent. */
struct moderation_subject {
    int64_t player; /* a message's author, a game's creator, or an organiser */
    const char *game;
    int64_t message;
    const char *club, *tournament;
};

struct report {
    int64_t id; /* 0 if there is no such report */
    struct moderation_subject subject;
    const char *reason;

    /* These are filled in when it is read. */
    int64_t place; /* in the queue; it never changes */
    const char *reporter_name, *player_name;
    const char *evidence; /* a JSON object */
    int64_t created;
    bool closed;
};

bool reports_count_open(struct db *, int64_t reporter, int64_t *count);

/* Fills in the id, and keeps the name, the title and the talk as they now stand. `round` is the
 * number of the reporter's open reports: everybody's first comes before anybody's second.
 * `title` is a club's or a tournament's name, or NULL. */
bool reports_add(struct db *, struct report *, int64_t reporter, int64_t round, const char *title);

bool reports_load(struct db *, int64_t id, struct report *);

/* The open reports past a place in the queue. */
bool reports_list(struct db *, int64_t after, int64_t limit, struct rows *);
bool reports_next(struct rows *, struct report *);

/* Queues it. */
void reports_close(struct db *, int64_t id);

#endif
