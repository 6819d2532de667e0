/* The events of Zilch. */
#include "rules/zilch/game.h"

#define SEAT_FIELD                                                                                 \
    {                                                                                              \
        "seat", "The seat whose turn it is.", .kind = FIELD_INTEGER                                \
    }

static const struct event_type inherit_event = {
    "inherit", "A seat starts from the points that the seat before banked.",
    (const struct field[]){SEAT_FIELD,
                           {"points", "The points that it starts from.", .kind = FIELD_INTEGER},
                           {"dice", "The dice left to throw.", FIELD_INTEGER, .shape = FIELD_LIST},
                           {0}}};

static const struct event_type throw_event = {
    "throw", "Dice are thrown.",
    (const struct field[]){SEAT_FIELD,
                           {"dice", "The dice, by number.", FIELD_INTEGER, .shape = FIELD_LIST},
                           {"faces", "What each shows.", FIELD_INTEGER, .shape = FIELD_LIST},
                           {0}}};

static const struct event_type keep_event = {
    "keep", "Dice are set aside.",
    (const struct field[]){SEAT_FIELD,
                           {"dice", "The dice, by number.", FIELD_INTEGER, .shape = FIELD_LIST},
                           {"faces", "What each shows.", FIELD_INTEGER, .shape = FIELD_LIST},
                           {"points", "Their worth.", .kind = FIELD_INTEGER},
                           {"turn_points", "The turn's points with them.", .kind = FIELD_INTEGER},
                           {0}}};

static const struct event_type zilch_event = {
    "zilch", "Nothing in a throw scores, and the turn ends.",
    (const struct field[]){SEAT_FIELD,
                           {"lost", "The turn's points, which are lost.", .kind = FIELD_INTEGER},
                           {"in_a_row", "The seat's zilches in a row.", .kind = FIELD_INTEGER},
                           {0}}};

static const struct event_type score_event = {"score",
                                              "A seat banks, or pays for its third zilch in a row.",
                                              (const struct field[]){SCORE_EVENT_FIELDS, {0}}};

static const struct event_type last_round_event = {
    "last_round", "A seat has reached the target.",
    (const struct field[]){
        SEAT_FIELD, {"turns_left", "The turns still to be played.", .kind = FIELD_INTEGER}, {0}}};

const struct event_type *const zilch_event_types[] = {
    &inherit_event, &throw_event, &keep_event, &zilch_event, &score_event, &last_round_event, NULL};

static struct writer *open_for_seat(const struct zilch *game, const struct event_type *type,
                                    struct events *events)
{
    struct writer *out = event_open(events, type, ALL_SEATS);

    write_integer(out, "seat", game->seat);
    return out;
}

static void write_dice_and_faces(const struct zilch *game, die_set dice, struct writer *out,
                                 struct text *faces)
{
    zilch_write_dice(out, "dice", dice);
    open_list(out, "faces");
    for (int die = 0; die < ZILCH_DICE; die++)
        if (die_in(dice, die))
            write_integer(out, NULL, game->faces[die]);
    close_list(out);
    zilch_add_faces(game, dice, faces);
}

void zilch_tell_inherit(const struct zilch *game, struct events *events)
{
    if (!events)
        return;

    struct writer *out = open_for_seat(game, &inherit_event, events);
    die_set dice = zilch_next_dice(game->aside);

    write_integer(out, "points", game->points);
    zilch_write_dice(out, "dice", dice);
    event_close(events, "Seat %d inherits %d points and %d %s.", game->seat, game->points,
                dice_count(dice), dice_count(dice) == 1 ? "die" : "dice");
}

void zilch_tell_throw(const struct zilch *game, struct events *events)
{
    if (!events)
        return;

    char buffer[EVENT_TEXT_SIZE];
    struct text faces = text_in(buffer, sizeof buffer);
    struct writer *out = open_for_seat(game, &throw_event, events);

    write_dice_and_faces(game, zilch_next_dice(game->aside), out, &faces);
    event_close(events, "Seat %d throws %s.", game->seat, faces.chars);
}

void zilch_tell_keep(const struct zilch *game, die_set kept, int worth, struct events *events)
{
    if (!events)
        return;

    char buffer[EVENT_TEXT_SIZE];
    struct text faces = text_in(buffer, sizeof buffer);
    struct writer *out = open_for_seat(game, &keep_event, events);

    write_dice_and_faces(game, kept, out, &faces);
    write_integer(out, "points", worth);
    write_integer(out, "turn_points", game->points);
    event_close(events, "Seat %d keeps %s for %d, and has %d this turn.", game->seat, faces.chars,
                worth, game->points);
}

void zilch_tell_bank(const struct zilch *game, struct events *events)
{
    if (!events)
        return;

    struct tally tally = {0};

    tally_add(&tally, "inheritance", game->inherited > 0, game->inherited);
    tally_add(&tally, "turn", 1, game->points - game->inherited);
    event_open_score(events, &score_event, game->seat, "bank", &tally);
    event_close(events, "Seat %d banks %d, for a total of %d.", game->seat, game->points,
                game->players[game->seat].score + game->points);
}

void zilch_tell_zilch(const struct zilch *game, struct events *events)
{
    if (!events)
        return;

    struct writer *out = open_for_seat(game, &zilch_event, events);

    write_integer(out, "lost", game->points);
    write_integer(out, "in_a_row", game->players[game->seat].zilches);
    if (game->points)
        event_close(events, "Zilch! Seat %d loses this turn's %d points.", game->seat,
                    game->points);
    else
        event_close(events, "Zilch! Seat %d scores nothing.", game->seat);
}

void zilch_tell_penalty(const struct zilch *game, struct events *events)
{
    if (!events)
        return;

    struct tally tally = {0};

    tally_add(&tally, "third_zilch", 1, -ZILCH_PENALTY);
    event_open_score(events, &score_event, game->seat, "penalty", &tally);
    event_close(events, "Seat %d pays %d for a third zilch in a row.", game->seat, ZILCH_PENALTY);
}

void zilch_tell_last_round(const struct zilch *game, struct events *events)
{
    if (!events)
        return;

    write_integer(open_for_seat(game, &last_round_event, events), "turns_left", game->turns_left);
    event_close(events, "Seat %d has reached %d. %s has one more turn.", game->seat, game->target,
                game->leader_plays_again ? "Everyone" : "Everyone else");
}
