#include "api/play/replay.h"

#include "api/play/referee.h"
#include "api/play/snapshot.h"

enum { BY_UNDO = 1, BY_TAKEBACK = 2 };

void replay_foresee(struct replay *replay, enum entry_kind kind, int64_t undoes)
{
    struct buffer *returns = &replay->returns;

    if ((kind == ENTRY_UNDO || kind == ENTRY_TAKEBACK) && undoes > 0 &&
        (size_t)undoes <= returns->length)
        returns->bytes[undoes - 1] |= kind == ENTRY_UNDO ? BY_UNDO : BY_TAKEBACK;
    buffer_add(returns, "", 1);
}

static void keep_person(struct arena *arena, struct person *person)
{
    person->name = arena_string(arena, person->name);
    person->display_name = arena_string(arena, person->display_name);
}

/* Copies all that the game will go on pointing to. */
static void keep_entry(const struct game *source, struct entry *entry)
{
    if (entry->kind == ENTRY_JOIN)
        keep_person(source->arena, &entry->person);
    for (int i = 0; i < entry_seat_count(entry, &source->terms); i++)
        keep_person(source->arena, &entry->seats[i].person);
    entry->origin = slice_copy(source->arena, entry->origin);
}

/* Gives NULL if the entry is not one that a game can start from. */
static struct game *begin(const struct replay *replay, const struct entry *first)
{
    const struct game *source = replay->source;
    struct game *game =
        first->kind == ENTRY_CREATE
            ? game_new(source->arena, source->id, &source->terms, first->seats, first->origin)
            : NULL;

    if (game) {
        game->mode = replay->audit ? GAME_AUDIT : GAME_PAST;
        game->disclosed = source->disclosed;
        game->unsealed = source->unsealed;
    }
    return game;
}

static bool trail_holds(const struct trail *trail, const void *bytes)
{
    for (int i = 0; bytes && i < trail->count; i++)
        if (trail->steps[i].snapshot.bytes == bytes)
            return true;
    return false;
}

/* Saves the position for the trail in memory that is used again once the trail has let go of it.
 * The trail has fewer steps than there are places, so one place is always free. */
static void save_position(struct replay *replay)
{
    struct game *game = replay->game;
    struct kept_position *place = replay->positions;

    while (trail_holds(&game->trail, place->bytes))
        place++;
    arena_free(&place->arena);
    game->snapshot =
        snapshot_save(&place->arena, game->terms.ruleset, game->state, game->snapshot.length);
    place->bytes = game->snapshot.bytes;
}

bool replay_apply(struct replay *replay, struct entry *entry, struct arena *events,
                  struct refusal *why)
{
    struct refusal cause;

    keep_entry(replay->source, entry);
    if (!replay->game)
        replay->game = begin(replay, entry);
    if (!replay->game)
        return refuse(why, "broken_log",
                      "The log has lost its beginning, or the position that it starts from.");

    struct game *game = replay->game;
    size_t index = (size_t)game->version;
    int returns = index < replay->returns.length ? replay->returns.bytes[index] : 0;

    if (!referee_allows(game, entry, &cause))
        return refuse(why, cause.reason, "Version %zu does not replay: %s", index + 1,
                      cause.detail);
    entry->stands = !(returns & BY_UNDO);
    entry->taken_back = returns & BY_TAKEBACK;
    if (returns == BY_UNDO && entry->kind == ENTRY_MOVE)
        save_position(replay);
    referee_apply(game, entry, replay->audit ? events : NULL);
    return true;
}

void replay_close(struct replay *replay)
{
    if (replay->game)
        replay->game->trail.count = 0;
    buffer_free(&replay->returns);
    for (int i = 0; i <= MAX_UNDO; i++)
        arena_free(&replay->positions[i].arena);
}
