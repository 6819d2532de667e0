#include "rules/castle/estimate.h"

#include "rules/castle/grounds.h"
#include "rules/castle/track.h"
#include "rules/castle/worth.h"
#include "rules/tiles/estimate.h"

/* What a wall tile brings on average. The keep's is counted with the keep. */
static const float wall_tile_worths[WALL_TILE_KINDS] = {
    [SECOND_TURN] = 1,      [DOUBLE_TOWER] = 5.5F,  [DOUBLE_HOUSE] = 3.5F, [UNFINISHED_PATH] = 2,
    [UNFINISHED_TOWER] = 4, [UNFINISHED_HOUSE] = 3, [RICH_COURT] = 3,      [FIVE_POINTS] = 5,
};
static const float unseen_wall_tile_worth = 3.5F, last_follower_worth = 5.5F, next_tile_worth = 2,
                   usual_gap = 10;

static float holding_worth(const struct table *table, const struct feature_summary *summary,
                           float turns)
{
    int open = board_nodes(&table->board)[summary->feature].open;
    float price = (float)feature_price(table, summary, castle_price);

    if (summary->terrain == &castle_court)
        return price;

    /* The tiles that finish it may well add to it. */
    float growth = price / (float)summary->tiles * (open > 0 ? 0.6F : 0);
    return (price + growth) * chance_to_complete(open, 2 * turns);
}

/* Adds the features that seats own, and tells how large each seat's keep may grow by them. */
static void add_holdings(const struct castle *game, float turns, float *scores, float *keeps)
{
    const struct table *table = &game->table;
    struct holdings holdings;

    castle_find_holdings(table, false, &holdings);
    for (const struct holding *holding = holdings.items; holding < holdings.items + holdings.count;
         holding++) {
        if (holding->owner == NOBODY)
            continue;

        float worth = holding_worth(table, &holding->summary, turns);
        scores[holding->owner] += worth;
        if (holding->summary.terrain == &castle_house && 0.8F * worth > keeps[holding->owner])
            keeps[holding->owner] = 0.8F * worth;
    }
}

static void add_keeps(const struct castle *game, float turns, const float *keeps, float *scores)
{
    float gap = turns > 4 ? usual_gap : (float)grounds_largest_gap(&game->table.board);
    float lead = keeps[0] - keeps[1];
    float doubt = 0.2F + 0.15F * turns;

    scores[lead < 0] += gap * lead / (lead + (lead < 0 ? -doubt : doubt));
}

static void add_wall_tiles(const struct castle *game, float turns, float *scores)
{
    for (int tower = 0; tower < TRACK_TOWERS; tower++) {
        const struct wall_tile *tile = &game->wall_tiles[tower];

        if (tile->seat == NOBODY || tile->status == USED)
            continue;
        if (tile->status == FACE_DOWN)
            scores[tile->seat] += unseen_wall_tile_worth;
        else
            scores[tile->seat] += wall_tile_worths[tile->kind] *
                                  (tile->kind <= DOUBLE_HOUSE ? chance_to_complete(1, turns) : 1);
    }
}

/* Credits whoever lays the next tile. A bot that looks no further than the draw would else see no
 * gain in a second turn. */
static void add_tempo(const struct table *table, float *scores)
{
    scores[table->step->number <= STEP_TILE ? table->mover : !table->mover] += next_tile_worth;
}

void castle_estimate(const void *state, float *scores)
{
    const struct castle *game = state;
    const struct table *table = &game->table;
    float turns = turns_left(table, ALL_PILES), keeps[CASTLE_SEATS];

    if (!estimate_start(table, scores))
        return;
    for (int seat = 0; seat < CASTLE_SEATS; seat++) {
        keeps[seat] = (float)castle_keep_size(game, seat);
        scores[seat] += worth_in_hand(table->supply[seat][FOLLOWER], last_follower_worth, turns);
    }
    add_holdings(game, turns, scores, keeps);
    add_keeps(game, turns, keeps, scores);
    add_wall_tiles(game, turns, scores);
    add_tempo(table, scores);
}
