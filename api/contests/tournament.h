/* A tournament as the service holds it for one request or job, and loading and saving it. */
#ifndef API_CONTESTS_TOURNAMENT_H
#define API_CONTESTS_TOURNAMENT_H

#include "api/contests/pairing/schedule.h"
#include "api/play/play.h"
#include "api/waking/topic.h"
#include "db/tournament_games.h"
#include "db/tournaments.h"

enum { MAX_TOURNAMENT_NAME_LENGTH = 60, MAX_SWISS_ROUNDS = 30, MAX_PLAYOFF = 16 };

/* Its keys are tournaments' ids, and its cursors their versions. */
extern const struct topic tournament_topic;

struct tournament {
    struct tournament_row row; /* as the play's caller sees it */
    enum game_status status;

    /* tournament_load_schedule fills these in. */
    struct schedule schedule;
    struct account *players; /* of the schedule's entrants; only what is public of them */
};

/* Neither asks who may see it. Locking is for a transaction. */
bool tournament_load(struct play *, const char *id, struct tournament *);
bool tournament_lock(struct play *, const char *id, struct tournament *);

/* A private tournament is not found but by those who have a part in it, or its join code. */
bool tournament_check_visible(struct play *, const struct tournament *, const char *join_code);

bool tournament_check_organiser(struct play *, const struct tournament *);

/* Outside a lock, call it in a transaction that sees one moment: see tournament_load_whole. */
bool tournament_load_schedule(struct play *, struct tournament *);

/* Loads it with its schedule, as both stood at one moment. */
bool tournament_load_whole(struct play *, const char *id, struct tournament *);

/* Under its lock: saves its status, and what is new in its schedule if that is loaded. */
bool tournament_save(struct play *, struct tournament *);

/* Call it after the commit. */
void tournament_announce(const struct play *, const struct tournament *);

/* The terms of its games, with two seats that are not filled in. */
bool tournament_read_terms(struct play *, const struct tournament_row *, struct terms *);

#endif
