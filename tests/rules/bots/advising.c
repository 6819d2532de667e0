#include "tests/rules/bots/advising.h"

#include <math.h>

#include "tests/support/watching.h"

struct advice advice_on(const struct test_game *game, struct thinking thinking)
{
    struct advice advice;

    ck_assert(bot_think(game->ruleset, &game->setup, game->state, &thinking, &advice));
    ck_assert(advice.count >= 1 && advice.count <= ADVISED_MOVES);
    for (int i = 0; i < advice.count; i++) {
        move_t move = advice.moves[i].move;

        ck_assert_msg(game->ruleset->check(game->state, &move, NULL), "%s: an illegal move",
                      game->ruleset->name);
        ck_assert(isfinite(advice.moves[i].worth));
        for (int better = 0; better < i; better++) {
            ck_assert(advice.moves[better].move != advice.moves[i].move);
            ck_assert_float_ge(advice.moves[better].worth, advice.moves[i].worth);
        }
    }
    return advice;
}

const char *move_by(const struct test_game *game, enum bot_level level, int positions)
{
    struct advice advice = advice_on(game, (struct thinking){level, .positions = positions});

    return json_string_value(
        json_held(move_as_json_text(game->ruleset, advice.moves[0].move, true)));
}

bool same_advice(const struct advice *one, const struct advice *other)
{
    bool same = one->count == other->count;

    for (int i = 0; same && i < one->count; i++)
        same = one->moves[i].move == other->moves[i].move &&
               one->moves[i].worth == other->moves[i].worth;
    return same;
}
