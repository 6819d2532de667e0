#include "api/engine/call.h"

enum { MOST_FIELDS = 16, EXACT_BITS = 53 /* that any reader of JSON keeps of a number */ };

static bool read_parts(struct engine_call *call, json_t *list)
{
    for (size_t i = 0; i < json_array_size(list); i++) {
        int part = 0;
        const struct input item = {.choice = &part, .choices = position_parts};

        if (!input_item(list, "/include", i, &item, &call->problem))
            return false;
        call->parts |= 1U << part;
    }
    return true;
}

bool call_read_viewer(struct engine_call *call, int seats)
{
    const char *word = json_string_value(call->viewer);
    int64_t seat;

    if (!call->viewer || json_is_null(call->viewer) || (word && same_name(word, "all")))
        call->viewers = ALL_SEATS;
    else if (word && same_name(word, "watcher"))
        call->viewers = NO_SEATS;
    else if (input_whole_number(call->viewer, &seat) && seat >= 0 && seat < seats)
        call->viewers = seat_only((int)seat);
    else
        return fail_at(&call->problem, PROBLEM_INVALID_FIELD, "/viewer",
                       "viewer must be a seat from 0 to %d, \"watcher\" or \"all\".", seats - 1);
    return true;
}

bool call_read(struct engine_call *call, unsigned takes, const struct input *own)
{
    json_t *ignored, *include = NULL;
    int64_t number = 0;
    struct input fields[MOST_FIELDS] = {{"command", .any = &ignored}, {"id", .any = &ignored}};
    struct input *next = &fields[2];

    if (takes & TAKES_GAME)
        *next++ = (struct input){"game", .integer = &number, .required = true, .min = 1,
                                 .max = INT64_MAX};
    if (takes & TAKES_VIEW) {
        *next++ = (struct input){"viewer", .any = &call->viewer};
        *next++ = (struct input){"include", .list = &include};
    }
    if (takes & TAKES_SEED)
        *next++ = (struct input){"seed", .integer = &call->seed, .max = INT64_MAX,
                                 .presence = &call->seed_presence};
    while (own && own->name)
        *next++ = *own++;
    if (!input_object(call->request, "", fields, &call->problem) || !read_parts(call, include))
        return false;
    if (!(takes & TAKES_GAME))
        return true;
    call->game = held_games_find(&call->engine->held, number, &call->problem);
    return call->game && call_read_viewer(call, call->game->setup.seats);
}

static int64_t new_seed(struct engine *engine)
{
    uint64_t high = dice_word(&engine->seeds);

    return (int64_t)((high << 32 | dice_word(&engine->seeds)) >> (64 - EXACT_BITS));
}

int64_t call_seed(struct engine_call *call)
{
    return call->seed_presence == INPUT_GIVEN ? call->seed : new_seed(call->engine);
}

struct events *call_events(struct engine_call *call)
{
    return call->parts & POSITION_EVENTS ? &call->recorder.events : NULL;
}

bool call_answer_position(struct engine_call *call, const struct held_game *game)
{
    const struct position_view view = {
        .ruleset = game->ruleset,
        .setup = &game->setup,
        .state = game->state,
        .viewers = call->viewers,
        .parts = call->parts,
        .events = {call->recorder.all.bytes, call->recorder.all.length},
        .seed = (uint64_t)call_seed(call),
    };

    write_integer(call->out, "game", game->number);
    position_write(call->out, &view, &call->arena);
    return true;
}
