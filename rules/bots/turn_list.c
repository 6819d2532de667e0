/* Most placements gain the same whatever was played elsewhere on the board. So a move's gain is
 * remembered under its key, and of the moves that are known only the best few are judged again. */
#include "rules/bots/turn_list.h"

#include <math.h>
#include <string.h>

enum { JUDGED_AGAIN = 3, MAX_SECOND_MOVES = 64 };

#define GAIN_DOUBT 1.0F /* in points: how much more a move may gain than it did elsewhere */

/* Lists the turns that begin with this move, and returns the best lead among them. */
static float add_turns(struct searcher *searcher, struct turn_list *list, move_t first)
{
    const struct ruleset *ruleset = searcher->ruleset;
    int seat = ruleset->to_act(list->drawn);
    move_t seconds[MAX_SECOND_MOVES] = {0};
    float best = -INFINITY;

    memcpy(list->played, list->drawn, searcher->size);
    ruleset->play(list->played, first, NULL);

    bool goes_on = ruleset->to_act(list->played) == seat;
    size_t count = goes_on ? ruleset->moves(list->played, seconds, MAX_SECOND_MOVES) : 1;

    for (size_t i = 0; i < count && i < MAX_SECOND_MOVES && list->count < MAX_TURNS_LISTED; i++) {
        void *state =
            i + 1 < count ? memcpy(searcher->state, list->played, searcher->size) : list->played;

        if (goes_on)
            ruleset->play(state, seconds[i], NULL);

        float lead = searcher_guess_lead(searcher, state, seat);

        list->turns[list->count++] = (struct whole_turn){{first, seconds[i]}, lead};
        best = lead > best ? lead : best;
    }
    return best;
}

static size_t list_first_moves(struct searcher *searcher, struct turn_list *list)
{
    list->count = 0;
    return searcher_moves(searcher, list->drawn, 0);
}

void turn_list_all(struct turn_list *list, struct searcher *searcher)
{
    size_t count = list_first_moves(searcher, list);

    for (size_t i = 0; i < count && (i == 0 || !searcher->spent); i++)
        add_turns(searcher, list, searcher->moves[0][i]);
}

void turn_list_likely(struct turn_list *list, struct searcher *searcher, struct gain_cache *gains,
                      float before)
{
    size_t count = list_first_moves(searcher, list), known = 0;
    float best = -INFINITY;

    for (size_t i = 0; i < count; i++) {
        move_t move = searcher->moves[0][i];
        uint64_t key = searcher->appraiser->move_key(list->drawn, move);
        struct gain *gain = &gains->slots[key % GAIN_SLOTS];
        uint32_t check = (uint32_t)(key >> 32) | 1;

        if (gain->check == check) {
            searcher->ranking[known++] = (struct advised){move, gain->points};
        } else {
            *gain = (struct gain){check, add_turns(searcher, list, move) - before};
            best = gain->points > best ? gain->points : best;
        }
    }
    put_best_first(searcher->ranking, known, JUDGED_AGAIN);
    for (size_t i = 0;
         i < known && i < JUDGED_AGAIN && searcher->ranking[i].worth + GAIN_DOUBT >= best; i++)
        best = fmaxf(best, add_turns(searcher, list, searcher->ranking[i].move) - before);
}

const struct whole_turn *turn_list_best(struct turn_list *list, size_t place)
{
    struct whole_turn displaced = list->turns[place];
    size_t best = place;

    for (size_t i = place + 1; i < list->count; i++)
        best = list->turns[i].lead > list->turns[best].lead ? i : best;
    list->turns[place] = list->turns[best];
    list->turns[best] = displaced;
    return &list->turns[place];
}

void whole_turn_play(const struct whole_turn *turn, const struct ruleset *ruleset, void *state)
{
    int seat = ruleset->to_act(state);

    for (int i = 0; i < 2 && ruleset->to_act(state) == seat; i++)
        ruleset->play(state, turn->moves[i], NULL);
}
