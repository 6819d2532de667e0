/* What a game keeps so that its players can act while they wait: plans, and the means to take a
 * turn back. In all of these, zero means that there is none. */
#ifndef API_PLAY_BETWEEN_TURNS_H
#define API_PLAY_BETWEEN_TURNS_H

#include "rules/ruleset.h"

enum { MAX_PLANNED_TURNS = 8, MAX_SENT_MOVES = 64, MAX_TAKEBACKS = 200 };

/* Stored games know these values by number, so only append. Each list of names ends with NULL. */
enum plan_condition { WHEN_UNDISTURBED, WHEN_LEGAL, PLAN_CONDITIONS };
enum plan_verdict {
    PLAN_HOLDS,
    PLAN_DISTURBED,
    PLAN_ILLEGAL,
    PLAN_TILE_DISCARDED,
    PLAN_TAKEN_BACK,
    PLAN_VERDICTS
};

extern const char *const plan_condition_names[], *const plan_verdict_names[];

struct planned_turn {
    move_t *moves;
    int count;
    uint64_t surroundings; /* the rules' fingerprint of what it touches, when it was planned */
};

/* The turns are in order of liking. */
struct plan {
    struct planned_turn *turns;
    int count;
    enum plan_condition when;
    const char *phase; /* in which its turns begin */
    uint64_t tile;     /* the rules' fingerprint of the tile that the turns would lay */
};

/* What became of a seat's last plan. */
struct plan_outcome {
    int version;               /* of the first move that was played, or at which it was dropped */
    enum plan_verdict verdict; /* PLAN_HOLDS if it was played */
    int turn;                  /* which of its turns that was */
    bool is_new;               /* not stored: this request or job settled it */
};

/* The point to which a seat's takeback would return: the first choice of its latest own turn. */
struct turn_start {
    int version;  /* of that move */
    int moves;    /* how many moves other seats have made since */
    int reveals;  /* how many moves since have turned a card, or led to a draw or a roll */
    bool refused; /* a request to return here was declined or withdrawn */
};

/* A request to take a turn back, which waits for answers. */
struct takeback {
    int undoes; /* the version of the first move that it would take back */
    int seat;
    seat_set agreed;
};

#endif
