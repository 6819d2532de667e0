/* What each face of the die does, and the events that tell of it. */
#include "rules/banoffee/game.h"

enum face { FEED_ANYONE = 1, FEED_LEFT, EAT_AND_SKIP, EAT_BEANS, FEED_RIGHT_BLIND, EAT };

static const struct event_type throw_event = {
    "throw", "The die is thrown.",
    (const struct field[]){
        {"seat", "The seat with the dish.", .kind = FIELD_INTEGER},
        {"face", "What the die shows.", FIELD_INTEGER, .min = 1, .max = BANOFFEE_FACES},
        {0}}};

static const struct event_type score_event = {
    "score", "A seat eats a spoonful of pie.",
    (const struct field[]){SCORE_EVENT_FIELDS,
                           {"fed_by", "The seat that holds the spoon, if another does.",
                            FIELD_INTEGER, .nullable = true},
                           {"guided_by", "The seat that guides a feeder whose eyes are shut.",
                            FIELD_INTEGER, .nullable = true},
                           {0}}};

static const struct field seat_alone[] = {{"seat", "That seat.", .kind = FIELD_INTEGER}, {0}};

static const struct event_type beans_event = {
    "beans", "A seat eats a spoonful of cold baked beans.", seat_alone};
static const struct event_type miss_event = {"miss", "A seat misses its turn.", seat_alone};
static const struct event_type first_round_event = {
    "first_round_over", "The dish has been round once, and comes to a seat.", seat_alone};

const struct event_type *const banoffee_event_types[] = {
    &throw_event, &score_event, &beans_event, &miss_event, &first_round_event, NULL};

int banoffee_to_act(const void *state)
{
    const struct banoffee *game = state;

    if (!game->left)
        return NOBODY;
    return game->phase == BANOFFEE_THROWING ? CHANCE : game->dish;
}

size_t banoffee_moves(const void *state, move_t *out, size_t room)
{
    const struct banoffee *game = state;
    struct move_list list = {.moves = out, .room = room};

    if (game->left && game->phase == BANOFFEE_ROLLING)
        move_list_add(&list, BANOFFEE_ROLL);
    if (game->left && game->phase == BANOFFEE_CHOOSING)
        for (int seat = 0; seat < game->seats; seat++)
            if (seat != game->dish)
                move_list_add(&list, move_make(BANOFFEE_FEED, seat, 0, 0, 0));
    return list.count;
}

bool banoffee_check(const void *state, move_t *move, struct refusal *why)
{
    const struct banoffee *game = state;
    int fed = move_field(*move, 0);

    if (game->phase == BANOFFEE_ROLLING)
        return move_type_of(*move) == BANOFFEE_ROLL ||
               refuse(why, "wrong_phase", "Only a 1 lets you choose whom to feed. Roll first.");
    if (move_type_of(*move) != BANOFFEE_FEED)
        return refuse(why, "wrong_phase", "You rolled a 1. Choose another seat to feed.");
    if (fed >= game->seats)
        return refuse_field(why, "seat", "no_such_seat", "The seats are 0 to %d, not %d.",
                            game->seats - 1, fed);
    return fed != game->dish ||
           refuse_field(why, "seat", "cannot_feed_self", "Feed any seat but your own.");
}

static void tell_of_seat(struct events *events, const struct event_type *type, int seat,
                         const char *action)
{
    if (!events)
        return;
    write_integer(event_open(events, type, ALL_SEATS), "seat", seat);
    event_close(events, "Seat %d %s.", seat, action);
}

static void tell_of_pie(const struct banoffee *game, int eater, int guide, struct events *events)
{
    struct tally tally = {0};

    tally_add(&tally, "spoonful", 1, 1);

    struct writer *out = event_open_score(events, &score_event, eater, "pie", &tally);
    write_seat(out, "fed_by", eater == game->dish ? NOBODY : game->dish);
    write_seat(out, "guided_by", guide);

    const char *spoonful = game->left ? "a spoonful" : "the last spoonful";
    if (eater == game->dish)
        event_close(events, "Seat %d eats %s of pie.", eater, spoonful);
    else if (guide == NOBODY)
        event_close(events, "Seat %d feeds seat %d %s of pie.", game->dish, eater, spoonful);
    else
        event_close(events, "Seat %d, eyes shut and guided by seat %d, feeds seat %d %s of pie.",
                    game->dish, guide, eater, spoonful);
}

static void serve(struct banoffee *game, int eater, int guide, struct events *events)
{
    game->left--;
    game->pie[eater]++;
    if (events)
        tell_of_pie(game, eater, guide, events);
}

static int seat_from_dish(const struct banoffee *game, int places_left)
{
    return (game->dish + game->seats + places_left) % game->seats;
}

static void pass_dish(struct banoffee *game, bool skipping, struct events *events)
{
    int next = seat_from_dish(game, skipping ? 2 : 1);

    game->phase = BANOFFEE_ROLLING;
    if (!game->left)
        return;
    if (skipping)
        tell_of_seat(events, &miss_event, seat_from_dish(game, 1), "misses its turn");
    if (game->first_round && next < game->dish) {
        game->first_round = false;
        tell_of_seat(events, &first_round_event, next,
                     "takes the dish, and the first round is over");
    }
    game->dish = next;
}

void banoffee_play(void *state, move_t move, struct events *events)
{
    struct banoffee *game = state;

    if (move_type_of(move) == BANOFFEE_ROLL) {
        game->phase = BANOFFEE_THROWING;
        return;
    }
    serve(game, move_field(move, 0), NOBODY, events);
    pass_dish(game, false, events);
}

static void tell_of_throw(const struct banoffee *game, bool idle, struct events *events)
{
    struct writer *out = event_open(events, &throw_event, ALL_SEATS);

    write_integer(out, "seat", game->dish);
    write_integer(out, "face", game->face);
    event_close(events, "Seat %d throws a %d%s.", game->dish, game->face,
                idle ? ", which does nothing in the first round" : "");
}

static void obey_die(struct banoffee *game, struct events *events)
{
    switch ((enum face)game->face) {
    case FEED_ANYONE:
        game->phase = BANOFFEE_CHOOSING;
        return;
    case FEED_LEFT:
        serve(game, seat_from_dish(game, 1), NOBODY, events);
        break;
    case EAT_BEANS:
        game->beans[game->dish]++;
        tell_of_seat(events, &beans_event, game->dish, "eats a spoonful of cold baked beans");
        break;
    case FEED_RIGHT_BLIND:
        serve(game, seat_from_dish(game, -1), seat_from_dish(game, -2), events);
        break;
    case EAT_AND_SKIP:
    case EAT:
        serve(game, game->dish, NOBODY, events);
        break;
    }
    pass_dish(game, game->face == EAT_AND_SKIP, events);
}

void banoffee_chance(void *state, struct dice *dice, struct events *events)
{
    struct banoffee *game = state;

    game->roller = game->dish;
    game->face = 1 + (int)dice_roll(dice, BANOFFEE_FACES);

    bool idle = game->first_round && (game->face == FEED_LEFT || game->face == FEED_RIGHT_BLIND);
    if (events)
        tell_of_throw(game, idle, events);
    if (idle)
        pass_dish(game, false, events);
    else
        obey_die(game, events);
}
