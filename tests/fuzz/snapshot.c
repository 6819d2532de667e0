/* A stored game: one byte for its ruleset, its set-up, and its state. Whatever loads must be
 * safe to show, to play on and to save. */
#include <stdlib.h>

#include "api/base/json_writer.h"
#include "tests/fuzz/games.h"
#include "tests/fuzz/targets.h"

enum { MOVES_PLAYED_ON = 12, SEED_ROOM = 32 * 1024, MOVES_BETWEEN_SEEDS = 37, MOST_SEEDS = 8 };

static void show(const struct fuzz_game *game)
{
    struct buffer view = {0};
    struct json_writer json;
    struct writer *out = json_writer_start(&json, &view);

    open_object(out, NULL);
    write_string(out, "phase_now",
                 game->ruleset->to_act(game->state) >= 0 ? game->ruleset->phase(game->state)
                                                         : NULL);
    game->ruleset->describe(game->state, ALL_SEATS, out);
    if (game->ruleset->describe_features) {
        open_list(out, "all_features");
        game->ruleset->describe_features(game->state, out);
        close_list(out);
    }
    close_object(out);
    require(game->ruleset->to_act(game->state) < game->setup.seats);
    buffer_free(&view);
}

static bool run(const uint8_t *bytes, size_t length)
{
    if (length == 0)
        return false;

    struct fuzz_game game = {.ruleset = ruleset_at(bytes[0])};
    struct unpacker in = {.bytes = bytes, .length = length, .position = 1};

    if (!setup_load(game.ruleset, game.ruleset->rules_version, &game.setup, &in))
        return false;
    fuzz_game_start(&game);

    bool loaded = game.ruleset->load(game.state, game.ruleset->snapshot_format, &in) && !in.failed;

    if (loaded) {
        show(&game);
        ruleset_settle(game.ruleset, game.state, &game.dice, NULL);
        for (int i = 0; i < MOVES_PLAYED_ON && fuzz_game_step(&game); i++)
            continue;
        game.ruleset->save(game.state, &(struct packer){0});
    }
    free(game.state);
    return loaded;
}

static void take_snapshot(const struct fuzz_game *game, uint8_t number, take_seed *take)
{
    static uint8_t bytes[SEED_ROOM];
    struct packer out = {.bytes = bytes, .room = sizeof bytes, .length = 1};

    bytes[0] = number;
    setup_save(game->ruleset, &game->setup, &out);
    game->ruleset->save(game->state, &out);
    require(out.length <= out.room);
    take(bytes, out.length);
}

static void seeds(take_seed *take)
{
    for (uint8_t i = 0; rulesets[i / 2]; i++) {
        struct fuzz_game game = fuzz_game_of(rulesets[i / 2], i % 2);

        for (int moves = 0; moves < MOST_SEEDS * MOVES_BETWEEN_SEEDS && fuzz_game_step(&game);
             moves++)
            if (moves % MOVES_BETWEEN_SEEDS == 2)
                take_snapshot(&game, i / 2, take);
        take_snapshot(&game, i / 2, take);
        free(game.state);
    }
}

const struct fuzz_target snapshot_target = {"snapshot", run, seeds};
