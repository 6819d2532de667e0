/* A tournament as the rules of pairing see it: its entrants, who has met whom, and how that went.
 * Nothing in this folder knows of the database, so whole tournaments can be tested in memory. */
#ifndef API_CONTESTS_PAIRING_SCHEDULE_H
#define API_CONTESTS_PAIRING_SCHEDULE_H

#include <stdbool.h>
#include <stdint.h>

#include "api/base/arena.h"

/* Each list of names is in the order of its enum, and ends with NULL. */
enum tournament_format { FORMAT_ROUND_ROBIN, FORMAT_SWISS, FORMAT_KNOCKOUT };
enum game_outcome {
    OUTCOME_OPEN,    /* it is being played, or is about to be */
    OUTCOME_FIRST,   /* the pairing's first player won */
    OUTCOME_SECOND,  /* its second player won */
    OUTCOME_DRAW,    /* they share the win */
    OUTCOME_VOID,    /* it counts as played, and nobody won */
    OUTCOME_REPLACED /* it does not count, and another game takes its place */
};

extern const char *const tournament_format_names[], *const game_outcome_names[];

enum { BYE = -1, NO_WINNER = -1 };

struct tournament_rules {
    enum tournament_format format;
    int rounds;  /* before the play-off; it is settled at the start */
    int best_of; /* games in a pairing */
    int playoff; /* how many go on to a knockout after those rounds, or 0 */
    bool all_at_once, duplicate;
};

struct entrant {
    int64_t player;
    bool withdrawn;
};

struct pairing_game {
    const struct tournament_game *stored; /* its row, or NULL until it has one */
    int number;                           /* from 0; the second player starts the odd ones */
    bool shares_luck; /* it has the secret that all tables of its duplicate round have */
    enum game_outcome outcome;
    int margin; /* the first player's score less the second's */
};

struct pairing {
    int round;    /* from 1 */
    int table;    /* from 0; in a knockout, the place in the bracket */
    int sides[2]; /* entrants; only the second may be BYE */
    bool is_new;  /* it has not been stored */
    struct pairing_game *games;
    int game_count;
};

struct blocked_pair {
    int entrants[2];
};

struct schedule {
    struct arena *arena;
    struct tournament_rules rules;
    int round; /* the present one; 0 before the start */
    bool finished;
    uint64_t closed_rounds; /* bit N - 1 is set while the duplicate round N runs */

    struct entrant *entrants; /* by seed, the strongest first */
    int entrant_count;
    struct pairing *pairings; /* by round, then by table */
    int pairing_count, pairing_capacity;
    const struct blocked_pair *blocks; /* entrants who had rather not meet */
    int block_count;
};

/* Whether the loser of that round's pairings is out. */
static inline bool is_knockout_round(const struct tournament_rules *rules, int round)
{
    return rules->format == FORMAT_KNOCKOUT || round > rules->rounds;
}

/* Adds a pairing after the last one. Pointers to the others may then be stale. */
struct pairing *schedule_add_pairing(struct schedule *, int round, int first, int second);

struct pairing_game *pairing_add_game(struct schedule *, struct pairing *);

struct pairing_result {
    bool decided;
    int winner;         /* side 0 or 1, or NO_WINNER */
    int half_points[2]; /* a win or a bye is worth two, and a draw one */
    int wins[2];
    int margin;
    int played; /* the games that count so far */
    bool running;
};

struct pairing_result pairing_result(const struct schedule *, const struct pairing *);

#endif
