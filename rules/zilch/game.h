/* The state of a game of Zilch, and what the files of this folder do with it. */
#ifndef RULES_ZILCH_GAME_H
#define RULES_ZILCH_GAME_H

#include "rules/ruleset.h"
#include "rules/zilch/scoring.h"

enum { ZILCHES_TO_PENALTY = 3, ZILCH_PENALTY = 1000, ZILCH_SHEET_ROUNDS = 8 };

enum zilch_move { ZILCH_ROLL, ZILCH_INHERIT, ZILCH_KEEP, ZILCH_BANK };

enum zilch_phase { ZILCH_STARTING, ZILCH_THROWING, ZILCH_KEEPING, ZILCH_DECIDING, ZILCH_OVER };

struct zilch_seat {
    int score;
    int zilches; /* in a row */
    /* What its last turns added, by round modulo the length: 0 or less for a zilch. */
    int sheet[ZILCH_SHEET_ROUNDS];
};

struct zilch {
    int seats, target;
    bool sets_of_ones, may_inherit, leader_plays_again;

    enum zilch_phase phase;
    int round, seat; /* both from 0 */
    int turns_left;  /* in the last round, this one included; 0 before it */

    /* When a turn starts these are as the seat before left them, so `points` is the inheritance. */
    uint8_t faces[ZILCH_DICE]; /* 0 for a die in the cup */
    die_set aside;
    int points;
    int inherited; /* the part of `points` that another seat threw */

    struct zilch_seat players[];
};

/* The dice that the next throw takes: all six again once all are set aside. */
static inline die_set zilch_next_dice(die_set aside)
{
    return aside == ALL_DICE ? ALL_DICE : ALL_DICE & ~aside;
}

static inline bool zilch_can_inherit(const struct zilch *game)
{
    return game->phase == ZILCH_STARTING && game->may_inherit && game->points > 0;
}

/* turn.c */
int zilch_to_act(const void *state);
size_t zilch_moves(const void *state, move_t *out, size_t room);
bool zilch_check(const void *state, move_t *, struct refusal *why);
void zilch_play(void *state, move_t, struct events *);
void zilch_chance(void *state, struct dice *, struct events *);

/* events.c: each tells of what has just happened, and does nothing without a listener. */
extern const struct event_type *const zilch_event_types[];
void zilch_tell_inherit(const struct zilch *, struct events *);
void zilch_tell_throw(const struct zilch *, struct events *);
void zilch_tell_keep(const struct zilch *, die_set kept, int worth, struct events *);
void zilch_tell_bank(const struct zilch *, struct events *);
void zilch_tell_zilch(const struct zilch *, struct events *);
void zilch_tell_penalty(const struct zilch *, struct events *);
void zilch_tell_last_round(const struct zilch *, struct events *);

/* view.c */
extern const struct field zilch_state_fields[];
const char *zilch_phase(const void *state);
void zilch_describe(const void *state, seat_set viewers, struct writer *);
void zilch_scene(const void *state, seat_set viewers, struct scene *);
void zilch_label(const void *state, move_t, struct text *);
void zilch_write_dice(struct writer *, const char *key, die_set);
void zilch_add_faces(const struct zilch *, die_set, struct text *);

/* advice.c */
void zilch_advise(const void *state, const move_t *moves, size_t count, float *worths);

/* snapshot.c */
void zilch_save(const void *state, struct packer *);
bool zilch_load(void *state, int format, struct unpacker *);

#endif
