#include "rules/castle/turn.h"

#include "rules/castle/scoring.h"
#include "rules/castle/track.h"
#include "rules/tiles/claiming.h"
#include "rules/tiles/decks.h"
#include "rules/tiles/scoring.h"

static void draw(struct table *table, struct dice *dice, struct events *events)
{
    if (table->board.tile_count == table->opening_count)
        track_deal(castle_of(table), dice);
    track_begin_turn(castle_of(table));
    table_draw_main(table, dice, events);
}

/* This needs no dice. As a step of luck, it is where a preview stops and what no undo passes. */
static void turn_over(struct table *table, struct dice *dice, struct events *events)
{
    (void)dice;
    track_turn_over(castle_of(table), events);
    table_go_to(table, STEP_SCORE, events);
}

static const char *figure_name(int kind)
{
    return kind == FOLLOWER ? "follower" : NULL;
}

static bool may_claim(const struct table *table, int kind, int segment, struct refusal *why)
{
    return kind == FOLLOWER && check_unmanned(table, segment, why);
}

static void list_figures(const struct table *table, struct move_list *list)
{
    list_claims(table, may_claim, list);
    move_list_add(list, move_pass());
}

static bool check_figure(const struct table *table, move_t *move, struct refusal *why)
{
    return check_claim(table, may_claim, move, why);
}

const struct move_rule castle_place_figure_rule = PLACE_FIGURE_RULE(figure_name, check_figure);

static void list_second_turn(const struct table *table, struct move_list *list)
{
    if (table_mover_gets_tile(table, ALL_PILES) &&
        track_may_use(castle_of(table), SECOND_TURN, NULL))
        move_list_add(list, move_make(MOVE_SECOND_TURN, 0, 0, 0, 0));
    move_list_add(list, move_pass());
}

static bool check_second_turn(const struct table *table, move_t *move, struct refusal *why)
{
    (void)move;
    return track_may_use(castle_of(table), SECOND_TURN, why);
}

static void play_second_turn(struct table *table, move_t move, struct events *events)
{
    (void)move;
    track_use(castle_of(table), SECOND_TURN, events);
    table_go_to(table, STEP_DEAL, events);
}

static void label_second_turn(const struct table *table, move_t move, struct text *text)
{
    (void)table;
    (void)move;
    text_add(text, "Use the wall tile, and take a second turn.");
}

const struct move_rule second_turn_rule = {
    {"second_turn", "Uses a wall tile to take another turn.", {{0}}},
    check_second_turn,
    play_second_turn,
    label_second_turn,
};

void castle_add_steps(struct box *box)
{
    static const struct step steps[] = {
        {STEP_DRAW, "draw", .chance = draw},
        {STEP_FIGURE, "figure", .list = list_figures,
         .move_types = 1 << MOVE_PLACE_FIGURE | 1 << MOVE_PASS},
        {STEP_SECOND_TURN, "second_turn", .begin = table_has_choice, .list = list_second_turn,
         .move_types = 1 << MOVE_SECOND_TURN | 1 << MOVE_PASS},
        {STEP_NEXT_TURN, "next_turn", .begin = table_next_turn},
        {STEP_END, "end", .begin = table_end},
        {STEP_TURN_OVER, "turn_over", .chance = turn_over},
    };

    BOX_ADD_STEPS(box, steps);
    box_add_step(box, &castle_score_step);
}
