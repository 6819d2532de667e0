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
static size_t ask_ruleset(struct mind *mind, const void *state)
{
    enum { ROOM = 256 };
    const struct ruleset *ruleset = mind->ruleset;
    move_t moves[ROOM];
    float worths[ROOM];

    mind_imagine(mind, state, ruleset->to_act(state), &mind->dice);

    size_t count = ruleset->moves(mind->state, moves, ROOM);

    count = count < ROOM ? count : ROOM;
    ruleset->advise(mind->state, moves, count, worths);
    for (size_t i = 0; i < count; i++)
        mind->ranking[i] = (struct advised){moves[i], worths[i]};
    return count;
}

bool bot_think(const struct ruleset *ruleset, const struct setup *setup, const void *state,
               const struct thinking *thinking, struct advice *advice)
{
    bool strong = thinking->level == BOT_STRONG;
    struct mind mind;

    if (thinking->level == BOT_RANDOM) {
        struct dice dice = dice_seeded(thinking->seed);

        *advice = (struct advice){1, {{ruleset_random_move(ruleset, state, &dice), 0}}};
        return true;
    }
    if (strong && !ruleset->advise)
        return strong_think(ruleset, setup, state, thinking, advice);
    if (!mind_open(&mind, ruleset, setup, thinking))
        return false;

    size_t count = strong ? ask_ruleset(&mind, state) : greedy_weigh(&mind, state);

    put_best_first(mind.ranking, count, ADVISED_MOVES);
    *advice = (struct advice){.count = count < ADVISED_MOVES ? (int)count : ADVISED_MOVES};
    memcpy(advice->moves, mind.ranking, (size_t)advice->count * sizeof *advice->moves);
    mind_close(&mind);
    return true;
}
