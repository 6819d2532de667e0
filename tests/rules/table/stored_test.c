/* Snapshots in the first format, which every later release must open as they are. */
#include <sodium.h>
#include <string.h>

#include "rules/banoffee/banoffee.h"
#include "rules/high_deck/high_deck.h"
#include "rules/paris/paris.h"
#include "rules/zilch/zilch.h"
#include "tests/support/game.h"
#include "tests/support/suite.h"

static struct test_game *stored(const struct ruleset *ruleset, int seats, const char *options,
                                const char *hex)
{
    struct test_game *game = lay_out_game(ruleset, seats, options);
    uint8_t bytes[256];
    struct unpacker in = {.bytes = bytes};

    ck_assert(sodium_hex2bin(bytes, sizeof bytes, hex, strlen(hex), NULL, &in.length, NULL) == 0);
    ck_assert(ruleset->load(game->state, 1, &in));
    return game;
}

START_TEST(zilch_opens)
{
    struct test_game *game =
        stored(&zilch_ruleset, 3, NULL,
               "000a020014ac0200040a06020202c00c00c801bc0500c801c801ac020000bc05000000ac02009003"
               "000000d00f00ac02900300b00964000000");

    expect_scores(game, "800 350 1000");
    expect_turn(game, 1, "start");
    expect_view(game, "{'round': 6, 'inheritance': {'points': 150, 'dice': [0, 2, 4, 5]}}");
    expect_json(json_at(game_view(game), "sheet.3.points"), "[100, 0, 600]");
}
END_TEST

START_TEST(banoffee_opens)
{
    struct test_game *game = stored(&banoffee_ruleset, 5, NULL, "040600020600020200060006000602");

    expect_turn(game, 3, "choose");
    expect_view(game, "{'spoonfuls_left': 15, 'pie': [0, 1, 3, 3, 3], 'beans': [1, 0, 0, 0, 1]}");
}
END_TEST

START_TEST(paris_opens)
{
    struct test_game *game =
        stored(&paris_ruleset, 2, "{'version': 'full'}",
               "080004185800042a5a00042e4202024a080c101a1c2024364448660e12161e282c4c5462");

    expect_scores(game, "2 4");
    expect_turn(game, 0, "answer");
    expect_view(game, "{'number': 4, 'pack': 26, 'hands': [{'cards': ['2D', '3S', '4H', '4D', "
                      "'5S', '5D', '7C', '9D', '10S', 'KC']}, {'count': 9}]}");
}
END_TEST

START_TEST(high_deck_opens)
{
    struct test_game *game =
        stored(&high_deck_ruleset, 3, NULL,
               "02020200000400000000000000000000000200020200000000000004000000000000000000000200"
               "040000040400000408020206060400000206020000000000000078040000000000000000b406");

    expect_scores(game, "0 0 410");
    expect_moves(game, "play V; play C; play M");
    expect_view(game, "{'deal': 2, 'trick': [{'card': 'K'}, {'card': 'F'}], 'teams': [{'tricks': "
                      "3, 'prizes': ['K']}, {'tricks': 2}]}");
}
END_TEST

Suite *test_suite(void)
{
    return SUITE_OF("stored table games", zilch_opens, banoffee_opens, paris_opens,
                    high_deck_opens);
}
