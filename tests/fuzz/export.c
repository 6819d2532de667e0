/* An export, as `bastide verify FILE` reads and replays it. */
#include "api/views/export.h"
#include "api/audit/audit.h"
#include "api/base/json_writer.h"
#include "api/play/seating.h"
#include "tests/fuzz/games.h"
#include "tests/fuzz/targets.h"

static bool run(const uint8_t *bytes, size_t length)
{
    struct problem problem = {0};
    FILE *file = fmemopen((void *)bytes, length, "rb");
    bool sound = file && audit_export(file, &problem);

    if (!file)
        return false;
    (void)fclose(file);
    require(sound || problem.detail[0]);
    return sound;
}

static void take_resigned(struct game *game, take_seed *take)
{
    struct buffer text = {0};
    struct json_writer json;

    for (int seat = 0; game->status == GAME_ACTIVE; seat++)
        seating_forfeit(game, seat, FORFEIT_RESIGNED);
    game->disclosed = true;

    struct writer *out = json_writer_start(&json, &text);

    view_export_start(out, game, game->new_entries.items);
    for (size_t i = 0; i < game->new_entries.count; i++)
        view_export_entry(out, game, &game->new_entries.items[i]);
    view_export_end(out, game);
    take(text.bytes, text.length);
    buffer_free(&text);
}

static void seeds(take_seed *take)
{
    for (int i = 0; rulesets[i]; i++) {
        struct arena arena = {0};
        struct game *game = fuzz_service_game(rulesets[i], (struct db_slice){0}, &arena);

        take_resigned(fuzz_service_game(rulesets[i], game_snapshot(game), &arena), take);
        take_resigned(game, take);
        arena_free(&arena);
    }
}

const struct fuzz_target export_target = {"export", run, seeds};
