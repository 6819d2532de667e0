#include "api/decoding/tournament.h"

#include <string.h>

#include "api/decoding/clock.h"
#include "api/decoding/options.h"
#include "api/decoding/proposal.h"
#include "api/play/creation.h"

/* The players have agreed by joining, and one who stays away must not hold up the round. */
static bool read_clock(json_t *json, enum presence sent, struct clock_terms *clock,
                       struct problem *problem)
{
    if (sent == INPUT_NULL)
        return fail_at(problem, PROBLEM_INVALID_FIELD, "/clock",
                       "A tournament's games need a clock, so that nobody can stall a round.");
    if (!json)
        *clock = creation_usual_clock();
    else if (!decode_clock(json, "/clock", clock, problem))
        return false;
    clock->ready = false;
    return true;
}

static bool read_terms(json_t *game, enum visibility usual, struct arena *arena,
                       struct terms *terms, struct problem *problem)
{
    const char *ruleset = NULL;
    json_t *options = NULL, *clock = NULL;
    enum presence clock_sent;
    int visibility = (int)usual;
    const struct input fields[] = {
        {"ruleset", .text = &ruleset, .required = true},
        {"options", .object = &options},
        {"clock", .object = &clock, .presence = &clock_sent},
        {"rated", .boolean = &terms->rated},
        {"hints", .boolean = &terms->hints},
        {"name", .text = &terms->name, .max = MAX_GAME_NAME_LENGTH},
        {"visibility", .choice = &visibility, .choices = visibility_names},
        {"shuffle_seats", .boolean = &terms->shuffle_seats},
        {0},
    };

    *terms = (struct terms){.setup.seats = 2};
    if (json_object_get(game, "seats"))
        return fail_at(problem, PROBLEM_UNKNOWN_FIELD, "/seats",
                       "The pairings fill the seats of a tournament's games. Leave seats out.");
    if (!input_object(game, "", fields, problem))
        return false;
    terms->name = arena_string(arena, terms->name);
    terms->visibility = (enum visibility)visibility;
    terms->shuffle_seats = false; /* the pairing says who starts */
    return decode_ruleset(ruleset, terms, problem) &&
           read_clock(clock, clock_sent, &terms->clock, problem) &&
           (!options ||
            decode_options(options, "/options", terms->ruleset, &terms->setup, arena, problem));
}

static bool resolves(struct terms terms, struct problem *problem)
{
    if (creation_resolve_terms(&terms, problem))
        return true;
    if (strcmp(problem->pointer, "/seats") == 0)
        fail_at(problem, PROBLEM_INVALID_FIELD, "/ruleset",
                "A tournament has two seats a table, and this game cannot be played so.");
    return false;
}

bool decode_tournament_game(json_t *game, enum visibility usual, struct arena *arena,
                            struct terms *terms, struct problem *problem)
{
    if (read_terms(game, usual, arena, terms, problem) && resolves(*terms, problem))
        return true;

    const char *inner = arena_string(arena, problem->pointer);
    struct text pointer = text_in(problem->pointer, sizeof problem->pointer);

    text_add(&pointer, "/game%s", inner);
    return false;
}
