#include "api/contests/pairing/formats.h"

#include "api/contests/pairing/matching.h"
#include "api/contests/pairing/standings.h"

enum { NOT_PLAYING = -1 };

/* The graph's vertices are those who play this round, by rank. If their number is odd, vertex 0
 * stands for the bye. */
struct lineup {
    int size;
    int *entrants; /* of each vertex */
    int *vertices; /* of each entrant, or NOT_PLAYING */
};

struct starts {
    int count;      /* the pairings that a player has started */
    int last_round; /* the last of them */
};

static struct lineup gather_lineup(const struct schedule *schedule)
{
    size_t count = (size_t)schedule->entrant_count;
    const struct standing *ranking = standings(schedule);
    struct lineup lineup = {.entrants = arena_array(schedule->arena, count + 1, sizeof(int)),
                            .vertices = arena_array(schedule->arena, count, sizeof(int))};
    int playing = 0;

    for (size_t i = 0; i < count; i++)
        playing += !schedule->entrants[i].withdrawn;
    if (playing % 2)
        lineup.entrants[lineup.size++] = BYE;
    for (size_t i = 0; i < count; i++) {
        int entrant = ranking[i].entrant;

        lineup.vertices[entrant] =
            schedule->entrants[entrant].withdrawn ? NOT_PLAYING : lineup.size;
        if (lineup.vertices[entrant] != NOT_PLAYING)
            lineup.entrants[lineup.size++] = entrant;
    }
    return lineup;
}

static bool has_bye(const struct lineup *lineup)
{
    return lineup->entrants[0] == BYE;
}

static void keep_apart(struct graph *graph, const struct lineup *lineup, const int entrants[2])
{
    int one = lineup->vertices[entrants[0]];
    int other = has_bye(lineup) ? 0 : NOT_PLAYING;

    if (entrants[1] != BYE)
        other = lineup->vertices[entrants[1]];
    if (one != NOT_PLAYING && other != NOT_PLAYING)
        graph_exclude(graph, one, other);
}

/* Returns the number of pairs that could not be kept apart. */
static int match(const struct schedule *schedule, const struct lineup *lineup, bool heed_blocks,
                 int *mates)
{
    struct graph graph = graph_new(schedule->arena, lineup->size);
    int *lowest_first = arena_array(schedule->arena, (size_t)lineup->size, sizeof(int));

    for (int i = 0; i < schedule->pairing_count; i++)
        keep_apart(&graph, lineup, schedule->pairings[i].sides);
    for (int i = 0; heed_blocks && i < schedule->block_count; i++)
        keep_apart(&graph, lineup, schedule->blocks[i].entrants);
    for (int i = 0; i < lineup->size - 1; i++)
        lowest_first[i] = lineup->size - 1 - i;
    return match_in_order(schedule->arena, &graph, has_bye(lineup) ? lowest_first : NULL, mates);
}

static bool has_had_bye(const struct schedule *schedule, int entrant)
{
    for (int i = 0; i < schedule->pairing_count; i++)
        if (schedule->pairings[i].sides[0] == entrant && schedule->pairings[i].sides[1] == BYE)
            return true;
    return false;
}

static struct starts *count_starts(const struct schedule *schedule)
{
    struct starts *starts =
        arena_array(schedule->arena, (size_t)schedule->entrant_count, sizeof *starts);

    for (int i = 0; i < schedule->pairing_count; i++) {
        const struct pairing *pairing = &schedule->pairings[i];
        struct starts *first = &starts[pairing->sides[0]];

        if (pairing->sides[1] != BYE)
            *first = (struct starts){first->count + 1, pairing->round};
    }
    return starts;
}

/* Whoever has started less often starts, or else whoever did so longer ago, or else the higher. */
static bool lower_starts(struct starts higher, struct starts lower)
{
    return lower.count != higher.count ? lower.count < higher.count
                                       : lower.last_round < higher.last_round;
}

static void add_pairings(struct schedule *schedule, const struct lineup *lineup, const int *mates)
{
    const struct starts *starts = count_starts(schedule);
    int round = schedule->round + 1;

    for (int vertex = has_bye(lineup); vertex < lineup->size; vertex++) {
        int higher = lineup->entrants[vertex], lower = lineup->entrants[mates[vertex]];

        if (mates[vertex] < vertex)
            continue;
        if (lower_starts(starts[higher], starts[lower]))
            schedule_add_pairing(schedule, round, lower, higher);
        else
            schedule_add_pairing(schedule, round, higher, lower);
    }
    if (has_bye(lineup))
        schedule_add_pairing(schedule, round, lineup->entrants[mates[0]], BYE);
}

bool pair_swiss_round(struct schedule *schedule)
{
    struct lineup lineup = gather_lineup(schedule);
    int *mates = arena_array(schedule->arena, (size_t)lineup.size, sizeof *mates);

    if (lineup.size == 0 || lineup.size - has_bye(&lineup) < 2)
        return false;
    if (match(schedule, &lineup, true, mates) > 0 && schedule->block_count > 0)
        match(schedule, &lineup, false, mates);
    if (has_bye(&lineup) && has_had_bye(schedule, lineup.entrants[mates[0]]))
        return false;
    add_pairings(schedule, &lineup, mates);
    return true;
}
