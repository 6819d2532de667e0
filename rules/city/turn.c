#include "rules/city/turn.h"

#include "rules/city/building.h"
#include "rules/city/chain.h"
#include "rules/city/guards.h"
#include "rules/city/scoring.h"
#include "rules/city/towers.h"
#include "rules/tiles/claiming.h"
#include "rules/tiles/decks.h"

enum ending { ENDS_MEET, LAST_WALL, LAST_TILE };

static const struct choice endings[] = {
    [ENDS_MEET] = {"ends_meet", "The ends of the wall are within five walls of each other."},
    [LAST_WALL] = {"last_wall", "The last wall is built."},
    [LAST_TILE] = {"last_tile", "The last tile is played."},
    {0},
};

const struct event_type close_ring_event = {
    "close_ring",
    "The game ends, and every outer edge that is still open gets a wall.",
    (const struct field[]){{"cause", "What ended the game.", FIELD_CHOICE, .choices = endings},
                           {"walls", "How many walls that takes.", .kind = FIELD_INTEGER},
                           {0}},
};

static bool may_claim(const struct table *table, int kind, int segment, struct refusal *why)
{
    const struct board *board = &table->board;

    if (kind != FOLLOWER || !check_unmanned(table, segment, why))
        return false;
    return !feature_is_complete(board, feature_of(board, segment)) ||
           refuse(why, "feature_complete", "The new tile finishes %s, so no follower may go on it.",
                  segment_phrase(board, segment).chars);
}

static bool check_figure(const struct table *table, move_t *move, struct refusal *why)
{
    return check_claim(table, may_claim, move, why);
}

static void list_figures(const struct table *table, struct move_list *list)
{
    list_claims(table, may_claim, list);
    move_list_add(list, move_pass());
}

static const char *figure_name(int kind)
{
    return kind == FOLLOWER ? "follower" : NULL;
}

const struct move_rule city_place_figure_rule = PLACE_FIGURE_RULE(figure_name, check_figure);

/* Goes on into a round of walls, or past it. */
static bool score(struct table *table, struct events *events)
{
    const struct city *game = city_of(table);

    if (!city_score_finished(table, events) || city_round_size(table) == 0 ||
        chain_is_done(&game->chain)) {
        table_go_to(table, STEP_NEXT_TURN, events);
        return true;
    }
    if (events)
        city_tell_round(game, events);
    return false;
}

static bool next_turn(struct table *table, struct events *events)
{
    return !chain_is_done(&city_of(table)->chain) && table_next_turn(table, events);
}

static void tell_ending(const struct city *game, struct events *events)
{
    enum ending ending = chain_ends_meet(&game->chain) ? ENDS_MEET
                         : chain_is_done(&game->chain) ? LAST_WALL
                                                       : LAST_TILE;
    struct writer *out = event_open(events, &close_ring_event, ALL_SEATS);

    write_string(out, "cause", endings[ending].name);
    write_integer(out, "walls", chain_open_stretch(game).count);
    event_close(events, "%s The ring is closed.", endings[ending].about);
}

static bool end(struct table *table, struct events *events)
{
    if (events)
        tell_ending(city_of(table), events);
    table_end(table, events);
    chain_close_ring(city_of(table));
    return true;
}

void city_add_steps(struct box *box)
{
    static const struct step steps[] = {
        {STEP_DRAW, "draw", .chance = table_draw_main},
        {STEP_FIGURE, "figure", .list = list_figures,
         .move_types = 1 << MOVE_PLACE_FIGURE | 1 << MOVE_PASS},
        {STEP_SCORE, "scoring", .begin = score},
        {STEP_NEXT_TURN, "next_turn", .begin = next_turn},
        {STEP_END, "end", .begin = end},
    };

    BOX_ADD_STEPS(box, steps);
    box_add_step(box, &gate_step);
    box_add_step(box, &wall_step);
    box_add_step(box, &guard_step);
    box_add_step(box, &next_piece_step);
    box_add_step(box, &tower_step);
}
