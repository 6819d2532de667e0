#include "api/contests/pairing/formats.h"

#include "api/contests/pairing/standings.h"

/* The places of a bracket from top to bottom. Each holds an entrant or BYE, and neighbours meet. */
struct bracket {
    int *places;
    int size;
};

/* Which seed stands where, such as 0 7 3 4 1 6 2 5. Each doubling gives every seed the weakest new
 * one as its neighbour. */
static int *seeding_order(struct arena *arena, int size)
{
    int *order = arena_array(arena, (size_t)size, sizeof *order);

    for (int filled = 1; filled < size; filled *= 2) {
        for (int from = filled - 1, to = 2 * from; from >= 0; from--, to -= 2) {
            order[to + 1] = 2 * filled - 1 - order[from];
            order[to] = order[from];
        }
    }
    return order;
}

static struct bracket seed_bracket(const struct schedule *schedule, const struct standing *ranking)
{
    int *seeds = arena_array(schedule->arena, (size_t)schedule->entrant_count, sizeof *seeds);
    int most = schedule->rules.playoff ? schedule->rules.playoff : schedule->entrant_count;
    int count = 0;
    struct bracket bracket = {.size = 1};

    for (int i = 0; i < schedule->entrant_count && count < most; i++)
        if (!schedule->entrants[ranking[i].entrant].withdrawn)
            seeds[count++] = ranking[i].entrant;
    while (bracket.size < count)
        bracket.size *= 2;
    bracket.places = seeding_order(schedule->arena, bracket.size);
    for (int i = 0; i < bracket.size; i++)
        bracket.places[i] = bracket.places[i] < count ? seeds[bracket.places[i]] : BYE;
    return bracket;
}

/* A winner who has withdrawn keeps their place, and loses it without a game. */
static struct bracket gather_winners(const struct schedule *schedule)
{
    struct bracket bracket = {
        .places = arena_array(schedule->arena, (size_t)schedule->entrant_count, sizeof(int))};

    for (int i = 0; i < schedule->pairing_count; i++) {
        const struct pairing *pairing = &schedule->pairings[i];

        if (pairing->round == schedule->round)
            bracket.places[bracket.size++] =
                pairing->sides[pairing_result(schedule, pairing).winner];
    }
    return bracket;
}

bool pair_knockout_round(struct schedule *schedule)
{
    const struct standing *ranking = standings_before_knockout(schedule);
    bool has_begun = schedule->round > 0 && is_knockout_round(&schedule->rules, schedule->round);
    struct bracket bracket = has_begun ? gather_winners(schedule) : seed_bracket(schedule, ranking);
    int *placing = arena_array(schedule->arena, (size_t)schedule->entrant_count, sizeof *placing);

    for (int i = 0; i < schedule->entrant_count; i++)
        placing[ranking[i].entrant] = i;
    for (int i = 0; i + 1 < bracket.size; i += 2) {
        int upper = bracket.places[i], lower = bracket.places[i + 1];

        if (lower == BYE || placing[upper] < placing[lower])
            schedule_add_pairing(schedule, schedule->round + 1, upper, lower);
        else
            schedule_add_pairing(schedule, schedule->round + 1, lower, upper);
    }
    return bracket.size > 1;
}
