/* The Abbot: gardens, and a follower who may be called home for his points. */
#include "rules/carcassonne/estimate.h"
#include "rules/carcassonne/turn.h"

/* Stored games hold these numbers. */
enum { ID = 7, ABBOT = 4, MOVE_RECALL = 10 };

DEFINE_TERRAIN(garden, .closing = CLOSES_SURROUNDED);

/* Each of this expansion's tiles is another tile with a garden added. */
static const struct {
    const char *id, *replaces;
} gardens[] = {
    {"GA01", "E"},    {"GA02", "H"},    {"GA03", "I"},    {"GA04", "M"},    {"GA05", "N"},
    {"GA06", "R"},    {"GA07", "U"},    {"GA08", "V"},    {"GA09", "RI10"}, {"GA10", "IC03"},
    {"GA11", "IC15"}, {"GA12", "TB08"}, {"GA13", "TB11"}, {"GA14", "KS02"}, {"GA15", "PD04"},
    {"GA16", "PD20"}, {"GA17", "TO02"}, {"GA18", "TO04"}, {"GA19", "AM10"}, {"GA20", "RV08"},
};

enum { TILE_COUNT = sizeof gardens / sizeof *gardens };

/* make_tiles() fills these in as the program starts. */
static struct tile tiles[TILE_COUNT];
static int replaced_kinds[TILE_COUNT];

static void make_tiles(void)
{
    for (int i = 0; i < TILE_COUNT; i++) {
        replaced_kinds[i] = tile_number(carcassonne_declared.tile_sets, gardens[i].replaces);

        const struct tile *plain = tile_numbered(carcassonne_declared.tile_sets, replaced_kinds[i]);
        tiles[i] = *plain;
        tiles[i].id = gardens[i].id;
        tiles[i].count = 1;
        tiles[i].segments[0] = (struct segment){&terrain_garden, .spots = spot_only(SPOT_C)};
        for (int segment = 0; segment < tile_segment_count(plain); segment++)
            tiles[i].segments[1 + segment] = plain->segments[segment];
    }
}

static bool check_deck_tile(const struct setup *setup, const struct tile *tile, struct refusal *why)
{
    int replaced = replaced_kinds[tile - tiles];

    return carcassonne_check_deck_tile(setup, replaced, NULL) ||
           refuse_field(why, "deck", "tile_not_in_game",
                        "%s takes the place of %s, which is not in this game. Add that tile's "
                        "expansion, or take it out of the deck.",
                        tile->id, carcassonne_tile_id(replaced));
}

/* A garden replaces one copy of its tile in each set, and is drawn and laid as that tile is. */
static void adjust_box(const struct setup *setup, int first, struct box *box)
{
    (void)setup;
    for (int i = 0; i < TILE_COUNT; i++) {
        int replaced = replaced_kinds[i];
        int sets = box->kinds[replaced].copies /
                   tile_numbered(carcassonne_declared.tile_sets, replaced)->count;

        box->kinds[first + i] = box->kinds[replaced];
        box->kinds[first + i].copies = sets;
        box->kinds[replaced].copies -= sets;
    }
}

static bool abbot_stands_on(const struct terrain *terrain)
{
    return terrain == &carcassonne_cloister || terrain == &terrain_garden;
}

static bool may_stand(const struct carcassonne *game, int kind, int segment, struct refusal *why)
{
    return kind == ABBOT || segment_terrain(&game->table.board, segment) != &terrain_garden ||
           refuse(why, "garden_needs_abbot", "Only an abbot may stand in a garden.");
}

/* Recalling */

static bool may_recall(const struct table *table, const struct figure *figure, struct refusal *why)
{
    if (figure->kind != ABBOT)
        return refuse(why, "not_an_abbot", "Only an abbot can be recalled.");
    return !feature_is_complete(&table->board, figure_feature(table, figure)) ||
           refuse(why, "feature_complete",
                  "The new tile has completed this %s, so the abbot stays to be scored.",
                  segment_terrain(&table->board, figure->segment)->name);
}

static void list_moves(const struct carcassonne *game, struct move_list *list)
{
    const struct table *table = &game->table;

    for (int i = 0; table->supply[table->actor][ABBOT] == 0 && i < table->figure_count; i++) {
        const struct figure *figure = &table_figures(table)[i];

        if (figure->kind == ABBOT && figure->seat == table->actor &&
            may_recall(table, figure, NULL) && carcassonne_allows(game, MOVE_RECALL, NULL))
            move_list_add(list, move_at_figure(MOVE_RECALL, figure));
    }
}

static bool check_recall_move(const struct table *table, move_t *move, struct refusal *why)
{
    int index;

    return check_follower(table, move, seat_only(table->actor), &index, why) &&
           may_recall(table, &table_figures(table)[index], why);
}

static void play_recall(struct table *table, move_t move, struct events *events)
{
    struct scoreboard scoreboard = table_scoreboard(table, events);
    int index = move_follower(table, move);
    struct feature_summary summary;
    struct payment payment;

    feature_summarize(&table->board, figure_feature(table, &table_figures(table)[index]), &summary);
    payment_start(&payment, "abbot", &summary, NULL);
    carcassonne_price(carcassonne_of(table), &summary, &payment.tally);
    scoreboard_pay(&scoreboard, seat_only(table->actor), &payment);
    figure_return(table, index, "recalled", events);
    table_go_on(table, events);
}

static void label_recall(const struct table *table, move_t move, struct text *text)
{
    label_follower(table, move, "Recall", text);
}

static const struct move_rule recall_rule = {
    {"recall",
     "Takes your abbot home from an unfinished cloister or garden, for 1 and 1 a neighbour.",
     {X_FIELD, Y_FIELD, SPOT_FIELD}},
    check_recall_move,
    play_recall,
    label_recall,
};

/* What an abbot in the supply may earn, with many turns to go. */
#define ABBOT_IN_HAND 4.5F

static void estimate(const struct carcassonne *game, float turns, float *scores)
{
    for (int seat = 0; seat < game->table.seats; seat++)
        if (game->table.supply[seat][ABBOT] > 0)
            scores[seat] += use_left(turns) * ABBOT_IN_HAND;
}

static const struct expansion_figure figures[] = {
    {ABBOT, "abbot", "With the Abbot.", .count = 1, .strength = 1, .stands_on = abbot_stands_on},
    {0},
};

static const struct expansion_move moves[] = {
    {MOVE_RECALL, &recall_rule, .in_figure_phase = true},
    {0},
};

const struct expansion abbot_expansion = {
    ID,
    "The Abbot: gardens, and a follower for them and for cloisters who may leave early.",
    {"abbot", tiles, TILE_COUNT},
    .figures = figures,
    .moves = moves,
    .make_tiles = make_tiles,
    .check_deck_tile = check_deck_tile,
    .adjust_box = adjust_box,
    .may_stand = may_stand,
    .list_moves = list_moves,
    .estimate = estimate,
};
