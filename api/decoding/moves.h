/* Reads moves as people send them: one as JSON, several in an array, or lines of text. */
#ifndef API_DECODING_MOVES_H
#define API_DECODING_MOVES_H

#include "api/http/input.h"
#include "api/play/turns.h"

bool decode_moves(struct request *, const struct ruleset *, struct sent_moves *, struct problem *);

/* A body of {turns, when}, where each turn takes any form that decode_moves does. */
bool decode_plan(struct request *, const struct ruleset *, struct plan *, struct problem *);

/* One move: an object, or its text form as a string. */
bool decode_move(json_t *, const char *pointer, const struct ruleset *, move_t *, struct arena *,
                 struct problem *);

/* The same, and the rules must allow it to the seat that is to act in this state. */
bool decode_legal_move(json_t *, const char *pointer, const struct ruleset *, const void *state,
                       move_t *, struct arena *, struct problem *);

#endif
