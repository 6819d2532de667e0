/* Followers go home when their feature is scored, so what is finished and manned is still due. */
#include "rules/castle/scoring.h"

#include "rules/castle/track.h"
#include "rules/castle/worth.h"
#include "rules/tiles/spots.h"

const struct event_type castle_tie_event = {
    "tie",
    "A finished feature pays nobody, as both seats have as many followers on it.",
    (const struct field[]){X_FIELD, Y_FIELD, SPOT_FIELD, SEGMENT_FIELD, {0}},
};

const struct event_type move_keep_event = {
    "move_keep",
    "A seat scored its largest house so far, and its keep stands there now.",
    (const struct field[]){{"seat", "Whose keep it is.", .kind = FIELD_INTEGER},
                           {"size", "The house's tiles.", .kind = FIELD_INTEGER},
                           X_FIELD,
                           Y_FIELD,
                           SPOT_FIELD,
                           SEGMENT_FIELD,
                           {0}},
};

void castle_move_keep(struct castle *game, int seat, int segment, struct events *events)
{
    const struct board *board = &game->table.board;
    struct feature_summary house;

    feature_summarize(board, feature_of(board, segment), &house);
    game->keeps[seat] = (struct keep){segment, house.tiles};
    game->table.supply[seat][KEEP] = 0;
    if (!events)
        return;

    struct writer *out = event_open(events, &move_keep_event, ALL_SEATS);
    write_integer(out, "seat", seat);
    write_integer(out, "size", house.tiles);
    segment_describe(board, segment, out);
    event_close(events, "Seat %d's keep moves to %s, of %d tile%s.", seat,
                segment_phrase(board, segment).chars, house.tiles, plural(house.tiles));
}

static enum wall_tile_kind doubler_of(const struct holding *holding)
{
    return holding->summary.terrain == &castle_tower ? DOUBLE_TOWER : DOUBLE_HOUSE;
}

/* Pays a feature's owner, and says whether that won a wall tile. */
static bool pay(struct castle *game, const struct holding *holding, bool doubled,
                struct events *events)
{
    const struct feature_summary *summary = &holding->summary;
    struct scoreboard scoreboard = table_scoreboard(&game->table, events);
    struct payment payment;

    payment_start(&payment, summary->terrain->name, summary, &holding->holders);
    castle_price(&game->table, summary, &payment.tally);
    scoreboard_pay(&scoreboard, seat_only(holding->owner), &payment);
    if (doubled) {
        track_use(game, doubler_of(holding), events);
        payment.source = "wall_tile";
        scoreboard_pay(&scoreboard, seat_only(holding->owner), &payment);
    }
    feature_return_figures(&game->table, summary->feature, ALL_FIGURE_KINDS, events);
    if (summary->terrain == &castle_house && summary->tiles > game->keeps[holding->owner].size)
        castle_move_keep(game, holding->owner, holding->segment, events);
    return track_land(game, holding->owner);
}

static bool may_score(const struct table *table, const struct holdings *due,
                      const struct holding *holding, struct refusal *why)
{
    for (int i = 0; i < due->count && holding->owner != table->mover; i++)
        if (due->items[i].owner == table->mover)
            return refuse(why, "own_features_first",
                          "The mover's own features come first. Score %s.",
                          segment_phrase(&table->board, due->items[i].segment).chars);
    return true;
}

static bool may_double(const struct table *table, const struct holding *holding,
                       struct refusal *why)
{
    if (holding->owner != table->mover)
        return refuse(why, "not_your_feature", "A wall tile doubles only its holder's points.");
    if (holding->summary.terrain == &castle_path)
        return refuse(why, "cannot_double", "No wall tile doubles a path. Use score.");
    return track_may_use(castle_of(table), doubler_of(holding), why);
}

static void list_scorings(const struct table *table, struct move_list *list)
{
    struct holdings due;

    castle_find_holdings(table, true, &due);
    for (const struct holding *holding = due.items; holding < due.items + due.count; holding++) {
        if (holding->owner == NOBODY || !may_score(table, &due, holding, NULL))
            continue;
        move_list_add(list, move_at_segment(&table->board, MOVE_SCORE, holding->segment));
        if (may_double(table, holding, NULL))
            move_list_add(list,
                          move_at_segment(&table->board, MOVE_SCORE_DOUBLE, holding->segment));
    }
}

