#include "api/engine/commands.h"

#include <string.h>

#include "api/base/base64.h"
#include "api/base/cores.h"
#include "api/decoding/moves.h"
#include "api/decoding/options.h"
#include "api/decoding/proposal.h"
#include "api/play/snapshot.h"
#include "api/views/ruleset.h"
#include "rules/bots/bot.h"

static bool list_rulesets(struct engine_call *call)
{
    if (!call_read(call, 0, NULL))
        return false;
    open_list(call->out, "rulesets");
    for (const struct ruleset *const *ruleset = rulesets; *ruleset; ruleset++)
        view_ruleset(call->out, *ruleset, true);
    close_list(call->out);
    return true;
}

static bool read_ruleset(struct engine_call *call, const char *name, const struct ruleset **ruleset)
{
    struct terms terms = {0};
    bool found = decode_ruleset(name, &terms, &call->problem);

    *ruleset = terms.ruleset;
    return found;
}

static bool list_tiles(struct engine_call *call)
{
    const char *name = NULL;
    const struct ruleset *ruleset;
    const struct input fields[] = {{"ruleset", .text = &name, .required = true}, {0}};

    if (!call_read(call, 0, fields) || !read_ruleset(call, name, &ruleset))
        return false;
    open_list(call->out, "tiles");
    for (const struct tile_set *const *set = ruleset->tile_sets; set && *set; set++)
        for (int i = 0; i < (*set)->count; i++)
            view_tile(call->out, *set, &(*set)->tiles[i]);
    close_list(call->out);
    return true;
}

static bool settle_and_answer(struct engine_call *call, struct held_game *game)
{
    if (!game->stops_at_chance)
        ruleset_settle(game->ruleset, game->state, &game->dice, call_events(call));
    return call_answer_position(call, game);
}

static bool read_setup(struct engine_call *call, const struct ruleset *ruleset, json_t *options,
                       struct setup *setup)
{
    struct refusal why;

    if (options &&
        !decode_options(options, "/options", ruleset, setup, &call->arena, &call->problem))
        return false;
    if (setup_resolve(ruleset, setup, &why))
        return call_read_viewer(call, setup->seats);
    return fail_refused(&call->problem, PROBLEM_INVALID_FIELD, why.field ? "/options" : "/seats",
                        &why);
}

static bool load_snapshot(struct engine_call *call, const struct ruleset *ruleset, void *state,
                          const char *text)
{
    size_t length = strcspn(text, "=") * 3 / 4;
    void *bytes = arena_alloc(&call->arena, length + 1);

    if (length && base64_read(text, bytes, length) &&
        snapshot_load(ruleset, state, (struct db_slice){bytes, length}))
        return true;
    return fail_at(&call->problem, PROBLEM_INVALID_FIELD, "/snapshot",
                   "The snapshot is no position of %s with these seats and options.",
                   ruleset->title);
}

static bool start(struct engine_call *call)
{
    const char *name = NULL, *snapshot = NULL;
    const struct ruleset *ruleset;
    int64_t seats = 0;
    json_t *options = NULL;
    bool stops = false;
    const struct input fields[] = {
        {"ruleset", .text = &name, .required = true},
        {"seats", .integer = &seats, .min = 1, .max = MAX_SEATS},
        {"options", .object = &options},
        {"snapshot", .text = &snapshot},
        {"stop_at_chance", .boolean = &stops},
        {0},
    };

    if (!call_read(call, TAKES_VIEW | TAKES_SEED, fields) || !read_ruleset(call, name, &ruleset))
        return false;

    struct setup setup = {.seats = seats ? (int)seats : ruleset->min_seats};

    if (!read_setup(call, ruleset, options, &setup))
        return false;

    void *state = arena_alloc(&call->arena, ruleset->size(&setup));

    ruleset->start(state, &setup);
    if (snapshot && !load_snapshot(call, ruleset, state, snapshot))
        return false;

    struct held_game *game =
        held_games_add(&call->engine->held, ruleset, &setup, state, &call->problem);
    int64_t seed = call_seed(call);

    if (!game)
        return false;
    game->dice = dice_seeded((uint64_t)seed);
    game->stops_at_chance = stops;
    write_integer(call->out, "seed", seed);
    return settle_and_answer(call, game);
}

static bool copy(struct engine_call *call)
{
    enum presence presence = INPUT_ABSENT;
    bool stops = false;
    const struct input fields[] = {{"stop_at_chance", .boolean = &stops, .presence = &presence},
                                   {0}};

    if (!call_read(call, TAKES_GAME | TAKES_VIEW | TAKES_SEED, fields))
        return false;

    const struct held_game *source = call->game;
    struct held_game *game = held_games_add(&call->engine->held, source->ruleset, &source->setup,
                                            source->state, &call->problem);

    if (!game)
        return false;

    /* The luck to come is hidden from every viewer, like the others' hands. */
    bool same_luck = call->viewers == ALL_SEATS && call->seed_presence != INPUT_GIVEN;
    uint64_t seed = (uint64_t)call_seed(call);

    game->dice = same_luck ? source->dice : dice_seeded(seed);
    game->stops_at_chance = presence == INPUT_GIVEN ? stops : source->stops_at_chance;
    position_redeal(game->ruleset, game->state, call->viewers, seed);
    return settle_and_answer(call, game);
}

