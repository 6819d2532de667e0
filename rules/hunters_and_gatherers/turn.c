#include "rules/hunters_and_gatherers/turn.h"

#include "rules/hunters_and_gatherers/figures.h"
#include "rules/hunters_and_gatherers/meadows.h"
#include "rules/hunters_and_gatherers/scoring.h"
#include "rules/hunters_and_gatherers/scout.h"
#include "rules/hunters_and_gatherers/waters.h"

const struct event_type bonus_event = {
    "bonus",
    "A seat completed a forest with a menhir, and plays a bonus tile.",
    (const struct field[]){{"seat", "Who earned it.", .kind = FIELD_INTEGER}, {0}},
};

static bool is_bonus_tile(int kind)
{
    return kind >= FIRST_BONUS && kind < FIRST_SPECIAL;
}

int hunters_turn_tiles(const struct table *table)
{
    if (table->step->number <= STEP_TILE)
        return is_bonus_tile(table->drawn);
    return 1 + is_bonus_tile(board_last(&table->board)->kind);
}

void hunters_tile_laid(struct table *table, struct events *events)
{
    int kind = board_last(&table->board)->kind;

    if (is_bonus_tile(kind)) {
        launch_logboat(table, events);
        spring_hunting_trap(table, events);
    } else if (kind >= FIRST_SPECIAL) {
        scout_man_tile(hunters_of(table), events);
    }
}

static bool completed_a_menhir(const struct board *board)
{
    for (int i = 0; i < board->completed_count; i++)
        FOR_EACH_SEGMENT (segment, board, board->completed[i])
            if (marks_on(board, segment, MENHIR))
                return true;
    return false;
}

static bool begin_bonus(struct table *table, struct events *events)
{
    if (is_bonus_tile(board_last(&table->board)->kind) || !completed_a_menhir(&table->board) ||
        bag_count(&table->bag, 1 << PILE_BONUS) == 0)
        return false;
    if (events) {
        write_integer(event_open(events, &bonus_event, ALL_SEATS), "seat", table->mover);
        event_close(events, "Seat %d completed a forest with a menhir, and earns a bonus tile.",
                    table->mover);
    }
    return true;
}

static void draw_bonus(struct table *table, struct dice *dice, struct events *events)
{
    if (table_draw(table, 1 << PILE_BONUS, dice, events))
        table_stop_at(table, STEP_TILE);
    else
        table_go_to(table, STEP_NEXT_TURN, events);
}

void hunters_add_steps(struct box *box)
{
    static const struct step steps[] = {
        {STEP_DRAW, "draw", .chance = table_draw_main},
        {STEP_SCORING, "scoring", .begin = hunters_score_completed},
        {STEP_BONUS, "bonus", .begin = begin_bonus, .chance = draw_bonus},
        {STEP_NEXT_TURN, "next_turn", .begin = table_next_turn},
        {STEP_END, "end", .begin = table_end},
    };

    BOX_ADD_STEPS(box, steps);
    box_add_step(box, &hunters_recall_step);
    box_add_step(box, &hunters_figure_step);
}
