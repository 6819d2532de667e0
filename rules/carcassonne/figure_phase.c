/* The figure phase: one figure on the new tile, a move that an expansion offers, or a pass. */
#include "rules/carcassonne/declarations.h"
#include "rules/carcassonne/turn.h"
#include "rules/tiles/compiler.h"

inline bool carcassonne_allows(const struct carcassonne *game, int move_type, struct refusal *why)
{
    FOR_EACH_HOOK (expansion, game, allows)
        if (!expansion->allows(game, move_type, why))
            return false;
    return true;
}

static inline bool board_is_open(const struct carcassonne *game)
{
    FOR_EACH_HOOK (expansion, game, opens_board)
        if (expansion->opens_board(game))
            return true;
    return false;
}

inline bool carcassonne_may_enter(const struct carcassonne *game, int tile, struct refusal *why)
{
    FOR_EACH_HOOK (expansion, game, may_enter)
        if (!expansion->may_enter(game, tile, why))
            return false;
    return true;
}

/* Whether a kind of figure may go on older tiles too. */
static bool goes_anywhere(const struct carcassonne *game, int kind)
{
    return figure_kind(&game->table, kind)->strength > 0 && board_is_open(game);
}

/* The rules for placing a figure. may_place() asks them all about one segment. The lists below ask
 * each of them only as often as its answer can change. */

static ALWAYS_INLINE bool takes_figures(const struct carcassonne *game,
                                        const struct terrain *terrain, struct refusal *why)
{
    if (terrain == &carcassonne_field && game->options[OPTION_FARMS] == FARMS_NONE)
        return refuse(why, "no_farms",
                      "This game is played without farms: no figure goes on a field.");
    return !terrain->is_water ||
           refuse(why, "on_water", "No figure stands on the %s. Choose a spot on the land.",
                  terrain->name);
}

static bool has_own_rules(const struct carcassonne *game, const struct expansion_figure *figure)
{
    return figure->stands_on || figure->may_stand || EXPANSIONS_WITH(game, may_stand);
}

static bool check_own_rules(const struct carcassonne *game, const struct expansion_figure *figure,
                            int segment, struct refusal *why)
{
    const struct board *board = &game->table.board;

    if (figure->stands_on && !figure->stands_on(segment_terrain(board, segment)))
        return refuse(why, "wrong_terrain", "The %s cannot stand on %s.", figure->name,
                      segment_phrase(board, segment).chars);
    FOR_EACH_HOOK (expansion, game, may_stand)
        if (!expansion->may_stand(game, figure->kind, segment, why))
            return false;
    return !figure->may_stand || figure->may_stand(game, segment, why);
}

/* Judges a segment that the figure can reach. */
static bool may_place(const struct carcassonne *game, int kind, int segment, struct refusal *why)
{
    const struct board *board = &game->table.board;
    const struct expansion_figure *figure = carcassonne_declared.figures[kind];

    if (segment < board_last(board)->first &&
        feature_is_complete(board, feature_of(board, segment)))
        return refuse(
            why, "feature_complete",
            "On an older tile a follower needs an unfinished feature, and %s is complete.",
            segment_phrase(board, segment).chars);
    return takes_figures(game, segment_terrain(board, segment), why) &&
           (figure->corner || carcassonne_may_enter(game, board_nodes(board)[segment].tile, why)) &&
           check_own_rules(game, figure, segment, why) &&
           (figure->strength == 0 || check_unmanned(&game->table, segment, why));
}

/* The segments of the new tile that take figures, as a bit for each. */
struct new_segments {
    unsigned free, manned;
};

static ALWAYS_INLINE struct new_segments find_new_segments(const struct carcassonne *game)
{
    const struct board *board = &game->table.board;
    const struct laid *laid = board_last(board);
    const struct segment *printed = laid_face(board, laid)->segments;
    struct new_segments found = {0};
    unsigned bit = 1;

    for (int segment = laid->first; segment < board->segment_count; segment++, bit <<= 1) {
        if (!takes_figures(game, printed++->terrain, NULL))
            continue;
        if (feature_is_manned(board, feature_of(board, segment)))
            found.manned |= bit;
        else
            found.free |= bit;
    }
    return found;
}

static ALWAYS_INLINE void list_on_tile(const struct carcassonne *game,
                                       const struct expansion_figure *figure,
                                       const struct laid *laid, unsigned segments,
                                       struct move_list *list)
{
    const struct segment *printed = laid_face(&game->table.board, laid)->segments;
    move_t move = move_make(MOVE_PLACE_FIGURE, figure->kind, laid->x, laid->y, 0);
    bool has_rules = has_own_rules(game, figure);

    for (; segments; segments &= segments - 1) {
        int index = __builtin_ctz(segments);

        if (!has_rules || check_own_rules(game, figure, laid->first + index, NULL))
            move_list_add(list, move | move_part(3, segment_spot(&printed[index], laid->turns)));
    }
}

static NOINLINE void list_on_older_tiles(const struct carcassonne *game, int kind,
                                         struct move_list *list)
{
    const struct board *board = &game->table.board;
    const struct expansion_figure *figure = carcassonne_declared.figures[kind];

