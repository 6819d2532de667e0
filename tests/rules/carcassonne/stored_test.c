/* A snapshot in each format, which every later release must open as it is. */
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

/* The same position in format 2. */
static const char sample_2[] =
    "0c647261676f6e02000206041e0004000602020408060808040a020e04100412041406160218061a041c041e0220"
    "0422042402260e28122a062c022e044402460248024c024e0250025202540256025a025c025e0260026202640266"
    "0268026c026e0270027202740278027a027c027e028201028401028601028801028c010290010292010294010296"
    "01029801029a01029c01029e0102a20102a60102c00102c20102c40102c80102ce0102d00102d60102dc0102e601"
    "02ec0102ee0102f80102ca0102cc0102d80104da0102de0102e40102ea0102f0010001000052fa0106018c020600"
    "d0010800ea010a00dc010c008a020e0086020e01f0011001f0011201e0011401c8011601de030801d40718013806"
    "03b00101043a0003a0071403ca060e02ac021200aa0305025018038004040292051a038a0708028c011a05a00100"
    "05de070a029c0614054e0501a8041400d2060504640a04bc0407013007028205100380070303780e04261600e002"
    "0a01081605c80710041000021a1202022204000008000402360200003e0802004c0804004e00040466040200062e"
    "010000140000000002000200000008080204040016000002000200020602000010520460024cec0102";

static const char *const samples[] = {NULL, sample, sample_2};

static struct test_game *lay_out(void)
{
    return lay_out_game(&carcassonne_ruleset, 3,
                        "{'expansions': ['river', 'inns_and_cathedrals', 'traders_and_builders',"
                        "'king_and_scout', 'cathars', 'count', 'princess_and_dragon']}");
}

static struct unpacker bytes_of(int format, uint8_t bytes[sizeof sample_2])
{
    struct unpacker in = {.bytes = bytes};

    sodium_hex2bin(bytes, sizeof sample_2, samples[format], strlen(samples[format]), NULL,
                   &in.length, NULL);
    return in;
}

static void expect_sample_opens(int format)
{
    struct test_game *game = lay_out();
    uint8_t bytes[sizeof sample_2];
    struct unpacker in = bytes_of(format, bytes);

    ck_assert(carcassonne_ruleset.load(game->state, format, &in) && in.position == in.length);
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

START_TEST(a_game_with_seven_expansions_opens_in_each_format)
{
    enum { FORMATS = sizeof samples / sizeof *samples - 1 };

    ck_assert_int_eq(carcassonne_ruleset.snapshot_format, FORMATS);
    for (int format = 1; format <= FORMATS; format++)
        expect_sample_opens(format);
}
END_TEST

START_TEST(a_damaged_snapshot_of_release_1_is_refused_or_can_be_played)
{
    struct test_game *game = lay_out();
    uint8_t bytes[sizeof sample_2];
    size_t length = bytes_of(1, bytes).length, refused = 0;

    for (size_t at = 0; at <= length; at++) {
        struct unpacker in = bytes_of(1, bytes);

        bytes[at] = at < length ? (uint8_t)(bytes[at] + 2) : 0;
        in.length += at == length;
        carcassonne_ruleset.start(game->state, &game->setup);
        if (!carcassonne_ruleset.load(game->state, 1, &in)) {
            refused++;
            continue;
        }
        ck_assert_msg(at < length, "a snapshot with a byte too many loads");
        settle_game(game);
        play_randomly(game, 20);
    }
    ck_assert_uint_gt(refused, length / 4);
}
END_TEST

Suite *test_suite(void)
{
    return SUITE_OF("carcassonne stored", a_game_with_seven_expansions_opens_in_each_format,
                    a_damaged_snapshot_of_release_1_is_refused_or_can_be_played);
}
