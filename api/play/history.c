#include "api/play/history.h"

#include <string.h>

#include "api/play/bytes.h"
#include "api/play/referee.h"
#include "api/play/store.h"

/* Keeping the position before every move would make a long replay quadratic. */
static void mark_standing_moves(struct entries *log)
{
    for (size_t i = 0; i < log->count; i++) {
        const struct entry *entry = &log->items[i];

        log->items[i].stands = true;
        if (entry->kind == ENTRY_UNDO && entry->undoes > 0 && (size_t)entry->undoes <= i)
            log->items[entry->undoes - 1].stands = false;
    }
}

static struct game *beginning(const struct game *game, const struct entries *log)
{
    if (log->count == 0 || log->items[0].kind != ENTRY_CREATE)
        return NULL;
    return game_new(game->arena, game->id, &game->terms, log->items[0].seats, log->items[0].origin);
}

struct game *history_replay(const struct game *game, struct entries *log, size_t count, bool audit,
                            struct refusal *why)
{
    struct game *past = beginning(game, log);
    struct refusal cause;

    if (!past || count > log->count) {
        refuse(why, "broken_log", "The log has lost its beginning or its end.");
        return NULL;
    }
    past->mode = audit ? GAME_AUDIT : GAME_PAST;
    past->disclosed = game->disclosed;
    mark_standing_moves(log);
    for (size_t i = 0; i < count; i++) {
        if (!referee_allows(past, &log->items[i], &cause)) {
            refuse(why, cause.reason, "Version %zu does not replay: %s", i + 1, cause.detail);
            return NULL;
        }
        referee_apply(past, log->items[i]);
    }
    return past;
}

/* Saved anew, since a stored snapshot may be in an older form. */
static struct db_slice position_of(struct game *game)
{
    game->snapshot.bytes = NULL;
    return game_has_started(game) ? game_snapshot(game) : (struct db_slice){"", 0};
}

bool history_agrees(struct game *one, struct game *other)
{
    struct db_slice first = position_of(one), second = position_of(other);

    return one->luck_used == other->luck_used && first.length == second.length &&
           memcmp(first.bytes, second.bytes, first.length) == 0;
}

static bool replays_to_itself(struct game *game, struct entries *log)
{
    struct game *replayed = history_replay(game, log, log->count, false, NULL);

    return replayed && history_agrees(replayed, game);
}

struct game *history_at(struct play *play, struct game *game, int64_t version)
{
    bool same_rules = game->terms.rules_version == game->terms.ruleset->rules_version;
    int64_t until = same_rules ? version : game->version;
    struct game *past = NULL;
    struct entries log;

    if (!store_read_log(play, game, 0, until, &log))
        return NULL;
    if (same_rules || replays_to_itself(game, &log))
        past = history_replay(game, &log, (size_t)version, false, NULL);
    if (!past)
        fail(&play->problem, PROBLEM_HISTORY_UNAVAILABLE,
             "The rules have been corrected since this game began, and its log no longer replays. "
             "The log itself, and the game as it stands, can still be read.");
    return past;
}
