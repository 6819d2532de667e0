/* Players for every ruleset, which see only what their seat may see. */
#ifndef RULES_BOTS_BOT_H
#define RULES_BOTS_BOT_H

#include "rules/ruleset.h"

/* Stored games hold these numbers, so a new level goes last, whatever its strength. */
enum bot_level {
    BOT_RANDOM,
    BOT_GREEDY,
    BOT_STRONG,
    BOT_EXPERT,
    BOT_CASUAL,
    BOT_STEADY,
    BOT_SKILLED,
    BOT_FIRST_NOVICE, /* the novices lead in equal steps from random to greedy */
    BOT_LAST_NOVICE = BOT_FIRST_NOVICE + 5,
    BOT_LEVELS
};

enum { BOT_THINK_MS = 1000, MAX_BOT_THREADS = 8, ADVISED_MOVES = 3 };

extern const struct choice bot_levels[]; /* their names, and a sentence on each */

static inline bool bot_is_novice(enum bot_level level)
{
    return level >= BOT_FIRST_NOVICE && level <= BOT_LAST_NOVICE;
}

/* Whether a level thinks for as long as it is allowed. The others take some milliseconds. */
static inline bool bot_searches(enum bot_level level)
{
    return level == BOT_STRONG || level == BOT_EXPERT;
}

struct thinking {
    enum bot_level level;
    uint64_t seed;

    /* A bot stops at whichever limit it meets first, and needs one of them. Without a clock the
     * same seed gives the same advice. */
    int budget_ms;                 /* no level thinks longer, give or take one position */
    int64_t (*microseconds)(void); /* a clock that never goes back, or NULL */
    int64_t positions;             /* how many each thread may judge; 0 for any number */

    int threads; /* at most so many, the caller's among them; 0 is 1 */
    /* Calls work() once with each index below `count`, side by side, and waits for them all.
     * Without it a bot keeps to the caller's thread. */
    void (*together)(int count, void (*work)(void *context, int index), void *context);
};

/* The best moves, the best first. A move's worth is the points by which the seat may expect to lead
 * its rivals. The random bot knows no worths, and gives 0. */
struct advice {
    int count;
    struct advised {
        move_t move;
        float worth;
    } moves[ADVISED_MOVES];
};

/* Thinks for the seat that is to act. Fails only for want of memory. */
bool bot_think(const struct ruleset *, const struct setup *, const void *state,
               const struct thinking *, struct advice *);

#endif