    for (const struct laid *laid = board_tiles(board); laid < board_last(board); laid++) {
        const struct segment *printed = laid_face(board, laid)->segments;
        unsigned segments = 0, bit = 1;

        for (int segment = laid->first; segment < laid[1].first; segment++, printed++, bit <<= 1) {
            int feature = feature_of(board, segment);

            if (!feature_is_manned(board, feature) && !feature_is_complete(board, feature) &&
                takes_figures(game, printed->terrain, NULL))
                segments |= bit;
        }
        if (segments && carcassonne_may_enter(game, (int)(laid - board_tiles(board)), NULL))
            list_on_tile(game, figure, laid, segments, list);
    }
}

static void list_placements(const struct carcassonne *game, struct move_list *list)
{
    const struct table *table = &game->table;
    const uint8_t *supply = table->supply[table->actor];
    struct new_segments segments = find_new_segments(game);
    bool may_enter = carcassonne_may_enter(game, table->board.tile_count - 1, NULL);
    bool is_open = board_is_open(game);

    for (int kind = 0; kind < table->figure_kind_count; kind++) {
        if (supply[kind] == 0)
            continue;

        const struct expansion_figure *figure = carcassonne_declared.figures[kind];
        unsigned candidates = figure->strength > 0     ? segments.free
                              : figure->joins_follower ? segments.manned
                                                       : segments.free | segments.manned;
        if (is_open && figure->strength > 0)
            list_on_older_tiles(game, kind, list);
        if (candidates && !figure->never_placed && (may_enter || figure->corner))
            list_on_tile(game, figure, board_last(&table->board), candidates, list);
    }
}

void carcassonne_list_claims_on(const struct carcassonne *game, int segment, struct move_list *list)
{
    const struct table *table = &game->table;

    /* The figure phase has listed these already. */
    if (segment >= board_last(&table->board)->first || board_is_open(game))
        return;
    for (int kind = 0; kind < table->figure_kind_count; kind++)
        if (table->supply[table->actor][kind] > 0 && figure_kind(table, kind)->strength > 0 &&
            may_place(game, kind, segment, NULL))
            move_list_add(list, move_figure_to(&table->board, MOVE_PLACE_FIGURE, kind, segment));
}

static void list_moves(const struct table *table, struct move_list *list)
{
    const struct carcassonne *game = carcassonne_of(table);

    if (carcassonne_allows(game, MOVE_PLACE_FIGURE, NULL))
        list_placements(game, list);
    FOR_EACH_HOOK (expansion, game, list_moves)
        expansion->list_moves(game, list);
    if (carcassonne_allows(game, MOVE_PASS, NULL))
        move_list_add(list, move_pass());
}

static NOINLINE move_t random_claim_or_pass(const struct carcassonne *game, struct dice *dice)
{
    const struct board *board = &game->table.board;
    unsigned segments = find_new_segments(game).free;
    unsigned count = 0;

    for (unsigned rest = segments; rest; rest &= rest - 1)
        count++;
    for (unsigned skip = dice_roll(dice, count + 1); skip > 0; skip--)
        segments &= segments - 1;
    return segments ? move_figure_to(board, MOVE_PLACE_FIGURE, FOLLOWER,
                                     board_last(board)->first + __builtin_ctz(segments))
                    : move_pass();
}

/* In the base game a random move can be chosen without listing the others. This also takes a random
 * word when only `pass` is legal, so the benchmark's checksum depends on it. */
static move_t random_move(const struct table *table, struct dice *dice)
{
    const struct carcassonne *game = carcassonne_of(table);

    if (game->in_play)
        return table_pick_listed(table, dice);
    return table->supply[table->actor][FOLLOWER] ? random_claim_or_pass(game, dice) : move_pass();
}

static bool allows(const struct table *table, move_t move, struct refusal *why)
{
    const struct carcassonne *game = carcassonne_of(table);
    const struct expansion *owner = carcassonne_declared.move_owners[move_type_of(move)];

    if (owner && !(game->in_play >> owner->id & 1))
        return refuse(why, "expansion_not_in_game", "That move needs the expansion %s.",
                      owner->tiles.name);
    return carcassonne_declared.extra_moves >> move_type_of(move) & 1 ||
           carcassonne_allows(game, move_type_of(move), why);
}

const struct step carcassonne_figure_step = {
    STEP_FIGURE, "figure", .list = list_moves, .random_move = random_move, .allows = allows,
};

static bool check_reach(const struct carcassonne *game, int kind, int segment, struct refusal *why)
{
    if (carcassonne_declared.figures[kind]->never_placed)
        return refuse_field(why, "figure", "wrong_terrain", "The %s has a move of its own.",
                            carcassonne_figure_name(kind));
    FOR_EACH_HOOK (expansion, game, opens_segment)
        if (figure_kind(&game->table, kind)->strength > 0 &&
            expansion->opens_segment(game, segment))
            return true;
    return goes_anywhere(game, kind) || check_on_new_tile(&game->table.board, segment, why);
}

static bool check_place_figure(const struct table *table, move_t *move, struct refusal *why)
{
    const struct carcassonne *game = carcassonne_of(table);
    int kind = move_field(*move, 0);
    int segment;

    return check_supply(table, kind, why) && check_segment(&table->board, move, 1, &segment, why) &&
           check_reach(game, kind, segment, why) && may_place(game, kind, segment, why);
}

const struct move_rule carcassonne_place_figure_rule = {
    {"place_figure", "Puts a figure from the supply on a segment of the new tile.",
     FIGURE_MOVE_FIELDS(carcassonne_figure_name)},
    check_place_figure,
    play_place_figure,
    label_place_figure,
};
