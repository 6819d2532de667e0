/* Moves as text, one a line, judged and played in a game. The first byte picks the game. */
#include <stdlib.h>
#include <string.h>

#include "api/base/buffer.h"
#include "rules/core/notation.h"
#include "tests/fuzz/games.h"
#include "tests/fuzz/targets.h"

enum { SEED_MOVES = 60 };

static void require_round_trip(const struct ruleset *ruleset, move_t move)
{
    char written[MOVE_TEXT_SIZE];
    struct text text = text_in(written, sizeof written);
    move_t read;

    require(move_is_well_formed(ruleset, move));
    move_to_text(ruleset, move, true, &text);
    require(move_from_text(ruleset, written, text.length, &read, NULL) && read == move);
}

static bool play_line(struct fuzz_game *game, const char *line, size_t length)
{
    const struct ruleset *ruleset = game->ruleset;
    struct refusal why = {0};
    move_t move;

    if (move_from_text(ruleset, line, length, &move, &why)) {
        require_round_trip(ruleset, move);
        if (ruleset->to_act(game->state) < 0)
            return false;
        if (ruleset->check(game->state, &move, &why)) {
            ruleset->play(game->state, move, NULL);
            ruleset_settle(ruleset, game->state, &game->dice, NULL);
            return true;
        }
    }
    require(why.reason && why.detail[0]);
    return false;
}

static struct fuzz_game game_for(uint8_t first_byte)
{
    return fuzz_game_of(ruleset_at(first_byte / 2), first_byte % 2);
}

static bool run(const uint8_t *bytes, size_t length)
{
    if (length == 0)
        return false;

    struct fuzz_game game = game_for(bytes[0]);
    bool all_played = true;

    for (size_t at = 1; at < length;) {
        const uint8_t *end = memchr(bytes + at, '\n', length - at);
        size_t line_length = end ? (size_t)(end - bytes) - at : length - at;

        all_played = play_line(&game, (const char *)bytes + at, line_length) && all_played;
        at += line_length + 1;
    }
    free(game.state);
    return all_played;
}

static void seeds(take_seed *take)
{
    for (uint8_t first = 0; rulesets[first / 2]; first++) {
        struct fuzz_game game = game_for(first);
        struct dice choices = dice_seeded(first);
        struct buffer seed = {0};

        buffer_add(&seed, &first, 1);
        for (int i = 0; i < SEED_MOVES && game.ruleset->to_act(game.state) >= 0; i++) {
            char line[MOVE_TEXT_SIZE];
            struct text text = text_in(line, sizeof line);

            move_to_text(game.ruleset, ruleset_random_move(game.ruleset, game.state, &choices),
                         true, &text);
            play_line(&game, line, text.length);
            buffer_format(&seed, "%s\n", line);
        }
        take(seed.bytes, seed.length);
        buffer_free(&seed);
        free(game.state);
    }
}

const struct fuzz_target moves_target = {"moves", run, seeds};
