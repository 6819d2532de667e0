#include "rules/bots/greedy.h"

#include "rules/bots/shortlist.h"

enum {
    TURN_POSITIONS = 20000, /* shared by all first moves, in a turn of many choices in a row */
    LEAST_ALLOWANCE = 64,
    MAX_DEALS = 32,
    DEALS_POSITIONS = 256, /* hidden things are dealt again until so many positions are judged */
};

static size_t weigh_once(struct searcher *searcher, size_t count, int earlier_deals)
{
    size_t allowance = LEAST_ALLOWANCE + TURN_POSITIONS / count, done = 0;

    do {
        struct advised *move = &searcher->ranking[done];
        float lead = searcher_try(searcher, move->move, allowance);

        move->worth += (lead - move->worth) / (float)(earlier_deals + 1);
    } while (++done < count && !searcher->spent);
    return done;
}

size_t greedy_weigh_one_deal(struct searcher *searcher, const void *state)
{
    searcher_redeal(searcher, state, searcher->ruleset->to_act(state), &searcher->dice);
    if (searcher->shortlist)
        return shortlist_weigh(searcher);
    return weigh_once(searcher, searcher_list(searcher), 0);
}

size_t greedy_weigh(struct searcher *searcher, const void *state)
{
    int seat = searcher->ruleset->to_act(state);
    int deals =
        ruleset_has_secrets(searcher->ruleset, state) && !searcher->shortlist ? MAX_DEALS : 1;
    int64_t enough = searcher->positions + DEALS_POSITIONS;
    size_t count = greedy_weigh_one_deal(searcher, state);

    for (int deal = 1; deal < deals && searcher->positions < enough && !searcher->spent; deal++) {
        searcher_redeal(searcher, state, seat, &searcher->dice);
        weigh_once(searcher, count, deal);
    }
    return count;
}
