#include "rules/hunters_and_gatherers/figures.h"

#include "rules/hunters_and_gatherers/waters.h"
#include "rules/tiles/claiming.h"
#include "rules/tiles/recalling.h"

static bool refuse_held(const struct table *table, const struct figure *holder, const char *what,
                        struct refusal *why)
{
    return refuse(why, "feature_occupied", "Seat %d's %s on %s already holds that %s.",
                  holder->seat, hunters_figure_name(holder->kind),
                  segment_phrase(&table->board, holder->segment).chars, what);
}

static bool may_post_follower(const struct table *table, int segment, struct refusal *why)
{
    const struct terrain *terrain = segment_terrain(&table->board, segment);
    int feature = feature_of(&table->board, segment);

    if (terrain == &hunters_lake)
        return refuse(why, "follower_on_lake",
                      "No follower goes on a lake. Put it on a river, or put a hut there.");
    if (terrain != &hunters_river || !feature_is_manned(&table->board, feature))
        return check_unmanned(table, segment, why);
    for (int i = 0; i < table->figure_count; i++) {
        const struct figure *figure = &table_figures(table)[i];

        if (figure->kind == FOLLOWER && figure_feature(table, figure) == feature)
            return refuse_held(table, figure, "river", why);
    }
    return true;
}

static bool may_build_hut(const struct table *table, int segment, struct refusal *why)
{
    const struct board *board = &table->board;
    struct river_system system;

    if (!is_water(segment_terrain(board, segment)))
        return refuse(why, "hut_needs_water", "A hut goes on a river or a lake, not on %s.",
                      segment_phrase(board, segment).chars);
    /* A river that enters a lake is listed as that lake. */
    if (lake_entered(board, segment) >= 0)
        return false;
    system_explore(&system, board, segment);
    for (int i = 0; i < table->figure_count; i++) {
        const struct figure *figure = &table_figures(table)[i];

        if (figure->kind == HUT && system_holds(&system, board, figure->segment))
            return refuse_held(table, figure, "river system", why);
    }
    return true;
}

static bool may_claim(const struct table *table, int kind, int segment, struct refusal *why)
{
    return kind == HUT ? may_build_hut(table, segment, why)
                       : may_post_follower(table, segment, why);
}

static bool check_place_figure(const struct table *table, move_t *move, struct refusal *why)
{
    const struct board *board = &table->board;
    int segment;

    if (move_field(*move, 0) == HUT && check_segment(board, move, 1, &segment, NULL) &&
        lake_entered(board, segment) >= 0)
        *move = move_figure_to(board, MOVE_PLACE_FIGURE, HUT, lake_entered(board, segment));
    return check_claim(table, may_claim, move, why);
}

const struct move_rule hunters_place_figure_rule =
    PLACE_FIGURE_RULE(hunters_figure_name, check_place_figure);

/* A special tile comes with its figure. */
static bool begin_figure(struct table *table, struct events *events)
{
    (void)events;
    return board_last(&table->board)->kind < FIRST_SPECIAL;
}

static void list_figures(const struct table *table, struct move_list *list)
{
    list_claims(table, may_claim, list);
    move_list_add(list, move_pass());
}

const struct step hunters_figure_step = {
    STEP_FIGURE,
    "figure",
    begin_figure,
    .list = list_figures,
    .move_types = 1 << MOVE_PLACE_FIGURE | 1 << MOVE_PASS,
};

static bool may_leave(const struct table *table, int segment, struct refusal *why)
{
    return segment_tile(&table->board, segment)->kind < FIRST_SPECIAL ||
           refuse(why, "follower_bound",
                  "That follower mans a special tile for the rest of the game. Choose another.");
}

void hunters_list_recalls(const struct table *table, struct move_list *list)
{
    list_recalls(table, MOVE_RECALL, may_leave, list);
    move_list_add(list, move_pass());
}

static bool begin_recall(struct table *table, struct events *events)
{
    return new_segment_with(&table->board, SHAMAN) >= 0 && table_has_choice(table, events);
}

const struct step hunters_recall_step = {
    STEP_RECALL,
    "recall",
    begin_recall,
    .list = hunters_list_recalls,
    .move_types = 1 << MOVE_RECALL | 1 << MOVE_PASS,
};

static bool check_recall_move(const struct table *table, move_t *move, struct refusal *why)
{
    return check_recall(table, may_leave, move, why);
}

static void play_recall(struct table *table, move_t move, struct events *events)
{
    figure_return(table, move_follower(table, move), "shaman", events);
    hunters_of(table)->scouting.recalled |= table->step->number == STEP_SHAMAN;
    table_go_on(table, events);
}

static void label_recall(const struct table *table, move_t move, struct text *text)
{
    label_follower(table, move, "Call home", text);
}

const struct move_rule hunters_recall_rule = {
    {"recall",
     "The shaman calls one of your followers home, unscored.",
     {X_FIELD, Y_FIELD, SPOT_FIELD}},
    check_recall_move,
    play_recall,
    label_recall,
};
