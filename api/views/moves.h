/* Moves as JSON, with their hidden fields: they are for the seat that would make them. */
#ifndef API_VIEWS_MOVES_H
#define API_VIEWS_MOVES_H

#include "api/play/game.h"

/* The most `next_moves` of one list of legal moves, counting one more for each move that has the
 * field. Later moves go without it. */
enum { MAX_NEXT_MOVES = 4096 };

/* The field "moves" of an open object. Of the view's `parts` it heeds labels and next moves. */
void view_legal_moves(struct writer *, const struct game *, unsigned parts);

void view_move_list(struct writer *, const char *key, const struct game *, const move_t *,
                    int count);

void view_move_text(struct writer *, const char *key, const struct ruleset *, move_t);

/* A move that is legal in `state` as a sentence and as text, in two fields of an open object. */
void view_move_labels(struct writer *, const struct ruleset *, const void *state, move_t);

/* A bot's advice, as one object. */
void view_hint(struct writer *, const struct game *, const struct advice *);

#endif
