#include "rules/tiles/fit.h"

/* The loader picks the copy that the processor can run. ARM always has such an instruction. */
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__)
#define WITH_HARDWARE_POPCOUNT __attribute__((target_clones("popcnt", "default")))
#else
#define WITH_HARDWARE_POPCOUNT
#endif

static inline uint64_t fitting(const struct frontier *frontier, const uint8_t *edges)
{
    return frontier->open &
           ~(frontier->refuses[NORTH][edges[NORTH]] | frontier->refuses[EAST][edges[EAST]] |
             frontier->refuses[SOUTH][edges[SOUTH]] | frontier->refuses[WEST][edges[WEST]]);
}

static inline int frontier_words(const struct board *board)
{
    return (int)(((unsigned)board->place_count + 63) / 64);
}

static inline struct placement placement_of(const struct board *board, int word, uint64_t places,
                                            int turns)
{
    const struct place *place = &board_places(board)[word * 64 + __builtin_ctzll(places)];
    return square_placement(&board_squares(board)[place->square], turns);
}

bool fit_next(struct fit_walk *walk, struct placement *placement)
{
    const struct frontier *frontier = board_frontier(walk->board);
    int turn_count = walk->shape->turn_count;

    for (; !walk->places; walk->step++) {
        if (walk->step == frontier_words(walk->board) * turn_count)
            return false;
        walk->places = fitting(&frontier[walk->step / turn_count],
                               shape_edges(walk->shape, walk->step % turn_count));
    }
    *placement = placement_of(walk->board, (walk->step - 1) / turn_count, walk->places,
                              (walk->step - 1) % turn_count);
    walk->places &= walk->places - 1;
    return true;
}

bool fits_somewhere(const struct board *board, const struct shape *shape)
{
    const struct frontier *frontier = board_frontier(board);

    for (int word = 0; word * 64 < board->place_count; word++)
        for (int turns = 0; turns < shape->turn_count; turns++)
            if (fitting(&frontier[word], shape_edges(shape, turns)))
                return true;
    return false;
}

WITH_HARDWARE_POPCOUNT
struct placement fit_at_random(const struct board *board, const struct shape *shape,
                               struct dice *dice)
{
    const struct frontier *frontier = board_frontier(board);
    int words = frontier_words(board);
    int totals[SIDES];
    int total = 0;

    for (int turns = 0; turns < shape->turn_count; turns++) {
        const uint8_t *edges = shape_edges(shape, turns);

        totals[turns] = total;
        for (int word = 0; word < words; word++)
            total += __builtin_popcountll(fitting(&frontier[word], edges));
    }

    int pick = (int)dice_roll(dice, (uint32_t)total);
    int turns = shape->turn_count - 1;
    while (turns > 0 && pick < totals[turns])
        turns--;
    pick -= turns > 0 ? totals[turns] : 0;

    for (int word = 0;; word++) {
        uint64_t places = fitting(&frontier[word], shape_edges(shape, turns));
        int count = __builtin_popcountll(places);

        if (pick < count) {
            for (; pick > 0; pick--)
                places &= places - 1;
            return placement_of(board, word, places, turns);
        }
        pick -= count;
    }
}

static void add_edge(const struct tile *tile, int turns, int side, struct text *text)
{
    const struct terrain *terrain = tile_edge(tile, turns, side);

    if (terrain)
        text_add_one(text, terrain->name);
    else
        text_add(text, "nothing");
}

static bool refuse_edge(const struct board *board, const struct shape *shape, int turns, int side,
                        const struct laid *neighbour, struct refusal *why)
{
    char buffer[REFUSAL_DETAIL_SIZE];
    struct text text = text_in(buffer, sizeof buffer);

    text_add(&text, "%s turned %d has ", shape->tile->id, 90 * turns);
    add_edge(shape->tile, turns, side, &text);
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
    const struct place *place = &board_places(board)[square->index];
    for (int side = 0; side < SIDES; side++)
        if (frontier->refuses[side][shape_edges(shape, at.turns)[side]] >> square->index % 64 & 1)
            return refuse_edge(board, shape, at.turns, side,
                               &board_tiles(board)[place->beside[side]], why);
    return true;
}
