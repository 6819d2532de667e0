#include "api/contests/rating_table.h"

#include <search.h>
#include <string.h>

enum { RATINGS_A_WRITE = 250 };

struct held_rating {
    struct rating_row row;
    struct held_rating *next;
};

static int compare_holders(const void *left, const void *right)
{
    const struct rating_row *one = left, *other = right;

    if (one->player != other->player)
        return one->player < other->player ? -1 : 1;
    return strcmp(one->ruleset, other->ruleset);
}

struct rating_row *rating_table_find(struct rating_table *table, const struct rated_seat *seat)
{
    struct rating_row stored = seat->rating;

    stored.player = seat->player;
    stored.ruleset = seat->ruleset;

    struct rating_row **found = tfind(&stored, &table->tree, compare_holders);

    if (found)
        return *found;

    struct held_rating *held = arena_alloc(&table->arena, sizeof *held);

    stored.ruleset = arena_string(&table->arena, seat->ruleset);
    *held = (struct held_rating){stored, table->first};
    table->first = held;
    return tsearch(&held->row, &table->tree, compare_holders) ? &held->row : NULL;
}

bool rating_table_save(const struct rating_table *table, struct db *db)
{
    int64_t players[RATINGS_A_WRITE], games[RATINGS_A_WRITE];
    int64_t played[RATINGS_A_WRITE], listed_until[RATINGS_A_WRITE];
    const char *names[RATINGS_A_WRITE];
    double ratings[RATINGS_A_WRITE], deviations[RATINGS_A_WRITE], volatilities[RATINGS_A_WRITE];

    for (const struct held_rating *held = table->first; held;) {
        size_t count = 0;

        for (; held && count < RATINGS_A_WRITE; held = held->next, count++) {
            players[count] = held->row.player;
            games[count] = held->row.games;
            played[count] = held->row.played;
            listed_until[count] = held->row.listed_until;
            names[count] = held->row.ruleset;
            ratings[count] = held->row.rating;
            deviations[count] = held->row.deviation;
            volatilities[count] = held->row.volatility;
        }
        if (!rating_updates_save(db, &(struct rating_columns){count, players, games, played,
                                                              listed_until, names, ratings,
                                                              deviations, volatilities}))
            return false;
    }
    return true;
}

/* The tree's items lie in the table's arena. */
static void keep_item(void *item)
{
    (void)item;
}

void rating_table_free(struct rating_table *table)
{
    tdestroy(table->tree, keep_item);
    arena_free(&table->arena);
}
