#include "api/play/plans.h"

#include <string.h>

#include "api/play/referee.h"

const char *const plan_condition_names[] = {"undisturbed", "legal", NULL};
const char *const plan_verdict_names[] = {"holds",          "disturbed", "illegal",
                                          "tile_discarded", "takeback",  NULL};

/* Tries turns out from one position, each on a fresh copy. */
struct trial {
    const struct ruleset *ruleset;
    const void *start;
    void *state;
    size_t size;
    move_t moves[MAX_SENT_MOVES]; /* the last turn that was tried, as the rules spell it */
    bool is_over;                 /* the seat has no further move to plan */
};

static struct trial trial_from(const struct game *game, const void *start)
{
    return (struct trial){game->terms.ruleset, start,
                          arena_alloc(game->arena, game_state_size(game)),
                          .size = game_state_size(game)};
}

/* Like a preview, this takes no luck, so no refusal can give any away. */
static bool try_turn(struct trial *trial, const struct planned_turn *turn, struct refusal *why)
{
    const struct ruleset *ruleset = trial->ruleset;

    memcpy(trial->state, trial->start, trial->size);
    memcpy(trial->moves, turn->moves, (size_t)turn->count * sizeof *turn->moves);
    trial->is_over = false;
    for (int i = 0; i < turn->count; i++) {
        if (trial->is_over)
            return refuse(why, "past_turn", "Move %d ends the turn, so no move may follow it.", i);
        if (!ruleset->check(trial->state, &trial->moves[i], why))
            return false;
        trial->is_over = !ruleset_play_in_turn(ruleset, trial->state, trial->moves[i]);
    }
    return true;
}

static uint64_t surroundings(const struct trial *trial, int move_count)
{
    return trial->ruleset->surroundings(trial->start, trial->moves, (size_t)move_count);
}

static enum plan_verdict judge_turn(struct trial *trial, const struct plan *plan, int index)
{
    const struct planned_turn *turn = &plan->turns[index];

    if (surroundings(trial, 0) != plan->tile)
        return PLAN_TILE_DISCARDED;
    if (!try_turn(trial, turn, NULL))
        return PLAN_ILLEGAL;
    if (plan->when == WHEN_UNDISTURBED && surroundings(trial, turn->count) != turn->surroundings)
        return PLAN_DISTURBED;
    return PLAN_HOLDS;
}

int plans_seat_ahead(const struct game *game, struct viewer viewer)
{
    const struct ruleset *ruleset = game->terms.ruleset;
    seat_set held = game_seats_for(game, viewer) & game_seats_with(game, SEAT_PLAYING);

    if (game->status != GAME_ACTIVE || game->turn.seat < 0 || !ruleset->can_look_ahead)
        return NOBODY;
    for (int step = 1; step <= game_seat_count(game); step++) {
        int seat = (game->turn.seat + step) % game_seat_count(game);

        if (seat_in(held, seat) && ruleset->can_look_ahead(game->state, seat))
            return seat;
    }
    return NOBODY;
}

void *plans_state_ahead(const struct game *game, int seat)
{
    void *state =
        memcpy(arena_alloc(game->arena, game_state_size(game)), game->state, game_state_size(game));

    game->terms.ruleset->look_ahead(state, seat);
    return state;
}

static bool check_whole(struct trial *trial, const struct planned_turn *turn, struct refusal *why)
{
    return try_turn(trial, turn, why) &&
           (trial->is_over ||
            refuse(why, "unfinished_turn",
                   "The turn goes on in the phase \"%s\". Add a move for it, such as \"pass\".",
                   trial->ruleset->phase(trial->state)));
}

bool plans_set(struct game *game, int seat, struct plan plan, int *faulty_turn, struct refusal *why)
{
    struct trial trial = trial_from(game, plans_state_ahead(game, seat));

    for (*faulty_turn = 0; *faulty_turn < plan.count; ++*faulty_turn) {
        struct planned_turn *turn = &plan.turns[*faulty_turn];

        if (!check_whole(&trial, turn, why))
            return false;
        memcpy(turn->moves, trial.moves, (size_t)turn->count * sizeof *turn->moves);
        turn->surroundings = surroundings(&trial, turn->count);
    }
    plan.phase = trial.ruleset->phase(trial.start);
    plan.tile = surroundings(&trial, 0);
    game->seats[seat].plan = plan;
    game->changed = true;
    return true;
}

void plans_judge(const struct game *game, int seat, enum plan_verdict verdicts[MAX_PLANNED_TURNS])
{
    const struct plan *plan = &game->seats[seat].plan;

    for (int i = 0; i < plan->count; i++)
        verdicts[i] = PLAN_ILLEGAL;
    if (plan->count == 0 || !game->terms.ruleset->can_look_ahead(game->state, seat))
        return;

    struct trial trial = trial_from(game, plans_state_ahead(game, seat));

    for (int i = 0; i < plan->count; i++)
        verdicts[i] = judge_turn(&trial, plan, i);
}

static void settle(struct game *game, int seat, struct plan_outcome outcome)
{
    outcome.is_new = true;
    game->seats[seat].last_plan = outcome;
    game->seats[seat].plan = (struct plan){0};
    game->changed = true;
}

bool plans_play(struct game *game)
{
    int seat = game->turn.seat;
    const struct plan plan = game->seats[seat].plan;

    /* A turn may begin with a choice that comes before the tile, and the plan waits for that. */
    if (plan.count == 0 || game_is_side_step(game) || strcmp(game->turn.phase, plan.phase) != 0)
        return false;

    struct trial trial = trial_from(game, game->state);

    for (int i = 0; i < plan.count; i++) {
        if (judge_turn(&trial, &plan, i) != PLAN_HOLDS)
            continue;
        settle(game, seat, (struct plan_outcome){game->version + 1, PLAN_HOLDS, .turn = i});
        for (int move = 0; move < plan.turns[i].count; move++)
            referee_record(
                game, (struct entry){ENTRY_MOVE, seat, .move = trial.moves[move], .via = VIA_PLAN});
        return true;
    }

    /* The reason that is given is the one against the turn that the player liked best. */
    settle(game, seat,
           (struct plan_outcome){game->version, .verdict = judge_turn(&trial, &plan, 0)});
    return false;
}

void plans_drop_all(struct game *game, enum plan_verdict why)
{
    for (int seat = 0; seat < game_seat_count(game); seat++)
        if (game->seats[seat].plan.count > 0)
            settle(game, seat, (struct plan_outcome){game->version, .verdict = why});
}
