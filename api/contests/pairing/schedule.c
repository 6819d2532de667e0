#include "api/contests/pairing/schedule.h"

#include <stdlib.h>
#include <string.h>

const char *const tournament_format_names[] = {"round_robin", "swiss", "knockout", NULL};
const char *const game_outcome_names[] = {"open", "first",    "second", "draw",
                                          "void", "replaced", NULL};

static void *grown(struct arena *arena, const void *items, int count, int capacity, size_t size)
{
    void *larger = arena_array(arena, (size_t)capacity, size);

    return count ? memcpy(larger, items, (size_t)count * size) : larger;
}

struct pairing *schedule_add_pairing(struct schedule *schedule, int round, int first, int second)
{
    int count = schedule->pairing_count++;

    if (count == schedule->pairing_capacity) {
        schedule->pairing_capacity = 2 * count + 16;
        schedule->pairings = grown(schedule->arena, schedule->pairings, count,
                                   schedule->pairing_capacity, sizeof *schedule->pairings);
    }

    struct pairing *pairing = &schedule->pairings[count];
    int table = count > 0 && pairing[-1].round == round ? pairing[-1].table + 1 : 0;

    *pairing = (struct pairing){round, table, {first, second}, .is_new = true};
    return pairing;
}

struct pairing_game *pairing_add_game(struct schedule *schedule, struct pairing *pairing)
{
    int count = pairing->game_count++;

    pairing->games =
        grown(schedule->arena, pairing->games, count, count + 1, sizeof *pairing->games);
    return &pairing->games[count];
}

/* Returns the number of drawn games. */
static int count_games(const struct pairing *pairing, struct pairing_result *result)
{
    int draws = 0;

    for (int i = 0; i < pairing->game_count; i++) {
        const struct pairing_game *game = &pairing->games[i];

        result->running |= game->outcome == OUTCOME_OPEN;
        if (game->outcome == OUTCOME_OPEN || game->outcome == OUTCOME_REPLACED)
            continue;
        result->played++;
        result->wins[0] += game->outcome == OUTCOME_FIRST;
        result->wins[1] += game->outcome == OUTCOME_SECOND;
        result->margin += game->margin;
        draws += game->outcome == OUTCOME_DRAW;
    }
    return draws;
}

static struct pairing_result won_by(struct pairing_result result, int side)
{
    result.decided = true;
    result.winner = side;
    result.half_points[side] = 2;
    return result;
}

struct pairing_result pairing_result(const struct schedule *schedule, const struct pairing *pairing)
{
    struct pairing_result result = {.winner = NO_WINNER};
    bool is_due = pairing->round <= schedule->round || schedule->rules.all_at_once;

    if (pairing->sides[1] == BYE)
        return is_due ? won_by(result, 0) : result;

    int draws = count_games(pairing, &result);
    int lead = result.wins[0] - result.wins[1], left = schedule->rules.best_of - result.played;
    bool gone[2] = {schedule->entrants[pairing->sides[0]].withdrawn,
                    schedule->entrants[pairing->sides[1]].withdrawn};

    if (!is_due || result.running || (abs(lead) <= left && left > 0 && !gone[0] && !gone[1]))
        return result;
    if (abs(lead) > left)
        return won_by(result, lead < 0);
    if (left > 0 && gone[0] != gone[1])
        return won_by(result, gone[0]);

    /* They are level, or both have left. In a knockout the first is the better placed. */
    if (is_knockout_round(&schedule->rules, pairing->round))
        return won_by(result, 0);
    result.decided = true;
    if (left == 0 && result.wins[0] + draws > 0)
        result.half_points[0] = result.half_points[1] = 1;
    return result;
}
