/* Most placements gain the same whatever was played elsewhere on the board. So a move's gain is
 * remembered under its key, and of the moves that are known only the best few are judged again. */
#include "rules/bots/lookahead.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { GAIN_SLOTS = 1 << 15, JUDGED_AGAIN = 3, MAX_SECOND_MOVES = 64 };

#define GAIN_DOUBT 1.0F  /* in points: how much more a move may gain than it did elsewhere */
#define LEAD_WEIGHT 0.2F /* keeps a seat playing for points once the game is won or lost */

struct gain {
    uint32_t check;
    float points;
};

/* One turn of the line that is being followed. */
struct ply {
    void *drawn, *played; /* the states before and after it */
    size_t count;
    struct whole_turn turns[MAX_TURNS_LISTED];
};

struct lookahead {
    struct searcher *searcher;
    float root_spread;
    struct reach reach;
    bool narrow;
    struct gain gains[GAIN_SLOTS];
    struct ply plies[MAX_LOOKAHEAD + 1];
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
    memset(lookahead->gains, 0, sizeof lookahead->gains);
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

static float guess_lead(struct searcher *searcher, const void *state, int seat)
{
    float scores[MAX_SEATS];

    searcher_guess(searcher, state, scores);
    return searcher_lead(searcher, state, scores, seat);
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

/* Lists the turns that begin with this move, and returns the best lead among them. */
static float add_turns(struct searcher *searcher, struct ply *ply, move_t first)
{
    const struct ruleset *ruleset = searcher->ruleset;
    int seat = ruleset->to_act(ply->drawn);
    move_t seconds[MAX_SECOND_MOVES] = {0};
    float best = -INFINITY;

    memcpy(ply->played, ply->drawn, searcher->size);
    ruleset->play(ply->played, first, NULL);

    bool goes_on = ruleset->to_act(ply->played) == seat;
    size_t count = goes_on ? ruleset->moves(ply->played, seconds, MAX_SECOND_MOVES) : 1;

    for (size_t i = 0; i < count && i < MAX_SECOND_MOVES && ply->count < MAX_TURNS_LISTED; i++) {
        void *state =
            i + 1 < count ? memcpy(searcher->state, ply->played, searcher->size) : ply->played;

        if (goes_on)
            ruleset->play(state, seconds[i], NULL);

        float lead = guess_lead(searcher, state, seat);

        ply->turns[ply->count++] = (struct whole_turn){{first, seconds[i]}, lead};
        best = lead > best ? lead : best;
    }
    return best;
}

static size_t list_first_moves(struct searcher *searcher, struct ply *ply)
{
    size_t count = searcher->ruleset->moves(ply->drawn, searcher->moves[0], MAX_SEARCHED_MOVES);

    ply->count = 0;
    return count < MAX_SEARCHED_MOVES ? count : MAX_SEARCHED_MOVES;
}

static void list_all_turns(struct searcher *searcher, struct ply *ply)
{
    size_t count = list_first_moves(searcher, ply);

    for (size_t i = 0; i < count && (i == 0 || !searcher->spent); i++)
        add_turns(searcher, ply, searcher->moves[0][i]);
}

/* `before` is the seat's lead before it drew. */
static void list_likely_turns(struct lookahead *lookahead, struct ply *ply, float before)
{
    struct searcher *searcher = lookahead->searcher;
    size_t count = list_first_moves(searcher, ply), known = 0;
    float best = -INFINITY;

    for (size_t i = 0; i < count; i++) {
        move_t move = searcher->moves[0][i];
        uint64_t key = searcher->appraiser->move_key(ply->drawn, move);
        struct gain *gain = &lookahead->gains[key % GAIN_SLOTS];
        uint32_t check = (uint32_t)(key >> 32) | 1;

        if (gain->check == check) {
            searcher->ranking[known++] = (struct advised){move, gain->points};
        } else {
            *gain = (struct gain){check, add_turns(searcher, ply, move) - before};
            best = gain->points > best ? gain->points : best;
        }
    }
    put_best_first(searcher->ranking, known, JUDGED_AGAIN);
    for (size_t i = 0;
         i < known && i < JUDGED_AGAIN && searcher->ranking[i].worth + GAIN_DOUBT >= best; i++)
        best = fmaxf(best, add_turns(searcher, ply, searcher->ranking[i].move) - before);
}

/* Swaps the best of the turns from this one on into its place. */
static void bring_best_to(struct ply *ply, size_t place)
{
    struct whole_turn displaced = ply->turns[place];
    size_t best = place;

    for (size_t i = place + 1; i < ply->count; i++)
        best = ply->turns[i].lead > ply->turns[best].lead ? i : best;
    ply->turns[place] = ply->turns[best];
    ply->turns[best] = displaced;
}

static void follow(struct lookahead *, int depth, const struct whole_turn *, struct seat_outlook *);

static void choose_turn(struct lookahead *lookahead, int depth, const struct seat_outlook *before,
                        struct seat_outlook *best)
{
    struct searcher *searcher = lookahead->searcher;
    struct ply *ply = &lookahead->plies[depth];
    int seat = searcher->ruleset->to_act(ply->drawn);
    bool last = depth == lookahead->reach.turns;
    size_t width = last ? 1 : (size_t)lookahead->reach.width;
    struct seat_outlook outlook;

    if (lookahead->reach.thorough)
        list_all_turns(searcher, ply);
    else
        list_likely_turns(lookahead, ply, before->leads[seat]);
    lookahead->narrow |= !last && ply->count > width;
    for (size_t i = 0; i < width && i < ply->count && !searcher->spent; i++) {
        bring_best_to(ply, i);
        follow(lookahead, depth, &ply->turns[i], &outlook);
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
        struct dice dice = {.word = chosen_word, .source = &outcomes[i].word};

        memcpy(drawn, state, searcher->size);
        ruleset_settle(searcher->ruleset, drawn, &dice, NULL);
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
    struct ply *ply = &lookahead->plies[depth];
    int seat = ruleset->to_act(ply->drawn);

    memcpy(ply->played, ply->drawn, lookahead->searcher->size);
    for (int i = 0; i < 2 && ruleset->to_act(ply->played) == seat; i++)
        ruleset->play(ply->played, turn->moves[i], NULL);
    guess_outlook(lookahead, ply->played, outlook);
    if (depth < lookahead->reach.turns && ruleset->to_act(ply->played) == CHANCE)
        weigh_luck(lookahead, depth + 1, ply->played, outlook);
}

size_t lookahead_list(struct lookahead *lookahead, const struct whole_turn **turns)
{
    struct ply *ply = lookahead->plies;

    list_all_turns(lookahead->searcher, ply);
    for (size_t i = 0; i < ply->count; i++)
        bring_best_to(ply, i);
    *turns = ply->turns;
    return ply->count;
}

void lookahead_judge(struct lookahead *lookahead, const struct whole_turn *turn, struct reach reach,
                     struct seat_outlook *outlook)
{
    lookahead->reach = reach;
    follow(lookahead, 0, turn, outlook);
}

bool lookahead_was_narrow(struct lookahead *lookahead)
{
    bool narrow = lookahead->narrow;

    lookahead->narrow = false;
    return narrow;
}
