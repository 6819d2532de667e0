#include "rules/bots/greedy.h"

enum {
    TURN_POSITIONS = 20000, /* shared by all first moves, in a turn of many choices in a row */
    LEAST_ALLOWANCE = 64,
    MOST_DEALS = 32,
    DEALS_POSITIONS = 256, /* hidden things are dealt again until so many positions are judged */
};

static size_t weigh_once(struct mind *mind, size_t count, int earlier_deals)
{
    size_t allowance = LEAST_ALLOWANCE + TURN_POSITIONS / count, done = 0;

    do {
        struct advised *move = &mind->ranking[done];
        float lead = mind_try(mind, move->move, allowance);

        move->worth += (lead - move->worth) / (float)(earlier_deals + 1);
    } while (++done < count && !mind->spent);
    return done;
}

size_t greedy_glance(struct mind *mind, const void *state)
{
    mind_imagine(mind, state, mind->ruleset->to_act(state), &mind->dice);
    return weigh_once(mind, mind_list(mind), 0);
}

size_t greedy_weigh(struct mind *mind, const void *state)
{
    int seat = mind->ruleset->to_act(state);
    int deals = ruleset_has_secrets(mind->ruleset, state) ? MOST_DEALS : 1;
    int64_t enough = mind->positions + DEALS_POSITIONS;
    size_t count = greedy_glance(mind, state);

    for (int deal = 1; deal < deals && mind->positions < enough && !mind->spent; deal++) {
        mind_imagine(mind, state, seat, &mind->dice);
        weigh_once(mind, count, deal);
    }
    return count;
}
