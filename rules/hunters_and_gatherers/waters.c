#include "rules/hunters_and_gatherers/waters.h"

enum { LOGBOAT_POINTS = 2 };

static const struct terrain river_system = {"river_system", .closing = CLOSES_NEVER};

int lake_entered(const struct board *board, int segment)
{
    spot_set lake = segment_face(board, segment)->borders;
    const struct laid *laid = segment_tile(board, segment);

    return lake ? laid->first + tile_segment_at(laid_face(board, laid), 0, __builtin_ctz(lake))
                : -1;
}

int fish_at_ends(const struct board *board, int river)
{
    int fish = 0, counted = -1;

    FOR_EACH_SEGMENT (segment, board, river) {
        int lake = lake_entered(board, segment);

        if (lake >= 0 && lake != counted) {
            fish += marks_on(board, lake, FISH);
            counted = lake;
        }
    }
    return fish;
}

static void reach(struct river_system *system, const struct board *board, int segment, int *count)
{
    int feature = feature_of(board, segment);

    if (visit(&system->members, feature))
        system->features[(*count)++] = (uint16_t)feature;
}

static void explore_lake(struct river_system *system, const struct board *board, int lake,
                         int *count)
{
    const struct laid *laid = segment_tile(board, lake);
    int fish = marks_on(board, lake, FISH);

    system->lakes++;
    system->fish += fish;
    system->fullest_lake = fish > system->fullest_lake ? fish : system->fullest_lake;
    system->rafts += marks_on(board, lake, RAFT);
    for (int segment = laid->first; segment < laid_end(board, laid); segment++)
        if (segment_borders(board, segment, lake))
            reach(system, board, segment, count);
}

static void explore_river(struct river_system *system, const struct board *board, int river,
                          int *count)
{
    system->open_ends += board_nodes(board)[river].open;
    FOR_EACH_SEGMENT (segment, board, river) {
        int lake = lake_entered(board, segment);

        system->fish += marks_on(board, segment, FISH);
        if (lake >= 0)
            reach(system, board, lake, count);
    }
}

void system_explore(struct river_system *system, const struct board *board, int segment)
{
    int count = 0;

    system->fish = system->lakes = system->fullest_lake = system->rafts = system->open_ends = 0;
    visited_clear(&system->members, board->segment_count);
    reach(system, board, segment, &count);
    for (int next = 0; next < count; next++) {
        if (segment_terrain(board, system->features[next]) == &hunters_lake)
            explore_lake(system, board, system->features[next], &count);
        else
            explore_river(system, board, system->features[next], &count);
    }
    system->summary = (struct feature_summary){.feature = system->features[0],
                                               .terrain = &river_system,
                                               .joined = system->features + 1,
                                               .joined_count = count - 1};
}

bool system_holds(const struct river_system *system, const struct board *board, int segment)
{
    unsigned feature = (unsigned)feature_of(board, segment);
    return system->members.bits[feature / 64] >> feature % 64 & 1;
}

struct holders system_huts(const struct river_system *system, const struct table *table)
{
    struct holders huts = {0};

    for (int i = 0; i < table->figure_count; i++) {
        const struct figure *figure = &table_figures(table)[i];

        if (figure->kind == HUT && system_holds(system, &table->board, figure->segment))
            huts.strength[figure->seat]++;
    }
    return huts;
}

void system_price(const struct river_system *system, struct tally *tally)
{
    tally_add(tally, "fish", system->fish, system->fish);
    tally_add(tally, "raft", system->rafts, system->lakes);
}

bool next_settled_system(const struct table *table, struct visited *met, int *cursor,
                         struct river_system *system)
{
    const struct board *board = &table->board;

    while (*cursor < table->figure_count) {
        const struct figure *figure = &table_figures(table)[(*cursor)++];

        if (figure->kind != HUT || !is_water(segment_terrain(board, figure->segment)) ||
            !visit(met, figure_feature(table, figure)))
            continue;
        system_explore(system, board, figure->segment);
        for (int i = 0; i < system->summary.joined_count; i++)
            visit(met, system->summary.joined[i]);
        return true;
    }
    return false;
}

void launch_logboat(struct table *table, struct events *events)
{
    struct scoreboard scoreboard = table_scoreboard(table, events);
    int lake = new_segment_with(&table->board, LOGBOAT);
    struct river_system system;
    struct payment payment;

    if (lake < 0)
        return;
    system_explore(&system, &table->board, lake);
    payment_start(&payment, "logboat", &system.summary, NULL);
    tally_add(&payment.tally, "lake", system.lakes, LOGBOAT_POINTS * system.lakes);
    scoreboard_pay(&scoreboard, seat_only(table->mover), &payment);
}
