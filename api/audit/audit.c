#include "api/audit/audit.h"

#include <string.h>

#include "api/audit/difference.h"
#include "api/audit/export_file.h"
#include "api/audit/import.h"
#include "api/base/json_writer.h"
#include "api/play/history.h"
#include "api/play/store.h"
#include "api/views/export.h"

/* The parts of an export that follow from its terms, and those that follow from its moves. */
static const char *const settled_parts[] = {"/fairness", "/options", NULL};
static const char *const outcome_parts[] = {"/version", "/status", "/end_reason",
                                            "/seats",   "/state",  NULL};

struct file_audit {
    struct replay replay;
    struct db_slice origin;
    json_t *export; /* without its log */
};

static json_t *parse_and_free(struct buffer *text)
{
    json_t *json = json_loadb(text->bytes, text->length, 0, NULL);

    buffer_free(text);
    return json;
}

/* The game's export, with an empty log. */
static json_t *game_as_json(const struct game *game)
{
    struct buffer text = {0};
    struct json_writer json;
    struct writer *out = json_writer_start(&json, &text);

    view_export_start(out, game, NULL);
    view_export_end(out, game);
    return parse_and_free(&text);
}

static json_t *entry_as_json(const struct game *game, const struct entry *entry,
                             struct arena *scratch)
{
    struct game shown = *game;
    struct buffer text = {0};
    struct json_writer json;

    shown.arena = scratch; /* for the entry's sentence */
    view_export_entry(json_writer_start(&json, &text), &shown, entry);
    return parse_and_free(&text);
}

static bool same_parts(json_t *claimed, const struct game *game, const char *const *parts,
                       struct problem *problem)
{
    json_t *replayed = game_as_json(game);
    bool same = true;

    for (; same && *parts; parts++)
        same = no_difference(json_object_get(claimed, *parts + 1),
                             json_object_get(replayed, *parts + 1), *parts, problem);
    json_decref(replayed);
    return same;
}

static bool same_entry(json_t *claimed, const struct game *game, const struct entry *entry,
                       struct arena *scratch, struct problem *problem)
{
    json_t *replayed = entry_as_json(game, entry, scratch);
    bool same = no_difference(claimed, replayed,
                              arena_format(scratch, "/log/%d", entry->version - 1), problem);

    json_decref(replayed);
    return same;
}

/* Few entries take anything back, and only those are parsed in this pass. */
static bool foresee_entry(void *context, size_t index, const struct buffer *text,
                          struct problem *problem)
{
    struct file_audit *audit = context;
    bool may_undo = text->length && memmem(text->bytes, text->length, "undoes", strlen("undoes"));
    json_t *json = may_undo ? export_file_parse_entry(index, text, problem) : NULL;
    const char *kind = json_string_value(json_object_get(json, "kind"));
    int64_t undoes = 0;
    int known = 0;

    while (kind && entry_kind_names[known] && strcmp(entry_kind_names[known], kind) != 0)
        known++;
    if (json_object_get(json, "undoes"))
        input_whole_number(json_object_get(json, "undoes"), &undoes);
    replay_foresee(&audit->replay, (enum entry_kind)known, undoes);
    json_decref(json);
    return json || !may_undo;
}

static bool replay_claim(struct file_audit *audit, size_t index, json_t *claimed,
                         struct arena *scratch, struct problem *problem)
{
    struct replay *replay = &audit->replay;
    struct entry entry;
    struct refusal why;

    if (!import_entry(replay->source, claimed, arena_format(scratch, "/log/%zu", index), scratch,
                      &entry, problem))
        return false;
    if (index == 0)
        entry.origin = audit->origin;
    if (!replay_apply(replay, &entry, scratch, &why))
        return fail(problem, PROBLEM_CONFLICT, "%s", why.detail);
    return (index > 0 || same_parts(audit->export, replay->game, settled_parts, problem)) &&
           same_entry(claimed, replay->game, &entry, scratch, problem);
}

static bool check_file_entry(void *context, size_t index, const struct buffer *text,
                             struct problem *problem)
{
    json_t *claimed = export_file_parse_entry(index, text, problem);
    struct arena scratch = {0};
    bool sound = claimed && replay_claim(context, index, claimed, &scratch, problem);

    arena_free(&scratch);
    json_decref(claimed);
    return sound;
}

static bool check_file(struct file_audit *audit, FILE *file, struct arena *arena,
                       struct problem *problem)
{
    struct replay *replay = &audit->replay;

    if (!export_file_read(file, foresee_entry, audit, &audit->export, problem))
        return false;
    replay->source = import_game(audit->export, arena, &audit->origin, problem);
    if (!replay->source || !export_file_read(file, check_file_entry, audit, NULL, problem))
        return false;
    if (!replay->game)
        return fail_at(problem, PROBLEM_INVALID_FIELD, "/log", "The log has no entry.");
    return same_parts(audit->export, replay->game, outcome_parts, problem);
}

bool audit_export(FILE *file, struct problem *problem)
{
    struct file_audit audit = {.replay.audit = true};
    struct arena arena = {0};
    bool sound = check_file(&audit, file, &arena, problem);

    replay_close(&audit.replay);
    json_decref(audit.export);
    arena_free(&arena);
    return sound;
}

static bool check_stored_entry(const struct replay *replay, const struct entry *stored,
                               const struct entry *replayed, struct arena *scratch,
                               struct problem *problem)
{
    json_t *claimed = entry_as_json(replay->game, stored, scratch);
    bool same = same_entry(claimed, replay->game, replayed, scratch, problem);

    json_decref(claimed);
    return same;
}

bool audit_stored(struct play *play, const char *id)
{
    struct game *game = store_load_unrepaired(play, id);
    struct replay replay = {.source = game, .audit = true};

    if (game && game->set_aside)
        return game->status == GAME_CANCELLED ||
               fail(&play->problem, PROBLEM_GAME_UNREADABLE, "The game is damaged and set aside.");
    if (!game || !history_replay(play, &replay, game->version, check_stored_entry))
        return false;

    json_t *claimed = game_as_json(game);
    bool same = same_parts(claimed, replay.game, outcome_parts, &play->problem);

    json_decref(claimed);
    return same && (history_agrees(replay.game, game) ||
                    fail(&play->problem, PROBLEM_CONFLICT,
                         "The log leads to another position than is stored."));
}
