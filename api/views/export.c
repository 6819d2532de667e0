#include "api/views/export.h"

#include "api/base/json_writer.h"
#include "api/play/snapshot.h"
#include "api/views/game.h"
#include "api/views/log.h"

void view_export(struct writer *out, const struct game *game, const struct entries *log)
{
    struct db_slice origin = log->count ? log->items[0].origin : (struct db_slice){0};

    open_object(out, NULL);
    write_integer(out, "export_format", EXPORT_FORMAT);
    write_integer(out, "rules_version", game->terms.setup.rules_version);
    view_game_fields(out, game, (struct viewer){0}, VIEW_STATE);
    if (origin.length) {
        int format;
        struct db_slice saved = snapshot_split(origin, &format);

        open_object(out, "origin");
        write_hex(out, "snapshot", saved.bytes, saved.length);
        write_integer(out, "snapshot_format", format);
        write_boolean(out, "redeal", game->terms.redeal);
        close_object(out);
    }
    view_entries(out, "log", game, log, ALL_SEATS);
    close_object(out);
}