static const struct holding *find_due(const struct table *table, int segment, struct holdings *due)
{
    castle_find_holdings(table, true, due);
    for (const struct holding *holding = due->items; holding < due->items + due->count; holding++)
        if (holding->summary.feature == feature_of(&table->board, segment) &&
            holding->owner != NOBODY)
            return holding;
    return NULL;
}

static bool check_scoring(const struct table *table, move_t *move, struct refusal *why)
{
    struct holdings due;
    int segment;

    if (!check_segment(&table->board, move, 0, &segment, why))
        return false;

    const struct holding *holding = find_due(table, segment, &due);
    if (!holding)
        return refuse(why, "nothing_to_score",
                      "Nothing is due for %s. Choose a manned feature that the tile finished.",
                      segment_phrase(&table->board, segment).chars);
    *move = move_at_segment(&table->board, move_type_of(*move), holding->segment);
    return may_score(table, &due, holding, why) &&
           (move_type_of(*move) == MOVE_SCORE || may_double(table, holding, why));
}

static bool score_by_move(struct table *table, move_t move, struct events *events)
{
    struct holdings due;

    return pay(castle_of(table), find_due(table, move_segment(&table->board, move, 0), &due),
               move_type_of(move) == MOVE_SCORE_DOUBLE, events);
}

static void play_scoring(struct table *table, move_t move, struct events *events)
{
    table_go_to(table, score_by_move(table, move, events) ? STEP_TURN_OVER : STEP_SCORE, events);
}

static void label_scoring(const struct table *table, move_t move, struct text *text)
{
    struct holdings due;
    const struct holding *holding = find_due(table, move_segment(&table->board, move, 0), &due);
    bool doubled = move_type_of(move) == MOVE_SCORE_DOUBLE;

    text_add(text, "Score %s%s: %d for seat %d.",
             segment_phrase(&table->board, holding->segment).chars, doubled ? ", doubled" : "",
             castle_worth(table, &holding->summary) * (doubled ? 2 : 1), holding->owner);
}

const struct move_rule castle_score_rule = {
    {"score", "Scores this finished feature next.", {X_FIELD, Y_FIELD, SPOT_FIELD}},
    check_scoring,
    play_scoring,
    label_scoring,
};

const struct move_rule castle_score_double_rule = {
    {"score_double",
     "Scores this tower or house next, doubled by a wall tile.",
     {X_FIELD, Y_FIELD, SPOT_FIELD}},
    check_scoring,
    play_scoring,
    label_scoring,
};

/* Clears the finished features that pay nobody, and says whether any other is due. */
static bool clear_ties(struct table *table, struct events *events)
{
    struct holdings due;
    bool any_pays = false;

    castle_find_holdings(table, true, &due);
    for (const struct holding *holding = due.items; holding < due.items + due.count; holding++) {
        if (holding->owner != NOBODY) {
            any_pays = true;
            continue;
        }
        if (events) {
            segment_describe(&table->board, holding->segment,
                             event_open(events, &castle_tie_event, ALL_SEATS));
            event_close(events, "Neither seat has the majority on %s, so nobody scores.",
                        segment_phrase(&table->board, holding->segment).chars);
        }
        feature_return_figures(table, holding->summary.feature, ALL_FIGURE_KINDS, events);
    }
    return any_pays;
}

/* Scores for as long as the mover has no choice. */
static bool begin_scoring(struct table *table, struct events *events)
{
    while (clear_ties(table, events)) {
        move_t only;

        if (table_moves(table, &only, 1) > 1)
            return true;
        if (score_by_move(table, only, events)) {
            table_go_to(table, STEP_TURN_OVER, events);
            return true;
        }
    }
    return false;
}

const struct step castle_score_step = {
    STEP_SCORE,
    "score",
    .begin = begin_scoring,
    .list = list_scorings,
    .move_types = 1 << MOVE_SCORE | 1 << MOVE_SCORE_DOUBLE,
};
