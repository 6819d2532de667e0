/* Lines for `bastide engine`. Each gets one line of JSON, and a refused one changes no game. */
#include <string.h>

#include "api/engine/engine.h"
#include "rules/core/notation.h"
#include "tests/fuzz/games.h"
#include "tests/fuzz/targets.h"

enum { MOST_LINES = 64, SEED_MOVES = 12 };

static void add_games(const struct engine *engine, struct buffer *bytes)
{
    buffer_add(bytes, &engine->held.count, sizeof engine->held.count);
    for (size_t i = 0; i < engine->held.count; i++)
        buffer_add(bytes, engine->held.games[i], engine->held.games[i]->size);
}

static bool answer(struct engine *engine, const char *line, size_t length)
{
    struct buffer out = {0}, before = {0}, after = {0};

    add_games(engine, &before);

    bool done = engine_answer(engine, line, length, &out);

    add_games(engine, &after);
    require(memchr(out.bytes, '\n', out.length) == out.bytes + out.length - 1);
    require_json(out.bytes, out.length);
    require(done || (before.length == after.length &&
                     memcmp(before.bytes, after.bytes, after.length) == 0));
    buffer_free(&out);
    buffer_free(&before);
    buffer_free(&after);
    return done;
}

/* Small limits keep a run short, and let the fuzzer reach them. */
static struct engine small_engine(void)
{
    struct engine engine = engine_open(1);

    engine.held.most_games = 4;
    engine.held.most_bytes = 1 << 20;
    engine.most_think_ms = 2;
    engine.most_positions = 200;
    return engine;
}

static bool run(const uint8_t *bytes, size_t length)
{
    struct engine engine = small_engine();
    bool all_done = true;

    for (size_t at = 0, lines = 0; at < length && lines < MOST_LINES; lines++) {
        const uint8_t *end = memchr(bytes + at, '\n', length - at);
        size_t line_length = end ? (size_t)(end - bytes) - at : length - at;

        all_done = answer(&engine, (const char *)bytes + at, line_length) && all_done;
        at += line_length + 1;
    }
    engine_close(&engine);
    return all_done;
}

/* Adds a line to a seed, and lets the engine answer it so that the next line can be a legal one. */
static void add_line(struct engine *engine, struct buffer *seed, const char *line)
{
    answer(engine, line, strlen(line));
    buffer_format(seed, "%s\n", line);
}

static const char *next_step(const struct held_game *game, struct dice *choices,
                             struct arena *arena)
{
    char line[MOVE_TEXT_SIZE];
    struct text text = text_in(line, sizeof line);

    if (game->ruleset->to_act(game->state) == CHANCE)
        return "{\"command\":\"chance\",\"game\":1,\"include\":[\"events\",\"board\",\"state\"]}";
    move_to_text(game->ruleset, ruleset_random_move(game->ruleset, game->state, choices), true,
                 &text);
    return arena_format(arena, "{\"command\":\"play\",\"game\":1,\"move\":\"%s\"}", line);
}

static void take_game(const struct ruleset *ruleset, take_seed *take)
{
    static const char *const last_lines[] = {
        "{\"command\":\"copy\",\"game\":1,\"viewer\":0,\"stop_at_chance\":false,\"id\":\"a\"}",
        "{\"command\":\"view\",\"game\":1,\"viewer\":1,\"include\":[\"features\",\"saved\"]}",
        "{\"command\":\"moves\",\"game\":2,\"id\":7}",
        "{\"command\":\"bot\",\"game\":2,\"level\":\"strong\",\"positions\":20}",
        "{\"command\":\"drop\",\"game\":1}",
    };
    struct engine engine = small_engine();
    struct dice choices = dice_seeded(1);
    struct arena arena = {0};
    struct buffer seed = {0};

    add_line(&engine, &seed,
             arena_format(&arena,
                          "{\"command\":\"start\",\"ruleset\":\"%s\",\"seats\":%d,\"options\":{},"
                          "\"seed\":1,\"stop_at_chance\":true}",
                          ruleset->name, ruleset->min_seats));
    for (int i = 0; i < SEED_MOVES; i++)
        add_line(&engine, &seed, next_step(engine.held.games[0], &choices, &arena));
    for (size_t i = 0; i < sizeof last_lines / sizeof *last_lines; i++)
        add_line(&engine, &seed, last_lines[i]);
    take(seed.bytes, seed.length);
    buffer_free(&seed);
    arena_free(&arena);
    engine_close(&engine);
}

static void seeds(take_seed *take)
{
    static const char others[] =
        "{\"command\":\"rulesets\"}\n"
        "{\"command\":\"tiles\",\"ruleset\":\"castle\"}\n"
        "{\"command\":\"start\",\"ruleset\":\"carcassonne\",\"options\":{\"deck\":[\"U\",\"V\"],"
        "\"hand\":1,\"expansions\":[\"count\"]},\"snapshot\":null}\n";

    take(others, sizeof others - 1);
    for (const struct ruleset *const *ruleset = rulesets; *ruleset; ruleset++)
        take_game(*ruleset, take);
}

const struct fuzz_target engine_target = {"engine", run, seeds};
