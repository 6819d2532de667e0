/* A game's row and log in the stored formats. One byte picks the ruleset, and each part follows
 * with its length. What is read must be written again in a form that reads. */
#include <endian.h>
#include <string.h>

#include "api/base/buffer.h"
#include "api/play/format.h"
#include "tests/fuzz/games.h"
#include "tests/fuzz/targets.h"

/* The profile of player 1, as the view player_profiles makes it. */
static const char ada[] = "\0\0\0\0\0\0\0\1\0\0\0\0\0\0\0\0\0\0ada\0";

static struct db_slice next_part(struct db_slice *rest)
{
    uint16_t length = 0;

    if (rest->length < sizeof length)
        return (struct db_slice){"", 0};
    memcpy(&length, rest->bytes, sizeof length);

    struct db_slice part = {(const char *)rest->bytes + sizeof length, le16toh(length)};
    size_t left = rest->length - sizeof length;

    part.length = part.length < left ? part.length : left;
    *rest = (struct db_slice){(const char *)part.bytes + part.length, left - part.length};
    return part;
}

static void require_rewritten(struct game *game, struct game_row row)
{
    struct game *again;

    row.terms = format_terms(game->arena, &game->terms);
    row.standing = format_standing(game);
    row.snapshot = game_snapshot(game);
    row.trail = format_trail(game);
    require(format_read_game(game->arena, &row, true, &again) == READ_OK);
}

static bool run(const uint8_t *bytes, size_t length)
{
    if (length == 0)
        return false;

    struct arena arena = {0};
    struct db_slice rest = {bytes + 1, length - 1};
    struct game_row row = {"seed", ruleset_at(bytes[0])->name, .status = "active",
                           .profiles = {ada, sizeof ada}};
    struct entries entries = {0};
    struct game *game;

    row.terms = next_part(&rest);
    row.standing = next_part(&rest);
    row.snapshot = next_part(&rest);
    row.trail = next_part(&rest);

    bool read = format_read_game(&arena, &row, true, &game) == READ_OK;

    if (read) {
        require_rewritten(game, row);
        read = format_read_entries(&arena, &game->terms, next_part(&rest), 0, INT32_MAX,
                                   &entries) == READ_OK;
    }
    arena_free(&arena);
    return read;
}

static void add_part(struct buffer *seed, struct db_slice part)
{
    uint16_t length = htole16((uint16_t)part.length);

    require(part.length <= UINT16_MAX);
    buffer_add(seed, &length, sizeof length);
    buffer_add(seed, part.bytes, part.length);
}

static void seeds(take_seed *take)
{
    for (uint8_t i = 0; rulesets[i]; i++) {
        struct arena arena = {0};
        struct buffer seed = {0};
        struct game *game = fuzz_service_game(rulesets[i], (struct db_slice){0}, &arena);

        if (fuzz_seat_ahead(game) != NOBODY)
            fuzz_plan(game);
        buffer_add(&seed, &i, 1);
        add_part(&seed, format_terms(&arena, &game->terms));
        add_part(&seed, format_standing(game));
        add_part(&seed, game_snapshot(game));
        add_part(&seed, format_trail(game));
        add_part(&seed, format_new_entries(game));
        take(seed.bytes, seed.length);
        buffer_free(&seed);
        arena_free(&arena);
    }
}

const struct fuzz_target stored_target = {"stored", run, seeds};
