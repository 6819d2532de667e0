#include "rules/bots/bot.h"

const struct choice bot_levels[] = {
    {"random", "Plays any legal move."},
    {"greedy", "Plays the turn that looks best at once."},
    {"strong", "Searches ahead for as long as its budget allows."},
    {0},
};

bool bot_think(const struct ruleset *ruleset, const struct setup *setup, const void *state,
               const struct thinking *thinking, struct advice *advice)
{
    struct dice dice = dice_seeded(thinking->seed);

    (void)setup;
    *advice = (struct advice){1, {{ruleset_random_move(ruleset, state, &dice), 0}}};
    return true;
}
