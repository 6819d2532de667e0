/* The body of a plan, which is set in a game and judged. The first byte picks the game. */
#include <string.h>

#include "api/base/utf8.h"
#include "api/decoding/moves.h"
#include "api/http/http_request.h"
#include "api/play/plans.h"
#include "rules/core/notation.h"
#include "tests/fuzz/games.h"
#include "tests/fuzz/targets.h"

/* NULL for a ruleset that has no plans. */
static struct game *game_for(uint8_t first_byte, struct arena *arena)
{
    const struct ruleset *ruleset = ruleset_at(first_byte);
    struct game *game = fuzz_service_game(ruleset, (struct db_slice){0}, arena);

    return fuzz_seat_ahead(game) == NOBODY ? NULL : game;
}

static bool decode(const char *body, const struct game *game, struct plan *plan)
{
    struct handler_call call = {0};
    struct http_request http = {.call = &call};
    struct request request = {
        .arena = game->arena, .body = body, .body_length = strlen(body), .http = &http};
    struct problem problem;
    bool decoded = decode_plan(&request, game->terms.ruleset, plan, &problem);

    require(decoded || (problem_status(problem.code) / 100 == 4 && problem.detail[0]));
    json_decref(call.json);
    return decoded;
}

/* A plan that has just been accepted holds. */
static bool set(struct game *game, struct plan plan)
{
    enum plan_verdict verdicts[MAX_PLANNED_TURNS];
    struct refusal why = {0};
    int seat = fuzz_seat_ahead(game), faulty_turn;

    if (!plans_set(game, seat, plan, &faulty_turn, &why)) {
        require(why.reason && faulty_turn < plan.count);
        return false;
    }
    plans_judge(game, seat, verdicts);
    for (int i = 0; i < plan.count; i++)
        require(verdicts[i] == PLAN_HOLDS);
    return true;
}

static bool run(const uint8_t *bytes, size_t length)
{
    if (length == 0)
        return false;

    struct arena arena = {0};
    struct game *game = game_for(bytes[0], &arena);
    const char *body = arena_copy(&arena, bytes + 1, length - 1);
    struct plan plan;
    bool accepted = game && utf8_valid_length(body, length - 1) == length - 1 &&
                    decode(body, game, &plan) && set(game, plan);

    arena_free(&arena);
    return accepted;
}

static void take_plan(uint8_t first_byte, struct game *game, take_seed *take)
{
    const struct planned_turn *turn = fuzz_plan(game);
    struct buffer seed = {0};

    buffer_add(&seed, &first_byte, 1);
    buffer_add_string(&seed, "{\"when\": \"legal\", \"turns\": [[");
    for (int i = 0; i < turn->count; i++) {
        char line[MOVE_TEXT_SIZE];
        struct text text = text_in(line, sizeof line);

        move_to_text(game->terms.ruleset, turn->moves[i], true, &text);
        buffer_format(&seed, "%s\"%s\"", i ? ", " : "", line);
    }
    buffer_add_string(&seed, "]]}");
    take(seed.bytes, seed.length);
    buffer_free(&seed);
}

static void seeds(take_seed *take)
{
    for (uint8_t i = 0; rulesets[i]; i++) {
        struct arena arena = {0};
        struct game *game = game_for(i, &arena);

        if (game)
            take_plan(i, game, take);
        arena_free(&arena);
    }
}

const struct fuzz_target plan_target = {"plan", run, seeds};
