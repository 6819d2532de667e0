#include "api/decoding/proposal.h"

#include <string.h>

#include "api/base/utf8.h"
#include "api/decoding/clock.h"
#include "api/decoding/options.h"

enum { LISTING_SIZE = 200 };

/* What a new game and a fork both take. */
struct choices {
    json_t *seats, *clock;
    enum presence clock_presence, shuffle_presence;
    int visibility;
};

#define CHOICE_FIELDS(choices, terms, seats_required)                                              \
    {"seats", .list = &(choices).seats, .required = (seats_required)},                             \
        {"name", .text = &(terms)->name, .max = MAX_GAME_NAME_LENGTH},                             \
        {"visibility", .choice = &(choices).visibility, .choices = visibility_names},              \
        {"clock", .object = &(choices).clock, .presence = &(choices).clock_presence},              \
        {"rated", .boolean = &(terms)->rated},                                                     \
        {"shuffle_seats", .boolean = &(terms)->shuffle_seats,                                      \
         .presence = &(choices).shuffle_presence},                                                 \
    {                                                                                              \
        "hints", .boolean = &(terms)->hints                                                        \
    }

static const char *after_prefix(const char *text, const char *prefix)
{
    return strncasecmp(text, prefix, strlen(prefix)) == 0 ? text + strlen(prefix) : NULL;
}

static bool read_bot(const char *level, const char *pointer, struct seat *seat,
                     struct problem *problem)
{
    static const struct field levels = {"A bot's level", .kind = FIELD_CHOICE,
                                        .choices = bot_levels};
    struct refusal why;
    int32_t value;

    if (!field_from_name(&levels, level, &value, &why))
        return fail_at(problem, PROBLEM_INVALID_FIELD, pointer, "%s", why.detail);
    *seat = (struct seat){SEAT_PLAYING, .is_bot = true, .level = (enum bot_level)value};
    return true;
}

static const char *trimmed(struct arena *arena, const char *text)
{
    size_t length;
    const char *start = utf8_trim(text, &length);

    return arena_copy(arena, start, length);
}

static bool read_seat(const struct request *request, const char *text, const char *pointer,
                      struct seat *seat, struct problem *problem)
{
    const char *invitee = after_prefix(text, "player:"), *level = after_prefix(text, "bot:");

    if (level)
        return read_bot(level, pointer, seat, problem);
    if (invitee)
        *seat = (struct seat){SEAT_INVITED, .person.name = trimmed(request->arena, invitee)};
    else if (same_name(text, "me"))
        *seat = (struct seat){SEAT_PLAYING, .person = {.id = request->caller.player}};
    else if (same_name(text, "open"))
        *seat = (struct seat){.status = SEAT_OPEN};
    else
        return fail_at(problem, PROBLEM_INVALID_FIELD, pointer,
                       "A seat is \"me\", \"open\", \"player:NAME\" or \"bot:LEVEL\", and not "
                       "\"%.40s\".",
                       text);
    return true;
}

/* The ruleset refuses a wrong count, with its own range. */
static bool read_seats(const struct request *request, json_t *seats, struct proposal *proposal,
                       struct problem *problem)
{
    proposal->terms.setup.seats = (int)json_array_size(seats);
    for (size_t i = 0; i < json_array_size(seats) && i < MAX_SEATS; i++) {
        const char *text = NULL;

        if (!input_item(seats, "/seats", i, &(struct input){.text = &text}, problem) ||
            !read_seat(request, text, arena_format(request->arena, "/seats/%zu", i),
                       &proposal->seats[i], problem))
            return false;
    }
    return true;
}

static bool read_choices(const struct request *request, const struct choices *choices,
                         struct proposal *proposal, struct problem *problem)
{
    bool has_clock = choices->clock_presence != INPUT_ABSENT;

    proposal->terms.visibility = (enum visibility)choices->visibility;
    proposal->clock_chosen |= has_clock;
    return (!choices->seats || read_seats(request, choices->seats, proposal, problem)) &&
           (!has_clock || decode_clock(choices->clock, "/clock", &proposal->terms.clock, problem));
}

bool decode_ruleset(const char *name, struct terms *terms, struct problem *problem)
{
    char known[LISTING_SIZE];
    struct text text = text_in(known, sizeof known);
    struct nearest nearest = {.typed = name};

    terms->ruleset = ruleset_find(name);
    if (terms->ruleset)
        return true;
    for (size_t i = 0; rulesets[i]; i++) {
        nearest_offer(&nearest, rulesets[i]->name);
        text_add(&text, "%s%s", i ? ", " : "", rulesets[i]->name);
    }
    return fail_at(problem, PROBLEM_INVALID_FIELD, "/ruleset",
                   "There is no ruleset \"%.40s\". Did you mean \"%s\"? The rulesets are: %s.",
                   name, nearest.name, known);
}

bool decode_new_game(struct request *request, struct proposal *proposal, struct problem *problem)
{
    struct terms *terms = &proposal->terms;
    struct choices choices = {.visibility = UNLISTED};
    const char *ruleset = NULL;
    json_t *options = NULL;
    const struct input fields[] = {
        {"ruleset", .text = &ruleset, .required = true},
        CHOICE_FIELDS(choices, terms, true),
        {"options", .object = &options},
        {0},
    };

    *proposal = (struct proposal){0};
    return input_body(request, fields, problem) && decode_ruleset(ruleset, terms, problem) &&
           read_choices(request, &choices, proposal, problem) &&
           (!options || decode_options(options, "/options", terms->ruleset, &terms->setup,
                                       request->arena, problem));
}

bool decode_fork(struct request *request, struct proposal *proposal, int64_t *at,
                 struct problem *problem)
{
    struct terms *terms = &proposal->terms;
    struct choices choices = {.visibility = (int)terms->visibility};
    const struct input fields[] = {
        {"at", .integer = at, .max = INT32_MAX},
        {"same_luck", .boolean = &proposal->same_luck},
        CHOICE_FIELDS(choices, terms, false),
        {0},
    };

    *at = -1;
    if (!input_body(request, fields, problem))
        return false;
    if (proposal->same_luck && *at < 0)
        *at = 0;
    proposal->shuffle_chosen = choices.shuffle_presence == INPUT_GIVEN;
    return read_choices(request, &choices, proposal, problem);
}

bool decode_holder(struct request *request, struct seat *holder, struct problem *problem)
{
    const char *text = NULL;
    const struct input fields[] = {{"holder", .text = &text, .required = true}, {0}};

    return input_body(request, fields, problem) &&
           read_seat(request, text, "/holder", holder, problem);
}

bool decode_seek(struct request *request, struct proposal *proposal, json_t **range,
                 struct problem *problem)
{
    struct terms *terms = &proposal->terms;
    struct choices choices = {0};
    const char *ruleset = NULL;
    json_t *options = NULL;
    const struct input fields[] = {
        {"ruleset", .text = &ruleset, .required = true},
        {"options", .object = &options},
        {"clock", .object = &choices.clock, .presence = &choices.clock_presence},
        {"rated", .boolean = &terms->rated},
        {"range", .object = range},
        {0},
    };

    *proposal = (struct proposal){0};
    return input_body(request, fields, problem) && decode_ruleset(ruleset, terms, problem) &&
           read_choices(request, &choices, proposal, problem) &&
           (!options || decode_options(options, "/options", terms->ruleset, &terms->setup,
                                       request->arena, problem));
}
