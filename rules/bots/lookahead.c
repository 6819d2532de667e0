#include "rules/bots/lookahead.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define LEAD_WEIGHT 0.2F /* keeps a seat playing for points once the game is won or lost */

struct lookahead {
    struct searcher *searcher;
    float root_spread;
    struct reach reach;
    bool narrow;
    struct gain_cache gains;
    struct turn_list plies[MAX_LOOKAHEAD + 1]; /* one for each turn of the line being followed */
};

struct lookahead *lookahead_open(struct searcher *searcher, const void *state)
{
    enum { ALIGNMENT = 64 };
    size_t own = (sizeof(struct lookahead) / ALIGNMENT + 1) * ALIGNMENT;
    size_t room = (searcher->size / ALIGNMENT + 1) * ALIGNMENT;
    struct lookahead *lookahead = malloc(own + room * 2 * (MAX_LOOKAHEAD + 1));

    if (!lookahead)
        return NULL;
    lookahead->searcher = searcher;
    lookahead->root_spread = searcher->appraiser->spread(state);
    lookahead->narrow = false;
    memset(&lookahead->gains, 0, sizeof lookahead->gains);
    for (size_t depth = 0; depth <= MAX_LOOKAHEAD; depth++) {
        lookahead->plies[depth].drawn = (char *)lookahead + own + 2 * depth * room;
        lookahead->plies[depth].played = (char *)lookahead->plies[depth].drawn + room;
    }
    memcpy(lookahead->plies[0].drawn, state, searcher->size);
    return lookahead;
}

void lookahead_close(struct lookahead *lookahead)
{
    free(lookahead);
}

/* Near an even game, a point of aim is about a point of lead. */
static void guess_outlook(struct lookahead *lookahead, const void *state,
                          struct seat_outlook *outlook)
{
    struct searcher *searcher = lookahead->searcher;
    float scores[MAX_SEATS], spread = searcher->appraiser->spread(state);

    searcher_guess(searcher, state, scores);
    for (int seat = 0; seat < searcher->seats; seat++) {
        float lead = searcher_lead(searcher, state, scores, seat);

        outlook->leads[seat] = lead;
        outlook->aims[seat] =
            LEAD_WEIGHT * lead + 4 * lookahead->root_spread / (1 + expf(-lead / spread));
    }
}

static void follow(struct lookahead *, int depth, const struct whole_turn *, struct seat_outlook *);

static void choose_turn(struct lookahead *lookahead, int depth, const struct seat_outlook *before,
                        struct seat_outlook *best)
{
    struct searcher *searcher = lookahead->searcher;
    struct turn_list *ply = &lookahead->plies[depth];
    int seat = searcher->ruleset->to_act(ply->drawn);
    bool last = depth == lookahead->reach.turns;
    size_t width = last ? 1 : (size_t)lookahead->reach.width;
    struct seat_outlook outlook;

    if (lookahead->reach.thorough)
        turn_list_all(ply, searcher);
    else
        turn_list_likely(ply, searcher, &lookahead->gains, before->leads[seat]);
    lookahead->narrow |= lookahead->reach.thorough && !last && ply->count > width;
    for (size_t i = 0; i < width && i < ply->count && !searcher->spent; i++) {
        follow(lookahead, depth, turn_list_best(ply, i), &outlook);
        if (i == 0 || outlook.aims[seat] > best->aims[seat])
            *best = outlook;
    }
}

/* Only the first word is chosen. A tile that fits nowhere is replaced by any other. */
static uint32_t chosen_word(void *source, uint64_t position)
{
    struct dice others = dice_seeded(position);

    return position == 0 ? *(uint32_t *)source : dice_word(&others);
}

static void draw(const struct ruleset *ruleset, void *state, uint32_t word)
{
    struct dice dice = {.word = chosen_word, .source = &word};

    ruleset_settle(ruleset, state, &dice, NULL);
}

/* Takes the guess at a state that waits for luck, and replaces it with the mean over that luck. */
static void weigh_luck(struct lookahead *lookahead, int depth, const void *state,
                       struct seat_outlook *outlook)
{
    struct searcher *searcher = lookahead->searcher;
    void *drawn = lookahead->plies[depth].drawn;
    struct luck_outcome outcomes[MAX_OUTCOMES];
    int count = searcher->appraiser->list_luck(state, outcomes);
    struct seat_outlook mean = {0}, after = *outlook;

    for (int i = 0; i < count && !searcher->spent; i++) {
        draw(searcher->ruleset, memcpy(drawn, state, searcher->size), outcomes[i].word);
        if (searcher->ruleset->to_act(drawn) == NOBODY)
            guess_outlook(lookahead, drawn, &after);
        else
            choose_turn(lookahead, depth, outlook, &after);
        for (int seat = 0; seat < searcher->seats; seat++) {
            mean.leads[seat] += outcomes[i].chance * after.leads[seat];
            mean.aims[seat] += outcomes[i].chance * after.aims[seat];
        }
    }
    *outlook = mean;
}

static void follow(struct lookahead *lookahead, int depth, const struct whole_turn *turn,
                   struct seat_outlook *outlook)
{
    const struct ruleset *ruleset = lookahead->searcher->ruleset;
    struct turn_list *ply = &lookahead->plies[depth];

    whole_turn_play(turn, ruleset, memcpy(ply->played, ply->drawn, lookahead->searcher->size));
    guess_outlook(lookahead, ply->played, outlook);
    if (depth < lookahead->reach.turns && ruleset->to_act(ply->played) == CHANCE)
        weigh_luck(lookahead, depth + 1, ply->played, outlook);
}

size_t lookahead_list(struct lookahead *lookahead, const struct whole_turn **turns)
{
    struct turn_list *ply = lookahead->plies;

    turn_list_all(ply, lookahead->searcher);
    for (size_t i = 0; i < ply->count; i++)
        turn_list_best(ply, i);
    *turns = ply->turns;
    return ply->count;
}

void lookahead_judge(struct lookahead *lookahead, const struct whole_turn *turn, struct reach reach,
                     struct seat_outlook *outlook)
{
    lookahead->reach = reach;
    follow(lookahead, 0, turn, outlook);
}

void lookahead_simulate(struct lookahead *lookahead, const struct whole_turn *turn,
                        const uint32_t *words, int turns, struct seat_outlook *outlooks)
{
    struct searcher *searcher = lookahead->searcher;
    const struct ruleset *ruleset = searcher->ruleset;
    struct turn_list *ply = &lookahead->plies[1];
    void *state = memcpy(ply->drawn, lookahead->plies[0].drawn, searcher->size);

    whole_turn_play(turn, ruleset, state);
    guess_outlook(lookahead, state, &outlooks[0]);
    for (int i = 0; i < turns; i++) {
        draw(ruleset, state, words[i]);

        int seat = ruleset->to_act(state);

        if (seat != NOBODY) {
            turn_list_likely(ply, searcher, &lookahead->gains, outlooks[i].leads[seat]);
            whole_turn_play(turn_list_best(ply, 0), ruleset, state);
        }
        guess_outlook(lookahead, state, &outlooks[i + 1]);
    }
}

bool lookahead_was_narrow(struct lookahead *lookahead)
{
    bool narrow = lookahead->narrow;

    lookahead->narrow = false;
    return narrow;
}
