#include "rules/bots/bot.h"

#include <string.h>

#include "rules/bots/greedy.h"
#include "rules/bots/strong.h"

const struct choice bot_levels[] = {
    {"random", "Plays any legal move."},
    {"greedy", "Plays the turn that looks best at once."},
    {"strong", "Searches ahead for as long as its budget allows."},
    {0},
};

/* For a game that works out its moves' worths itself. */
static size_t ask_ruleset(struct searcher *searcher, const void *state)
{
    enum { ROOM = 256 };
    const struct ruleset *ruleset = searcher->ruleset;
    move_t moves[ROOM];
    float worths[ROOM];

    searcher_redeal(searcher, state, ruleset->to_act(state), &searcher->dice);

    size_t count = ruleset->moves(searcher->state, moves, ROOM);

    count = count < ROOM ? count : ROOM;
    ruleset->advise(searcher->state, moves, count, worths);
    for (size_t i = 0; i < count; i++)
        searcher->ranking[i] = (struct advised){moves[i], worths[i]};
    return count;
}

bool bot_think(const struct ruleset *ruleset, const struct setup *setup, const void *state,
               const struct thinking *thinking, struct advice *advice)
{
    bool strong = thinking->level == BOT_STRONG;
    struct searcher searcher;

    if (thinking->level == BOT_RANDOM) {
        struct dice dice = dice_seeded(thinking->seed);

        *advice = (struct advice){1, {{ruleset_random_move(ruleset, state, &dice), 0}}};
        return true;
    }
    if (strong && !ruleset->advise)
        return strong_think(ruleset, setup, state, thinking, advice);
    if (!searcher_open(&searcher, ruleset, setup, thinking))
        return false;

    size_t count = strong ? ask_ruleset(&searcher, state) : greedy_weigh(&searcher, state);

    put_best_first(searcher.ranking, count, ADVISED_MOVES);
    *advice = (struct advice){.count = count < ADVISED_MOVES ? (int)count : ADVISED_MOVES};
    memcpy(advice->moves, searcher.ranking, (size_t)advice->count * sizeof *advice->moves);
    searcher_close(&searcher);
    return true;
}
