#include "api/play/history.h"

#include <string.h>
#include <sys/param.h>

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
        if (entry->kind == ENTRY_TAKEBACK && entry->undoes > 0 && (size_t)entry->undoes <= i)
            log->items[entry->undoes - 1].taken_back = true;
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

struct game *history_at(struct play *play, struct game *game, int64_t version)
{
    struct entries log;
    struct refusal why;

    if (!store_read_log(play, game, 0, MAX(version, 1), &log))
        return NULL;

    struct game *past = history_replay(game, &log, (size_t)version, false, &why);

    if (!past)
        fail(&play->problem, PROBLEM_HISTORY_UNAVAILABLE, "The game's log is damaged. %s",
             why.detail);
    return past;
}
