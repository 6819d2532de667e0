#include "rules/bots/bot.h"

#include <string.h>

#include "rules/bots/expert.h"
#include "rules/bots/greedy.h"
#include "rules/bots/strong.h"

enum { BRIEF_POSITIONS = 3000 }; /* a search of some milliseconds */

const struct choice bot_levels[] = {
    {"random", "Plays any legal move."},
    {"greedy", "Plays the turn that looks best at once."},
    {"strong", "Searches ahead for as long as its budget allows."},
    {"expert", "Plays better than strong in Carcassonne, and as strong does in other games."},
    {"casual", "A step above greedy: takes care over some of its moves."},
    {"steady", "A step above casual: takes care over most of its moves."},
    {"skilled", "A step below strong: always takes care, but does not look far ahead."},
    {"novice1", "A step above random: overlooks nearly all of its moves."},
    {"novice2", "A step above novice1: notices about one move in seven."},
    {"novice3", "A step above novice2: notices about one move in four."},
    {"novice4", "A step above novice3: notices about two moves in five."},
    {"novice5", "A step above novice4: notices about three moves in five."},
    {"novice6", "A step below greedy: overlooks about one move in five."},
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

/* A novice errs as a newcomer does: it overlooks moves, and plays the best of those that it has
 * noticed. The ranking is in a random order, so its first moves are as good a choice as any. */
static size_t count_noticed(struct searcher *searcher, enum bot_level novice, size_t count)
{
    static const uint32_t noticed_percent[] = {5, 14, 26, 41, 59, 79};
    size_t noticed = 1;

    for (size_t other = 1; other < count; other++)
        noticed += dice_roll(&searcher->dice, 100) < noticed_percent[novice - BOT_FIRST_NOVICE];
    return noticed;
}

/* Ranks the moves without looking past this turn. To do so carefully, the ruleset must have
 * advise() or forecast(). */
static bool weigh_turn(const struct ruleset *ruleset, const struct setup *setup, const void *state,
                       const struct thinking *thinking, bool carefully, struct advice *advice)
{
    struct searcher searcher;

    if (!searcher_open(&searcher, ruleset, setup, thinking))
        return false;
    if (carefully)
        searcher.guess = ruleset->forecast;

    size_t count = carefully && ruleset->advise ? ask_ruleset(&searcher, state)
                                                : greedy_weigh(&searcher, state);

    if (bot_is_novice(thinking->level))
        count = count_noticed(&searcher, thinking->level, count);
    put_best_first(searcher.ranking, count, ADVISED_MOVES);
    *advice = (struct advice){.count = count < ADVISED_MOVES ? (int)count : ADVISED_MOVES};
    memcpy(advice->moves, searcher.ranking, (size_t)advice->count * sizeof *advice->moves);
    searcher_close(&searcher);
    return true;
}

/* The levels between greedy and strong err as people do. They make some moves by rule of thumb, as
 * greedy does, and miss a trap or a join. Over the others they take care, but do not look far. */
static bool think_humanly(const struct ruleset *ruleset, const struct setup *setup,
                          const void *state, const struct thinking *thinking, struct advice *advice)
{
    static const uint32_t careful_percent[BOT_LEVELS] = {
        [BOT_CASUAL] = 40, [BOT_STEADY] = 72, [BOT_SKILLED] = 100};
    struct dice dice = dice_seeded(~thinking->seed);
    bool carefully = dice_roll(&dice, 100) < careful_percent[thinking->level];
    struct thinking briefly = *thinking;

    if (!carefully || ruleset->forecast || ruleset->advise)
        return weigh_turn(ruleset, setup, state, thinking, carefully, advice);
    if (!briefly.positions || briefly.positions > BRIEF_POSITIONS)
        briefly.positions = BRIEF_POSITIONS;
    briefly.threads = 1;
    return strong_think(ruleset, setup, state, &briefly, advice);
}

bool bot_think(const struct ruleset *ruleset, const struct setup *setup, const void *state,
               const struct thinking *thinking, struct advice *advice)
{
    if (thinking->level == BOT_RANDOM) {
        struct dice dice = dice_seeded(thinking->seed);

        *advice = (struct advice){1, {{ruleset_random_move(ruleset, state, &dice), 0}}};
        return true;
    }
    if (thinking->level == BOT_GREEDY || bot_is_novice(thinking->level))
        return weigh_turn(ruleset, setup, state, thinking, false, advice);
    if (!bot_searches(thinking->level))
        return think_humanly(ruleset, setup, state, thinking, advice);
    if (ruleset->advise)
        return weigh_turn(ruleset, setup, state, thinking, true, advice);
    if (thinking->level == BOT_EXPERT)
        return expert_think(ruleset, setup, state, thinking, advice);
    return strong_think(ruleset, setup, state, thinking, advice);
}
