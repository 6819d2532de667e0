#include "rules/tiles/fit.h"

#include "rules/tiles/compiler.h"

static inline int frontier_words(const struct board *board)
{
    return (int)(((unsigned)board->place_count + 63) / 64);
}

static inline struct placement placement_of(const struct board *board, int word, uint64_t places,
                                            int turns)
{
    return key_placement(board_places(board)[word * 64 + __builtin_ctzll(places)].key, turns);
}

bool fit_next(struct fit_walk *walk, struct placement *placement)
{
    const struct frontier *frontier = board_frontier(walk->board);
    int turn_count = walk->shape->turn_count;

    for (; !walk->places; walk->step++) {
        if (walk->step == frontier_words(walk->board) * turn_count)
            return false;
        walk->places = frontier_fits(&frontier[walk->step / turn_count],
                                     shape_edges(walk->shape, walk->step % turn_count));
    }
    *placement = placement_of(walk->board, (walk->step - 1) / turn_count, walk->places,
                              (walk->step - 1) % turn_count);
    walk->places &= walk->places - 1;
    return true;
}

/* Finds which of 64 places take a tile in each rotation, and counts them. Trying all four rotations
 * is quicker than asking which of them are distinct. */
static ALWAYS_INLINE unsigned find_fits(const struct frontier *frontier, const struct shape *shape,
                                        uint64_t fits[SIDES])
{
    const uint8_t north = shape->edges[NORTH], east = shape->edges[EAST];
    const uint8_t south = shape->edges[SOUTH], west = shape->edges[WEST];
    const uint8_t edges[2 * SIDES] = {north, east, south, west, north, east, south, west};
    unsigned count = 0;

#pragma GCC unroll 4
    for (int turns = 0; turns < SIDES; turns++) {
        fits[turns] = frontier_fits(frontier, edges + SIDES - turns);
        count += __builtin_popcountll(fits[turns]);
    }
    return count;
}

static ALWAYS_INLINE struct placement nth_fit(const struct board *board, int word,
                                              const uint64_t fits[SIDES], unsigned skip)
{
    int turns = 0;

    while (skip >= (unsigned)__builtin_popcountll(fits[turns]))
        skip -= __builtin_popcountll(fits[turns++]);

    uint64_t places = fits[turns];
    for (; skip > 0; skip--)
        places &= places - 1;
    return placement_of(board, word, places, turns);
}

FOR_EACH_PROCESSOR
struct placement fit_on_large_board(const struct board *board, const struct shape *shape,
                                    struct dice *dice)
{
    const struct frontier *frontier = board_frontier(board);
    uint64_t first_fits[SIDES], fits[SIDES];
    unsigned first_count = find_fits(frontier, shape, first_fits), total = first_count;

    for (int word = frontier_words(board); --word > 0;)
        total += find_fits(&frontier[word], shape, fits);

    /* Most boards have only two words of places, so the first word's fits are kept for reuse. */
    unsigned pick = dice_roll(dice, total);
    if (pick < first_count)
        return nth_fit(board, 0, first_fits, pick);
    pick -= first_count;
    for (int word = 1;; word++) {
        unsigned count = find_fits(&frontier[word], shape, fits);

        if (pick < count)
            return nth_fit(board, word, fits, pick);
        pick -= count;
    }
}

FOR_EACH_PROCESSOR
struct placement fit_on_small_board(const struct board *board, const struct shape *shape,
                                    struct dice *dice)
{
    uint64_t fits[SIDES];
    unsigned total = find_fits(board_frontier(board), shape, fits);

    return nth_fit(board, 0, fits, dice_roll(dice, total));
}

static void add_edge(const struct tile *tile, int turns, int side, struct text *text)
{
    const struct terrain *terrain = tile_edge(tile, turns, side);

    if (terrain)
        text_add_one(text, terrain->name);
    else
        text_add(text, "nothing");
}

static bool refuse_edge(const struct board *board, const struct shape *shape, struct placement at,
                        int side, struct refusal *why)
{
    int beside = board_tile_at(board, at.x + around[side].x, at.y + around[side].y);
    const struct laid *neighbour = &board_tiles(board)[beside];
    char buffer[REFUSAL_DETAIL_SIZE];
    struct text text = text_in(buffer, sizeof buffer);

    text_add(&text, "%s turned %d has ", shape->tile->id, 90 * at.turns);
    add_edge(shape->tile, at.turns, side, &text);
    text_add(&text, " on its %s edge, but the tile at %d,%d has ", side_names[side], neighbour->x,
             neighbour->y);
    add_edge(laid_face(board, neighbour), neighbour->turns, side ^ 2, &text);
    return refuse(why, "edge_mismatch", "%s there.", buffer);
}

bool fit_check(const struct board *board, const struct shape *shape, struct placement at,
               struct refusal *why)
{
    const struct square *square = board_square(board, at.x, at.y);

    if (square && square->use == SQUARE_FILLED)
        return refuse(why, "square_taken", "%s already lies at %d,%d. Choose an empty square.",
                      laid_face(board, &board_tiles(board)[square->index])->id, at.x, at.y);
    if (square && square->use == SQUARE_WALLED)
        return refuse(why, "behind_wall", "%d,%d lies behind a wall. Choose a square on this side.",
                      at.x, at.y);
    if (board->tile_count == 0 && !square)
        return refuse(why, "not_adjacent", "The first tile goes at 0,0.");
    if (!square || square->use != SQUARE_OPEN)
        return refuse(why, "not_adjacent",
                      "No tile lies beside %d,%d. A new tile must share an edge with one.", at.x,
                      at.y);

    const struct frontier *frontier = &board_frontier(board)[square->index / 64];
    for (int side = 0; side < SIDES; side++)
        if (frontier->refuses[side][shape_edges(shape, at.turns)[side]] >> square->index % 64 & 1)
            return refuse_edge(board, shape, at, side, why);
    return true;
}
