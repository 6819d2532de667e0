#include "rules/bots/mind.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    /* Reading a thread's clock is a system call, so it is done once for so many bytes of states. */
    BYTES_A_GLANCE = 1 << 17,
    MOST_POSITIONS_A_GLANCE = 64,
    ALIGNMENT = 64,
};

#define UNLIMITED (INT64_MAX / 4)

static int64_t now(const struct mind *mind)
{
    return mind->microseconds ? mind->microseconds() : 0;
}

/* One block holds all. Pages that are never touched, as most of the lists' are, cost nothing. */
static bool allocate(struct mind *mind)
{
    size_t state = (mind->size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    size_t list = MOST_MOVES * sizeof(move_t);
    char *block = malloc(state + TURN_DEPTH * (state + list) + MOST_MOVES * sizeof *mind->ranking);

    if (!block)
        return false;
    mind->state = block;
    for (int depth = 0; depth < TURN_DEPTH; depth++)
        mind->tries[depth] = block += state;
    block += state;
    for (int depth = 0; depth < TURN_DEPTH; depth++, block += list)
        mind->moves[depth] = (move_t *)block;
    mind->ranking = (struct advised *)block;
    return true;
}

bool mind_open(struct mind *mind, const struct ruleset *ruleset, const struct setup *setup,
               const struct thinking *thinking)
{
    *mind = (struct mind){
        .ruleset = ruleset,
        .seats = setup->seats,
        .size = ruleset->size(setup),
        .guess = ruleset->estimate,
        .dice = dice_seeded(thinking->seed),
        .microseconds = thinking->microseconds,
    };
    mind_allow(mind, (struct limit){
                         thinking->microseconds ? thinking->budget_ms * INT64_C(1000) : UNLIMITED,
                         thinking->positions ? thinking->positions : UNLIMITED,
                     });
    return allocate(mind);
}

void mind_close(struct mind *mind)
{
    free(mind->state);
}

struct limit mind_left(const struct mind *mind)
{
    return (struct limit){mind->limit.microseconds - now(mind),
                          mind->limit.positions - mind->positions};
}

void mind_allow(struct mind *mind, struct limit more)
{
    mind->limit = (struct limit){now(mind) + more.microseconds, mind->positions + more.positions};
    mind->next_glance = mind->positions;
    mind->spent = more.microseconds <= 0 || more.positions <= 0;
}

void mind_tick(struct mind *mind)
{
    if (++mind->positions >= mind->limit.positions)
        mind->spent = true;
    if (mind->positions < mind->next_glance)
        return;

    size_t between = BYTES_A_GLANCE / mind->size;

    mind->next_glance =
        mind->positions +
        (between < MOST_POSITIONS_A_GLANCE ? (int64_t)between : MOST_POSITIONS_A_GLANCE);
    if (now(mind) >= mind->limit.microseconds)
        mind->spent = true;
}

void mind_imagine(struct mind *mind, const void *state, int seat, struct dice *dice)
{
    memcpy(mind->state, state, mind->size);
    if (mind->ruleset->redeal)
        mind->ruleset->redeal(mind->state, seat_only(seat), dice);
}

void mind_guess(struct mind *mind, const void *state, float *scores)
{
    const struct ruleset *ruleset = mind->ruleset;

    mind_tick(mind);
    if (mind->guess) {
        mind->guess(state, scores);
        return;
    }
    for (int seat = 0; seat < mind->seats; seat++)
        scores[seat] = (float)ruleset->score(state, seat);
}

/* The best rival counts most, but any of the others may yet overtake it. */
float mind_lead(const struct mind *mind, const void *state, const float *scores, int seat)
{
    float best = -INFINITY, sum = 0, count = 0;

    for (seat_set rivals = ruleset_rivals(mind->ruleset, state, mind->seats, seat); rivals;
         rivals &= rivals - 1) {
        float score = scores[__builtin_ctz(rivals)];

        best = score > best ? score : best;
        sum += score;
        count++;
    }
    return scores[seat] - (best + sum / count) / 2;
}

static size_t list_moves(struct mind *mind, const void *state, int depth)
{
    size_t count = mind->ruleset->moves(state, mind->moves[depth], MOST_MOVES);

    return count < MOST_MOVES ? count : MOST_MOVES;
}

size_t mind_list(struct mind *mind)
{
    size_t count = list_moves(mind, mind->state, 0);

    for (size_t i = 0; i < count; i++) {
        size_t place = dice_roll(&mind->dice, (uint32_t)i + 1);

        if (place < i)
            mind->ranking[i] = mind->ranking[place];
        mind->ranking[place] = (struct advised){mind->moves[0][i], 0};
    }
    return count;
}

/* The best that `seat` can make of `state` before luck or another seat has a say. The last of its
 * choices is played on `state` itself, which saves a copy. */
static float finish_turn(struct mind *mind, void *state, int seat, int depth, size_t allowance)
{
    const struct ruleset *ruleset = mind->ruleset;
    float best = -INFINITY, scores[MAX_SEATS];

    while (depth < TURN_DEPTH && ruleset->to_act(state) == seat &&
           !(ruleset->foresees && ruleset->foresees(state))) {
        size_t count = list_moves(mind, state, depth);
        const move_t *moves = mind->moves[depth];

        if (count > allowance)
            break;
        allowance /= count;
        for (size_t i = 0; i + 1 < count && !mind->spent; i++) {
            memcpy(mind->tries[depth], state, mind->size);
            ruleset->play(mind->tries[depth], moves[i], NULL);

            float lead = finish_turn(mind, mind->tries[depth], seat, depth + 1, allowance);
            best = lead > best ? lead : best;
        }
        ruleset->play(state, moves[count - 1], NULL);
        depth += count > 1;
    }
    mind_guess(mind, state, scores);

    float lead = mind_lead(mind, state, scores, seat);
    return lead > best ? lead : best;
}

float mind_try(struct mind *mind, move_t move, size_t allowance)
{
    memcpy(mind->tries[0], mind->state, mind->size);
    mind->ruleset->play(mind->tries[0], move, NULL);
    return finish_turn(mind, mind->tries[0], mind->ruleset->to_act(mind->state), 1, allowance);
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
