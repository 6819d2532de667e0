/* The state of a game of Banoffee, and what the files of this folder do with it. */
#ifndef RULES_BANOFFEE_GAME_H
#define RULES_BANOFFEE_GAME_H

#include "rules/ruleset.h"

enum { BANOFFEE_FACES = 6 };

enum banoffee_move { BANOFFEE_ROLL, BANOFFEE_FEED };

enum banoffee_phase { BANOFFEE_ROLLING, BANOFFEE_THROWING, BANOFFEE_CHOOSING };

struct banoffee {
    int seats, spoonfuls;

    enum banoffee_phase phase;
    int dish; /* the seat that has it */
    bool first_round;
    int face, roller; /* of the last roll; no face before the first */
    int left;         /* of the pie; the game ends with it */
    int pie[MAX_SEATS], beans[MAX_SEATS];
};

/* turn.c */
extern const struct event_type *const banoffee_event_types[];
int banoffee_to_act(const void *state);
size_t banoffee_moves(const void *state, move_t *out, size_t room);
bool banoffee_check(const void *state, move_t *, struct refusal *why);
void banoffee_play(void *state, move_t, struct events *);
void banoffee_chance(void *state, struct dice *, struct events *);

/* view.c */
extern const struct field banoffee_state_fields[];
const char *banoffee_phase(const void *state);
void banoffee_describe(const void *state, seat_set viewers, struct writer *);
void banoffee_scene(const void *state, seat_set viewers, struct scene *);
void banoffee_label(const void *state, move_t, struct text *);

#endif
