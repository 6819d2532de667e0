/* The figure phase: one figure on the new tile, a move that an expansion offers, or a pass. */
#include "rules/carcassonne/declarations.h"
#include "rules/carcassonne/turn.h"
#include "rules/tiles/compiler.h"

bool carcassonne_allows(const struct carcassonne *game, int move_type, struct refusal *why)
{
    FOR_EACH_HOOK (expansion, game, allows)
        if (!expansion->allows(game, move_type, why))
            return false;
    return true;
}

static bool board_is_open(const struct carcassonne *game)
{
    FOR_EACH_HOOK (expansion, game, opens_board)
        if (expansion->opens_board(game))
            return true;
    return false;
}

bool carcassonne_bars_tile(const struct carcassonne *game, int tile)
{
    FOR_EACH_HOOK (expansion, game, bars_tile)
        if (expansion->bars_tile(game, tile))
            return true;
    return false;
}

static ALWAYS_INLINE bool may_stand(const struct carcassonne *game, int kind, int segment,
                                    struct refusal *why)
{
    if (game->options[OPTION_FARMS] == FARMS_NONE &&
        segment_terrain(&game->table.board, segment) == &carcassonne_field)
        return refuse(why, "no_farms",
                      "This game is played without farms: no figure goes on a field.");
    FOR_EACH_HOOK (expansion, game, may_stand)
        if (!expansion->may_stand(game, kind, segment, why))
            return false;
    return true;
}

static ALWAYS_INLINE bool is_unfinished(const struct board *board, int segment, struct refusal *why)
{
    return !feature_is_complete(board, feature_of(board, segment)) ||
           (why &&
            refuse(why, "feature_complete",
                   "On an older tile a follower needs an unfinished feature, and %s is complete.",
                   segment_phrase(board, segment).chars));
}

static ALWAYS_INLINE bool may_claim(const struct carcassonne *game, int kind, int segment,
                                    struct refusal *why)
{
    return may_stand(game, kind, segment, why) && check_unmanned(&game->table, segment, why);
}

/* Whether a kind of figure may go on older tiles too. */
static bool goes_anywhere(const struct carcassonne *game, int kind)
{
    return figure_kind(&game->table, kind)->strength > 0 && board_is_open(game);
}

/* Judges a segment that the figure can reach. */
static ALWAYS_INLINE bool may_place(const struct carcassonne *game, int kind, int segment,
                                    struct refusal *why)
{
    const struct board *board = &game->table.board;
    const struct expansion_figure *figure = carcassonne_declared.figures[kind];

    if (figure->stands_on && !figure->stands_on(segment_terrain(board, segment)))
        return why && refuse(why, "wrong_terrain", "The %s cannot stand on %s.", figure->name,
                             segment_phrase(board, segment).chars);
    if (figure->strength > 0 && segment < board_last(board)->first &&
        !is_unfinished(board, segment, why))
        return false;
    if (figure->strength > 0 ? !may_claim(game, kind, segment, why)
                             : !may_stand(game, kind, segment, why))
        return false;
    return !figure->may_stand || figure->may_stand(game, segment, why);
}

static void list_placements(const struct carcassonne *game, int kind, struct move_list *list)
{
    const struct board *board = &game->table.board;
    int first = goes_anywhere(game, kind) ? 0 : board_last(board)->first;

    for (int segment = first; segment < board->segment_count; segment++)
        if (may_place(game, kind, segment, NULL))
            move_list_add(list, move_figure_to(board, MOVE_PLACE_FIGURE, kind, segment));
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
    bool may_add = carcassonne_allows(game, MOVE_PLACE_FIGURE, NULL);

    for (int kind = 0; may_add && kind < table->figure_kind_count; kind++)
        if (table->supply[table->actor][kind] > 0 &&
            !carcassonne_declared.figures[kind]->never_placed)
            list_placements(game, kind, list);
    FOR_EACH_HOOK (expansion, game, list_moves)
        expansion->list_moves(game, list);
    if (carcassonne_allows(game, MOVE_PASS, NULL))
        move_list_add(list, move_pass());
}

static NOINLINE move_t random_claim_or_pass(const struct carcassonne *game, struct dice *dice)
{
    const struct board *board = &game->table.board;
    int segments[MAX_SEGMENTS];
    uint32_t count = 0;

    for (int segment = board_last(board)->first; segment < board->segment_count; segment++)
        if (may_claim(game, FOLLOWER, segment, NULL))
            segments[count++] = segment;

    uint32_t pick = dice_roll(dice, count + 1);
    return pick < count ? move_figure_to(board, MOVE_PLACE_FIGURE, FOLLOWER, segments[pick])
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
