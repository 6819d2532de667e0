#include "tests/fuzz/games.h"

#include "api/base/arena.h"
#include "tests/fuzz/targets.h"

const struct ruleset *ruleset_at(size_t number)
{
    size_t count = 1;

    while (rulesets[count])
        count++;
    return rulesets[number % count];
}

void fuzz_game_start(struct fuzz_game *game)
{
    game->state = must_alloc(game->ruleset->size(&game->setup));
    game->dice = dice_seeded(1);
    game->ruleset->start(game->state, &game->setup);
}

static void fill_sets(const struct field *options, struct setup *setup)
{
    for (size_t i = 0; options && options[i].name; i++) {
        if (options[i].shape != FIELD_SET)
            continue;
        for (int choice = 0; field_choice(&options[i], choice); choice++)
            setup->options[i] =
                (struct option_value){true, setup->options[i].value | 1 << choice, NULL};
    }
}

struct fuzz_game fuzz_game_of(const struct ruleset *ruleset, bool lavish)
{
    struct fuzz_game game = {.ruleset = ruleset, .setup.seats = ruleset->min_seats};

    if (lavish) {
        game.setup.seats = ruleset->max_seats;
        fill_sets(ruleset->options, &game.setup);
    }
    require(setup_resolve(ruleset, &game.setup, NULL));
    fuzz_game_start(&game);
    ruleset_settle(ruleset, game.state, &game.dice, NULL);
    return game;
}

bool fuzz_game_step(struct fuzz_game *game)
{
    const struct ruleset *ruleset = game->ruleset;

    if (ruleset->to_act(game->state) < 0)
        return false;
    ruleset->play(game->state, ruleset_random_move(ruleset, game->state, &game->dice), NULL);
    ruleset_settle(ruleset, game->state, &game->dice, NULL);
    return true;
}
