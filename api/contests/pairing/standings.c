#include "api/contests/pairing/standings.h"

#include <limits.h>
#include <stdlib.h>
#include <sys/param.h>

static int compare_merits(const struct standing *one, const struct standing *other)
{
    int64_t differences[] = {
        other->reached - one->reached,
        other->half_points - one->half_points,
        other->half_buchholz - one->half_buchholz,
        other->margin - one->margin,
    };

    for (size_t i = 0; i < sizeof differences / sizeof *differences; i++)
        if (differences[i])
            return differences[i] > 0 ? 1 : -1;
    return 0;
}

static int compare(const void *left, const void *right)
{
    const struct standing *one = left, *other = right;
    int order = compare_merits(one, other);

    return order ? order : one->entrant - other->entrant;
}

/* A play-off gives no points. A tournament that is all knockout has nothing else to count. */
static bool gives_points(const struct schedule *schedule, const struct pairing *pairing,
                         bool with_knockout)
{
    return !is_knockout_round(&schedule->rules, pairing->round) ||
           (with_knockout && schedule->rules.format == FORMAT_KNOCKOUT);
}

static void add_points(const struct schedule *schedule, bool with_knockout, struct standing *table)
{
    for (int i = 0; i < schedule->pairing_count; i++) {
        const struct pairing *pairing = &schedule->pairings[i];
        struct pairing_result result = pairing_result(schedule, pairing);

        for (int side = 0; side < 2 && pairing->sides[side] != BYE; side++) {
            struct standing *standing = &table[pairing->sides[side]];

            if (with_knockout && is_knockout_round(&schedule->rules, pairing->round))
                standing->reached = pairing->round + (result.winner == side);
            if (result.decided && gives_points(schedule, pairing, with_knockout)) {
                standing->half_points += result.half_points[side];
                standing->margin += side == 0 ? result.margin : -result.margin;
            }
        }
    }
}

static void add_buchholz(const struct schedule *schedule, bool with_knockout,
                         struct standing *table)
{
    int *weakest = arena_array(schedule->arena, (size_t)schedule->entrant_count, sizeof *weakest);

    for (int entrant = 0; entrant < schedule->entrant_count; entrant++)
        weakest[entrant] = INT_MAX;
    for (int i = 0; i < schedule->pairing_count; i++) {
        const struct pairing *pairing = &schedule->pairings[i];

        if (!gives_points(schedule, pairing, with_knockout) ||
            !pairing_result(schedule, pairing).decided)
            continue;
        for (int side = 0; side < 2 && pairing->sides[side] != BYE; side++) {
            int entrant = pairing->sides[side], opponent = pairing->sides[1 - side];
            int strength = opponent == BYE ? 0 : table[opponent].half_points;

            table[entrant].half_buchholz += strength;
            weakest[entrant] = MIN(weakest[entrant], strength);
        }
    }
    for (int entrant = 0; entrant < schedule->entrant_count; entrant++)
        if (weakest[entrant] != INT_MAX)
            table[entrant].half_buchholz -= weakest[entrant];
}

static struct standing *rank(const struct schedule *schedule, bool with_knockout)
{
    int count = schedule->entrant_count;
    struct standing *table = arena_array(schedule->arena, (size_t)count, sizeof *table);

    for (int entrant = 0; entrant < count; entrant++)
        table[entrant].entrant = entrant;
    add_points(schedule, with_knockout, table);
    add_buchholz(schedule, with_knockout, table);
    qsort(table, (size_t)count, sizeof *table, compare);
    for (int i = 0; i < count; i++)
        table[i].rank =
            i > 0 && compare_merits(&table[i - 1], &table[i]) == 0 ? table[i - 1].rank : i + 1;
    return table;
}

struct standing *standings(const struct schedule *schedule)
{
    return rank(schedule, true);
}

struct standing *standings_before_knockout(const struct schedule *schedule)
{
    return rank(schedule, false);
}
