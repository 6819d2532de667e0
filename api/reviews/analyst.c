#include "api/reviews/analyst.h"

#include <stdlib.h>
#include <string.h>

#include "api/base/cores.h"
#include "rules/bots/greedy.h"

guess_function *analyst_best_guess(const struct ruleset *ruleset)
{
    return ruleset->forecast ? ruleset->forecast : ruleset->estimate;
}

bool analyst_open(struct analyst *analyst, const struct ruleset *ruleset, const struct setup *setup,
                  struct arena *arena)
{
    const struct thinking thinking = {.microseconds = cores_thread_microseconds};

    analyst->ruleset = ruleset;
    analyst->world = arena_alloc(arena, ruleset->size(setup));
    if (!searcher_open(&analyst->searcher, ruleset, setup, &thinking))
        return false;
    analyst->searcher.guess = analyst_best_guess(ruleset);
    if (!ruleset->appraiser)
        return true;
    analyst->searcher.memory = malloc(ruleset->appraiser->size);
    if (analyst->searcher.memory)
        return true;
    analyst_close(analyst);
    return false;
}

/* Where turns are long, the appraiser is too slow for the time that a turn gets. */
void analyst_start_appraising(struct analyst *analyst, const void *state)
{
    const struct appraiser *appraiser = analyst->ruleset->appraiser;

    if (!appraiser || !appraiser->covers(state) || appraiser->has_long_turns(state))
        return;
    appraiser->start(analyst->searcher.memory, state);
    analyst->searcher.appraiser = appraiser;
}

void analyst_stop_appraising(struct analyst *analyst)
{
    analyst->searcher.appraiser = NULL;
}

void analyst_close(struct analyst *analyst)
{
    searcher_close(&analyst->searcher);
}

void analyst_allow(struct analyst *analyst, int64_t microseconds)
{
    searcher_set_budget(&analyst->searcher, (struct limit){microseconds, INT32_MAX});
}

void *analyst_copy(struct analyst *analyst, const void *state)
{
    return memcpy(analyst->world, state, analyst->searcher.size);
}

bool line_extend(const struct ruleset *ruleset, void *state, struct line *line, move_t move)
{
    int seat = ruleset->to_act(state);
    bool reveals = ruleset->reveals && ruleset->reveals(state, move);

    line->moves[line->count++] = move;
    ruleset->play(state, move, NULL);
    return !reveals && ruleset->to_act(state) == seat && line->count < MAX_LINE_MOVES;
}

bool line_equals(const struct line *one, const struct line *other)
{
    return one->count == other->count &&
           memcmp(one->moves, other->moves, (size_t)one->count * sizeof *one->moves) == 0;
}

static move_t greedy_move(struct analyst *analyst)
{
    struct searcher *searcher = &analyst->searcher;
    move_t only;

    searcher_count(searcher);
    if (analyst->ruleset->moves(analyst->world, &only, 1) == 1)
        return only;
    put_best_first(searcher->ranking, greedy_weigh_one_deal(searcher, analyst->world), 1);
    return searcher->ranking[0].move;
}

bool analyst_step(struct analyst *analyst, struct dice *dice)
{
    struct line line = {0};

    if (analyst->ruleset->to_act(analyst->world) == CHANCE) {
        analyst->ruleset->chance(analyst->world, dice, NULL);
        return false;
    }
    while (line_extend(analyst->ruleset, analyst->world, &line, greedy_move(analyst)))
        continue;
    return true;
}

double analyst_lead(struct analyst *analyst, int seat)
{
    return searcher_guess_lead(&analyst->searcher, analyst->world, seat);
}

static uint32_t sample_word(void *source, uint64_t position)
{
    struct sample_dice *sample = source;

    return position == 0 ? sample->first : dice_word(&sample->rest);
}

struct dice *sample_dice_open(struct sample_dice *dice, uint64_t seed, int sample, int count)
{
    struct dice offset = dice_seeded(seed);

    dice->first = dice_word(&offset) + (uint32_t)(((uint64_t)sample << 32) / (uint64_t)count);
    dice->rest = dice_seeded((uint64_t)dice_word(&offset) << 32 | (uint32_t)sample);
    dice->dice = (struct dice){.word = sample_word, .source = dice};
    return &dice->dice;
}