static bool drop(struct engine_call *call)
{
    if (!call_read(call, TAKES_GAME, NULL))
        return false;
    write_integer(call->out, "dropped", call->game->number);
    held_games_drop(&call->engine->held, call->game);
    return true;
}

static bool show(struct engine_call *call, unsigned parts)
{
    call->parts = parts;
    return call_read(call, TAKES_GAME | TAKES_VIEW | TAKES_SEED, NULL) &&
           call_answer_position(call, call->game);
}

static bool view(struct engine_call *call)
{
    return show(call, POSITION_STATE);
}

static bool list_moves(struct engine_call *call)
{
    return show(call, POSITION_LABELS);
}

/* Refuses unless what is due is a step of luck or, without `chance`, a seat's move. */
static bool check_due(struct engine_call *call, bool chance)
{
    int actor = call->game->ruleset->to_act(call->game->state);

    if (actor == NOBODY)
        return fail(&call->problem, PROBLEM_GAME_NOT_ACTIVE, "The game is over.");
    if (chance == (actor == CHANCE))
        return true;
    if (chance)
        return fail(&call->problem, PROBLEM_NOT_YOUR_TURN,
                    "Seat %d is to move. Only a game with stop_at_chance waits for chance.", actor);
    return fail(&call->problem, PROBLEM_NOT_YOUR_TURN,
                "A step of luck is due. Send the command \"chance\" first.");
}

static bool play(struct engine_call *call)
{
    json_t *sent = NULL;
    const struct input fields[] = {{"move", .any = &sent, .required = true}, {0}};

    if (!call_read(call, TAKES_GAME | TAKES_VIEW, fields) || !check_due(call, false))
        return false;

    struct held_game *game = call->game;
    move_t move;

    if (!decode_legal_move(sent, "/move", game->ruleset, game->state, &move, &call->arena,
                           &call->problem))
        return false;
    game->ruleset->play(game->state, move, call_events(call));
    return settle_and_answer(call, game);
}

static bool take_chance(struct engine_call *call)
{
    if (!call_read(call, TAKES_GAME | TAKES_VIEW | TAKES_SEED, NULL) || !check_due(call, true))
        return false;

    struct held_game *game = call->game;

    if (call->seed_presence == INPUT_GIVEN)
        game->dice = dice_seeded((uint64_t)call->seed);
    game->ruleset->chance(game->state, &game->dice, call_events(call));
    return call_answer_position(call, game);
}

static bool read_thinking(struct engine_call *call, struct thinking *thinking)
{
    static const struct field levels = {"level", .kind = FIELD_CHOICE, .choices = bot_levels};
    const struct engine *engine = call->engine;
    json_t *name = NULL;
    struct option_value level = {0};
    int64_t think_ms = 0, positions = 0;
    const struct input fields[] = {
        {"level", .any = &name, .required = true},
        {"think_ms", .integer = &think_ms, .min = 1, .max = engine->most_think_ms},
        {"positions", .integer = &positions, .min = 1, .max = engine->most_positions},
        {0},
    };

    if (!call_read(call, TAKES_GAME | TAKES_SEED, fields) ||
        !decode_field(name, "/level", &levels, &level, &call->arena, &call->problem))
        return false;
    if (!think_ms && !positions)
        think_ms = engine->most_think_ms < BOT_THINK_MS ? engine->most_think_ms : BOT_THINK_MS;
    *thinking = (struct thinking){
        .level = (enum bot_level)level.value,
        .seed = (uint64_t)call_seed(call),
        .budget_ms = (int)think_ms,
        .microseconds = think_ms ? cores_thread_microseconds : NULL,
        .positions = positions,
    };
    return true;
}

static bool ask_bot(struct engine_call *call)
{
    struct thinking thinking;
    struct advice advice;

    if (!read_thinking(call, &thinking) || !check_due(call, false))
        return false;

    const struct held_game *game = call->game;
    struct writer *out = call->out;

    if (!bot_think(game->ruleset, &game->setup, game->state, &thinking, &advice))
        out_of_memory();
    write_integer(out, "game", game->number);
    open_list(out, "advice");
    for (int i = 0; i < advice.count; i++) {
        open_object(out, NULL);
        open_object(out, "move");
        position_write_move(out, game->ruleset, game->state, advice.moves[i].move);
        close_object(out);
        write_real(out, "worth", advice.moves[i].worth);
        close_object(out);
    }
    close_list(out);
    return true;
}

const struct engine_command engine_commands[] = {
    {"play", play},
    {"start", start},
    {"moves", list_moves},
    {"chance", take_chance},
    {"copy", copy},
    {"view", view},
    {"drop", drop},
    {"rulesets", list_rulesets},
    {"bot", ask_bot},
    {"tiles", list_tiles},
    {0},
};
