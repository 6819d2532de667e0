#include "rules/bots/searcher.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    /* Reading a thread's clock is a system call, so it is done once for so many bytes of states. */
    BYTES_A_CLOCK_CHECK = 1 << 17,
    MAX_POSITIONS_A_CLOCK_CHECK = 64,
    ALIGNMENT = 64,
};

#define UNLIMITED (INT64_MAX / 4)

static int64_t now(const struct searcher *searcher)
{
    return searcher->microseconds ? searcher->microseconds() : 0;
}

/* Everything lies in one allocation. Most pages of the lists are never touched, and so cost
 * nothing. */
static bool allocate(struct searcher *searcher)
{
    size_t state = (searcher->size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    size_t list = MAX_SEARCHED_MOVES * sizeof(move_t);
    char *block = malloc(state + TURN_DEPTH * (state + list) +
                         MAX_SEARCHED_MOVES * sizeof *searcher->ranking);

    if (!block)
        return false;
    searcher->state = block;
    for (int depth = 0; depth < TURN_DEPTH; depth++)
        searcher->tries[depth] = block += state;
    block += state;
    for (int depth = 0; depth < TURN_DEPTH; depth++, block += list)
        searcher->moves[depth] = (move_t *)block;
    searcher->ranking = (struct advised *)block;
    return true;
}

bool searcher_open(struct searcher *searcher, const struct ruleset *ruleset,
                   const struct setup *setup, const struct thinking *thinking)
{
    *searcher = (struct searcher){
        .ruleset = ruleset,
        .seats = setup->seats,
        .size = ruleset->size(setup),
        .guess = ruleset->estimate,
        .dice = dice_seeded(thinking->seed),
        .microseconds = thinking->microseconds,
    };
    searcher_set_budget(
        searcher, (struct limit){
                      thinking->microseconds ? thinking->budget_ms * INT64_C(1000) : UNLIMITED,
                      thinking->positions ? thinking->positions : UNLIMITED,
                  });
    return allocate(searcher);
}

void searcher_close(struct searcher *searcher)
{
    free(searcher->memory);
    free(searcher->state);
}

bool searcher_appraise_by(struct searcher *searcher, const struct appraiser *appraiser,
                          const void *state)
{
    searcher->memory = malloc(appraiser->size);
    if (!searcher->memory)
        return false;
    searcher->appraiser = appraiser;
    appraiser->start(searcher->memory, state);
    return true;
}

struct limit searcher_budget_left(const struct searcher *searcher)
{
    return (struct limit){searcher->limit.microseconds - now(searcher),
                          searcher->limit.positions - searcher->positions};
}

void searcher_set_budget(struct searcher *searcher, struct limit more)
{
    searcher->limit =
        (struct limit){now(searcher) + more.microseconds, searcher->positions + more.positions};
    searcher->next_clock_check = searcher->positions;
    searcher->spent = more.microseconds <= 0 || more.positions <= 0;
}

void searcher_count(struct searcher *searcher)
{
    if (++searcher->positions >= searcher->limit.positions)
        searcher->spent = true;
    if (searcher->positions < searcher->next_clock_check)
        return;

    size_t between = BYTES_A_CLOCK_CHECK / searcher->size;

    searcher->next_clock_check =
        searcher->positions +
        (between < MAX_POSITIONS_A_CLOCK_CHECK ? (int64_t)between : MAX_POSITIONS_A_CLOCK_CHECK);
    if (now(searcher) >= searcher->limit.microseconds)
        searcher->spent = true;
}

void searcher_redeal(struct searcher *searcher, const void *state, int seat, struct dice *dice)
{
    memcpy(searcher->state, state, searcher->size);
    if (searcher->ruleset->redeal)
        searcher->ruleset->redeal(searcher->state, seat_only(seat), dice);
}

void searcher_guess(struct searcher *searcher, const void *state, float *scores)
{
    const struct ruleset *ruleset = searcher->ruleset;

    searcher_count(searcher);
    if (searcher->appraiser) {
        searcher->appraiser->guess(searcher->memory, state, scores);
        return;
    }
    if (searcher->guess) {
        searcher->guess(state, scores);
        return;
    }
    for (int seat = 0; seat < searcher->seats; seat++)
        scores[seat] = (float)ruleset->score(state, seat);
}

/* The best rival counts most, but any of the others may yet overtake it. */
float searcher_lead(const struct searcher *searcher, const void *state, const float *scores,
                    int seat)
{
    float best = -INFINITY, sum = 0, count = 0;

    for (seat_set rivals = ruleset_rivals(searcher->ruleset, state, searcher->seats, seat); rivals;
         rivals &= rivals - 1) {
        float score = scores[__builtin_ctz(rivals)];

        best = score > best ? score : best;
        sum += score;
        count++;
    }
    return scores[seat] - (best + sum / count) / 2;
}

float searcher_guess_lead(struct searcher *searcher, const void *state, int seat)
{
    float scores[MAX_SEATS];

    searcher_guess(searcher, state, scores);
    return searcher_lead(searcher, state, scores, seat);
}

size_t searcher_moves(struct searcher *searcher, const void *state, int depth)
{
    size_t count = searcher->ruleset->moves(state, searcher->moves[depth], MAX_SEARCHED_MOVES);

    return count < MAX_SEARCHED_MOVES ? count : MAX_SEARCHED_MOVES;
}

size_t searcher_list(struct searcher *searcher)
{
    size_t count = searcher_moves(searcher, searcher->state, 0);

    for (size_t i = 0; i < count; i++) {
        size_t place = dice_roll(&searcher->dice, (uint32_t)i + 1);

        if (place < i)
            searcher->ranking[i] = searcher->ranking[place];
        searcher->ranking[place] = (struct advised){searcher->moves[0][i], 0};
    }
    return count;
}

/* Returns the best lead that `seat` can reach before luck or another seat acts. Its last choice is
 * played on `state` itself, which saves a copy. */
static float finish_turn(struct searcher *searcher, void *state, int seat, int depth,
                         size_t allowance)
{
    const struct ruleset *ruleset = searcher->ruleset;
    float best = -INFINITY;

    while (depth < TURN_DEPTH && ruleset->to_act(state) == seat &&
           !(ruleset->foresees && ruleset->foresees(state))) {
        size_t count = searcher_moves(searcher, state, depth);
        const move_t *moves = searcher->moves[depth];

        if (count > allowance)
            break;
        allowance /= count;
        for (size_t i = 0; i + 1 < count && !searcher->spent; i++) {
            memcpy(searcher->tries[depth], state, searcher->size);
            ruleset->play(searcher->tries[depth], moves[i], NULL);

            float lead = finish_turn(searcher, searcher->tries[depth], seat, depth + 1, allowance);
            best = lead > best ? lead : best;
        }
        ruleset->play(state, moves[count - 1], NULL);
        depth += count > 1;
    }

    float lead = searcher_guess_lead(searcher, state, seat);
    return lead > best ? lead : best;
}

float searcher_try(struct searcher *searcher, move_t move, size_t allowance)
{
    memcpy(searcher->tries[0], searcher->state, searcher->size);
    searcher->ruleset->play(searcher->tries[0], move, NULL);
    return finish_turn(searcher, searcher->tries[0], searcher->ruleset->to_act(searcher->state), 1,
                       allowance);
}

void put_best_first(struct advised *moves, size_t count, size_t wanted)
{
    for (size_t i = 1; i < count; i++) {
        struct advised move = moves[i];
        size_t place = i < wanted ? i : wanted - 1;

        if (place < i && move.worth <= moves[place].worth)
            continue;
        moves[i] = moves[place];
        for (; place > 0 && move.worth > moves[place - 1].worth; place--)
            moves[place] = moves[place - 1];
        moves[place] = move;
    }
}
