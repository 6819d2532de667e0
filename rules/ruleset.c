#include "rules/ruleset.h"

#include <stdlib.h>

const struct ruleset *ruleset_find(const char *name)
{
    for (const struct ruleset *const *ruleset = rulesets; *ruleset; ruleset++)
        if (same_name((*ruleset)->name, name))
            return *ruleset;
    return NULL;
}

void ruleset_settle(const struct ruleset *ruleset, void *state, struct dice *dice,
                    struct events *events)
{
    while (ruleset->to_act(state) == CHANCE)
        ruleset->chance(state, dice, events);
}

bool ruleset_play_in_turn(const struct ruleset *ruleset, void *state, move_t move)
{
    int seat = ruleset->to_act(state);
    struct turn_id turn = ruleset_turn(ruleset, state);
    bool reveals = ruleset->reveals && ruleset->reveals(state, move);

    ruleset->play(state, move, NULL);
    return !reveals && ruleset->to_act(state) == seat &&
           same_turn(turn, ruleset_turn(ruleset, state));
}

/* Picks from a list that is too long for the stack. If memory runs out, it returns `fallback`,
 * which is also a legal move. */
static move_t listed_move(const struct ruleset *ruleset, const void *state, size_t index,
                          move_t fallback)
{
    move_t *moves = malloc((index + 1) * sizeof *moves);
    if (!moves)
        return fallback;

    ruleset->moves(state, moves, index + 1);
    move_t move = moves[index];
    free(moves);
    return move;
}

move_t ruleset_pick_listed(const struct ruleset *ruleset, const void *state, struct dice *dice)
{
    enum { ROOM = 512 };
    move_t moves[ROOM];

    size_t index = dice_roll(dice, (uint32_t)ruleset->moves(state, moves, ROOM));
    return index < ROOM ? moves[index] : listed_move(ruleset, state, index, moves[0]);
}

static int64_t merit(const struct ruleset *ruleset, const void *state, seat_set forfeited, int seat)
{
    if (seat_in(forfeited, seat))
        return INT64_MIN;
    return ruleset->merit ? ruleset->merit(state, seat) : ruleset->score(state, seat);
}

void ruleset_ranks(const struct ruleset *ruleset, const void *state, int seats, seat_set forfeited,
                   int *ranks)
{
    int64_t merits[MAX_SEATS];

    for (int seat = 0; seat < seats; seat++)
        merits[seat] = merit(ruleset, state, forfeited, seat);
    for (int seat = 0; seat < seats; seat++) {
        ranks[seat] = 1;
        for (int other = 0; other < seats; other++)
            ranks[seat] += merits[other] > merits[seat];
    }
}
