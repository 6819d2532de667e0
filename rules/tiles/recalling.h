/* Moves of the form {x, y, spot} that name one of the actor's followers, anywhere on the board. */
#ifndef RULES_TILES_RECALLING_H
#define RULES_TILES_RECALLING_H

#include "rules/tiles/spots.h"

/* Whether the follower on a segment may leave it. With NULL for a rule, all may. */
typedef bool recall_rule(const struct table *, int segment, struct refusal *why);

void list_recalls(const struct table *, int move_type, recall_rule *, struct move_list *);
bool check_recall(const struct table *, recall_rule *, move_t *, struct refusal *why);

#endif
