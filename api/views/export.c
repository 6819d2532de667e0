#include "api/views/export.h"

#include "api/base/json_writer.h"
#include "api/play/snapshot.h"
#include "api/views/game.h"
#include "api/views/log.h"

static void write_origin(struct writer *out, const struct terms *terms, struct db_slice snapshot)
{
    int format;
    struct db_slice saved = snapshot_split(snapshot, &format);

    open_object(out, "origin");
    write_hex(out, "snapshot", saved.bytes, saved.length);
    write_integer(out, "snapshot_format", format);
    write_boolean(out, "redeal", terms->redeal);
    close_object(out);
}

void view_export_start(struct writer *out, const struct game *game, const struct entry *first)
{
    open_object(out, NULL);
    write_integer(out, "export_format", EXPORT_FORMAT);
    write_integer(out, "rules_version", game->terms.setup.rules_version);
    view_game_fields(out, game, (struct viewer){0}, 0);
    if (game->terms.first_luck)
        write_integer(out, "first_luck", game->terms.first_luck);
    if (first && first->origin.length)
        write_origin(out, &game->terms, first->origin);
    open_list(out, "log");
}

void view_export_entry(struct writer *out, const struct game *game, const struct entry *entry)
{
    open_object(out, NULL);
    view_entry_fields(out, game, entry, ALL_SEATS);
    close_object(out);
}

void view_export_end(struct writer *out, const struct game *game)
{
    close_list(out);
    if (game_has_started(game)) {
        open_object(out, "state");
        game->terms.ruleset->describe(game->state, ALL_SEATS, out);
        close_object(out);
    }
    close_object(out);
}
