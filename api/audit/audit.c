#include "api/audit/audit.h"

#include "api/audit/difference.h"
#include "api/audit/import.h"
#include "api/base/json_writer.h"
#include "api/play/history.h"
#include "api/play/store.h"
#include "api/views/export.h"

static json_t *export_as_json(const struct game *game, const struct entries *log)
{
    struct buffer text = {0};
    struct json_writer json;

    view_export(json_writer_start(&json, &text), game, log);

    json_t *export = json_loadb(text.bytes, text.length, 0, NULL);

    buffer_free(&text);
    return export;
}

/* The parts of an export that follow from its secret and its moves. */
static bool same_outcome(json_t *claimed, json_t *replayed, struct problem *problem)
{
    static const char *const parts[] = {"fairness",   "options", "log",   "version", "status",
                                        "end_reason", "seats",   "state", NULL};

    for (const char *const *part = parts; *part; part++)
        if (!no_difference(json_object_get(claimed, *part), json_object_get(replayed, *part), *part,
                           problem))
            return false;
    return true;
}

/* Gives the replayed game if it is the one that the export claims. */
static struct game *replay(const struct game *game, struct entries *log, json_t *claimed,
                           struct problem *problem)
{
    struct refusal why;
    struct game *again = history_replay(game, log, log->count, true, &why);

    if (!again) {
        fail(problem, PROBLEM_CONFLICT, "%s", why.detail);
        return NULL;
    }

    json_t *replayed = export_as_json(again, &again->new_entries);
    bool same = same_outcome(claimed, replayed, problem);

    json_decref(replayed);
    return same ? again : NULL;
}

bool audit_export(const char *text, size_t length, struct problem *problem)
{
    json_t *claimed = input_parse(text, length, problem);
    struct arena arena = {0};
    struct entries log = {0};
    const struct game *game = claimed ? import_game(claimed, &arena, &log, problem) : NULL;
    bool sound = game && replay(game, &log, claimed, problem);

    arena_free(&arena);
    json_decref(claimed);
    return sound;
}

bool audit_stored(struct play *play, const char *id)
{
    struct game *game = store_load(play, id, GAME_WHOLE);
    struct entries log;

    if (!game || !store_read_log(play, game, 0, game->version, &log))
        return false;

    json_t *claimed = export_as_json(game, &log);
    struct game *again = replay(game, &log, claimed, &play->problem);

    json_decref(claimed);
    if (again && history_agrees(again, game))
        return true;
    if (again)
        fail(&play->problem, PROBLEM_CONFLICT, "The log leads to another position than is stored.");
    return false;
}
