/* A snapshot in the first format, which every later release must open as it is. */
#include <sodium.h>
#include <string.h>

#include "tests/rules/carcassonne/turns.h"

/* Three seats and every expansion, two steps into a walk of the dragon. */
static const char sample[] =
    "0602000206041ee401000402060402060808080a040e02100412041404160618021a061c041e0420022204240426"
    "02280e2a122c062e024404460248024c024e0250025202540256025a025c025e02600262026402660268026c026e"
    "0270027202740278027a027c027e028201028401028601028801028c01029001029201029401029601029801029a"
    "01029c01029e0102a20102a60102c00102c20102c40102c80102ce0102d00102d60102dc0102e60102ec0102ee01"
    "02f80102000012ca0102cc0102d80102da0104de0102e40102ea0102f00102010052fa0106018c020600d0010800"
    "ea010a00dc010c008a020e0086020e01f0011001f0011201e0011401c8011601de030801d4071801380603b00101"
    "043a0003a0071403ca060e02ac021200aa0305025018038004040292051a038a0708028c011a05a0010005de070a"
    "029c0614054e0501a8041400d2060504640a04bc0407013007028205100380070303780e04261600e0020a010816"
    "05c807100410021a120a2204000800123602003e08084c08104e00146604022e0100000000000200020000000802"
    "04040000000002000000000000000000000000000000000002000000520460024cec0102";

START_TEST(a_game_with_every_expansion_opens)
{
    struct test_game *game = lay_out_game(&carcassonne_ruleset, 3, "{" EVERY_EXPANSION "}");
    uint8_t bytes[sizeof sample / 2];
    struct unpacker in = {.bytes = bytes};

    sodium_hex2bin(bytes, sizeof bytes, sample, strlen(sample), NULL, &in.length, NULL);
    ck_assert(carcassonne_ruleset.load(game->state, 1, &in));
    expect_scores(game, "3 2 15");
    expect_turn(game, 0, "dragon");
    expect_moves(game, "move_dragon -4 -1");
    expect_view(game,
                "{'tiles_left': 123, 'bag': {'H': 1, 'V': 9, 'PD14': 2},"
                "'supply': [{'follower': 5}, {'follower': 4}, {'follower': 6, 'builder': 0}],"
                "'goods': [{'wine': 0}, {'wine': 1, 'cloth': 1}, {'wine': 0}],"
                "'king': {'seat': 1, 'tiles': 4}, 'robber_baron': {'seat': 2, 'tiles': 2},"
                "'dragon_walk': [{'x': -2, 'y': -2}, {'x': -2, 'y': -1}, {'x': -3, 'y': -1}]}");

    json_t *view = game_view(game);
    expect_json(json_at(view, "tiles.53"), "{'tile': 'PD26', 'x': 8, 'y': 2, 'rotation': 0}");
    expect_json(json_at(view, "figures.7"), "{'seat': 2, 'figure': 'builder', 'x': 5, 'y': -1}");
    expect_json(json_at(view, "figures.10"), "{'seat': 1, 'quarter': 'market'}");
    expect_json(json_at(view, "figures.12"), "{'figure': 'fairy', 'y': -3, 'spot': 'NNW'}");
}
END_TEST

Suite *test_suite(void)
{
    return SUITE_OF("carcassonne stored", a_game_with_every_expansion_opens);
}
