/* Who may be invited to a game or join it, and which invitations a block ends. */
#ifndef DB_INVITATIONS_H
#define DB_INVITATIONS_H

#include "db/db.h"

struct invitee {
    int64_t id; /* 0 if there is no such player */
    const char *name;
    bool deleted;
    bool blocks_host, blocked_by_host;
    bool blocked_among_guests; /* a block stands, either way, with one of the other guests */
    int64_t invitations;       /* the host's invitations that this player has not answered */
};

/* Finds a player by `id`, or by `name` if that is 0. `guests` are the other people of the game. */
bool invitations_find_invitee(struct db *, int64_t id, const char *name, int64_t host,
                              const int64_t *guests, size_t guest_count, struct invitee *);

/* Whether the creator or anybody seated has blocked this player. For a player who is not `invited`,
 * a block either way with somebody who is invited counts too. */
bool invitations_joining_blocked(struct db *, const char *game, int64_t player, bool invited,
                                 bool *blocked);

/* Rows of the game's invited players who block one of its people, or whom the creator or somebody
 * seated blocks. */
bool invitations_blocked(struct db *, const char *game, struct rows *);

/* Schedules the upkeep of the games in which both players have a part, and one is only invited.
 * `games` gets rows of their ids. It only queues. */
void invitations_review(struct db *, int64_t player, int64_t other, struct rows *games);

#endif
