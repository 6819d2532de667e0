/* A ruleset that has had a fix and a new snapshot format, as the only one of this program. In its
 * game, two seats take steps in turn. Under version 1 of its rules a step paid 1, and now it
 * pays 2. Its snapshot format 1 held the steps, and format 2 holds the steps that are left. */

#include "api/audit/audit.h"
#include "api/base/json_writer.h"
#include "api/play/format.h"
#include "api/play/referee.h"
#include "api/play/snapshot.h"
#include "api/views/export.h"
#include "tests/support/suite.h"

enum { STEPS = 6 };

struct walk {
    int pay, steps;
};

static size_t size(const struct setup *setup)
{
    (void)setup;
    return sizeof(struct walk);
}

static void start(void *state, const struct setup *setup)
{
    *(struct walk *)state = (struct walk){.pay = setup->rules_version < 2 ? 1 : 2};
}

static int to_act(const void *state)
{
    const struct walk *walk = state;

    return walk->steps == STEPS ? NOBODY : walk->steps % 2;
}

static const char *phase(const void *state)
{
    (void)state;
    return "step";
}

static bool check(const void *state, move_t *move, struct refusal *why)
{
    (void)state, (void)why;
    *move = 0; /* the only move */
    return true;
}

static void play(void *state, move_t move, struct events *events)
{
    (void)move, (void)events;
    ((struct walk *)state)->steps++;
}

static int score(const void *state, int seat)
{
    const struct walk *walk = state;

    return (walk->steps + 1 - seat) / 2 * walk->pay;
}

static void describe(const void *state, seat_set viewers, struct writer *out)
{
    (void)viewers;
    write_integer(out, "steps", ((const struct walk *)state)->steps);
}

static void save(const void *state, struct packer *out)
{
    pack(out, STEPS - ((const struct walk *)state)->steps);
}

static bool load(void *state, int format, struct unpacker *in)
{
    int number = unpack(in, 0, STEPS);

    ((struct walk *)state)->steps = format == 1 ? number : STEPS - number;
    return !in->failed;
}

static const struct ruleset walk_ruleset = {
    .name = "walk",
    .title = "The Walk",
    .min_seats = 2,
    .max_seats = 2,
    .rules_version = 2,
    .snapshot_format = 2,
    .options = (const struct field[]){{0}},
    .move_types =
        (const struct move_type *const[]){&(const struct move_type){.name = "step"}, NULL},
    .size = size,
    .start = start,
    .to_act = to_act,
    .phase = phase,
    .check = check,
    .play = play,
    .score = score,
    .describe = describe,
    .save = save,
    .load = load,
};

const struct ruleset *const rulesets[] = {&walk_ruleset, NULL};

/* The profile of player 1, who is called "ada", as db/profiles.h reads it. */
static const char ada_profile[] = "\0\0\0\0\0\0\0\1\0\0\0\0\0\0\0\0\0\0ada\0";

static struct game *begin(struct arena *arena, int rules_version, struct db_slice origin)
{
    const struct person ada = {1, .name = "ada"};
    struct terms terms = {&walk_ruleset, .setup = {2, .rules_version = rules_version},
                          .creator = ada, .join_code = "code"};
    struct seat *seats = arena_array(arena, 2, sizeof *seats);

    seats[0] = seats[1] = (struct seat){SEAT_PLAYING, .person = ada};
    ck_assert(setup_resolve(&walk_ruleset, &terms.setup, NULL));

    struct game *game = game_new(arena, "game", &terms, seats, origin);

    ck_assert_ptr_nonnull(game);
    game->time.now = DAY;
    referee_record(game, (struct entry){ENTRY_CREATE, NOBODY, .seats = seats, .origin = origin});
    referee_start_if_full(game);
    return game;
}

static void step(struct game *game)
{
    referee_record(game, (struct entry){ENTRY_MOVE, .seat = game->turn.seat});
}

static struct game *stored_and_loaded(struct game *game)
{
    struct game_row row = {
        .id = game->id,
        .ruleset = "walk",
        .status = game_status_names[game->status],
        .version = game->version,
        .terms = format_terms(game->arena, &game->terms),
        .standing = format_standing(game),
        .snapshot = game_snapshot(game),
        .trail = format_trail(game),
        .profiles = {ada_profile, sizeof ada_profile},
        .time = game->time,
    };
    struct game *loaded;

    ck_assert_int_eq(format_read_game(game->arena, &row, true, &loaded), READ_OK);
    loaded->new_entries = game->new_entries;
    return loaded;
}

static struct game *played_out(struct game *game)
{
    while (game->status == GAME_ACTIVE) {
        step(game);
        game = stored_and_loaded(game);
    }
    return game;
}

static bool export_verifies(const struct game *game)
{
    struct buffer text = {0};
    struct json_writer json;
    struct writer *out = json_writer_start(&json, &text);
    struct problem problem;

    view_export_start(out, game, game->new_entries.items);
    for (size_t i = 0; i < game->new_entries.count; i++)
        view_export_entry(out, game, &game->new_entries.items[i]);
    view_export_end(out, game);

    FILE *file = fmemopen(text.bytes, text.length, "rb");
    bool sound = audit_export(file, &problem);

    (void)fclose(file);
    buffer_free(&text);
    return sound;
}

START_TEST(a_game_keeps_its_rules_through_every_save_and_replays_only_under_them)
{
    struct arena arena = {0};

    for (int version = 1; version <= 2; version++) {
        struct game *game = played_out(begin(&arena, version, (struct db_slice){0}));

        ck_assert_int_eq(game->seats[0].score, version == 1 ? 3 : 6);
        ck_assert(export_verifies(game));
        game->terms.setup.rules_version = 3 - version;
        ck_assert(!export_verifies(game));
    }
    arena_free(&arena);
}
END_TEST

START_TEST(a_new_game_takes_the_present_rules)
{
    struct arena arena = {0};

    ck_assert_int_eq(played_out(begin(&arena, 0, (struct db_slice){0}))->seats[0].score, 6);
    arena_free(&arena);
}
END_TEST

START_TEST(the_format_of_a_snapshot_reaches_the_ruleset)
{
    static const uint8_t two = 4; /* as it is packed */
    struct arena arena = {0};

    for (int format = 1; format <= 2; format++) {
        struct game *game =
            begin(&arena, 1, snapshot_join(&arena, format, (struct db_slice){&two, 1}));

        ck_assert_int_eq(((struct walk *)game->state)->steps, format == 1 ? 2 : 4);
        ck_assert(export_verifies(played_out(game)));
    }
    arena_free(&arena);
}
END_TEST

Suite *test_suite(void)
{
    return SUITE_OF(
        "rules versions", a_game_keeps_its_rules_through_every_save_and_replays_only_under_them,
        a_new_game_takes_the_present_rules, the_format_of_a_snapshot_reaches_the_ruleset);
}
