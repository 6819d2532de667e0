#include "api/play/game.h"

#include <string.h>

#include "api/play/legal_moves.h"
#include "api/play/openings.h"
#include "api/play/snapshot.h"

enum { LARGE_SNAPSHOT_BYTES = 2048 };

const char *const game_status_names[] = {"open", "active", "finished", "cancelled", NULL};

size_t game_state_size(const struct game *game)
{
    return opening_size(game->terms.ruleset, &game->terms.setup);
}

static void reset_state(struct game *game)
{
    const struct terms *terms = &game->terms;

    if (!game->state)
        game->state = arena_alloc(game->arena, game_state_size(game));
    opening_start(terms->ruleset, &terms->setup, game->state);
}

struct game *game_new(struct arena *arena, const char *id, const struct terms *terms,
                      const struct seat *seats, struct db_slice origin)
{
    struct game *game = arena_alloc(arena, sizeof *game);

    game->arena = arena;
    game->id = id;
    game->terms = *terms;
    game->updated = terms->created;
    game->luck_used = (uint64_t)terms->first_luck;
    game->turn.seat = NOBODY;
    memcpy(game->seats, seats, (size_t)terms->setup.seats * sizeof *seats);
    return game_restore(game, origin) ? game : NULL;
}

bool game_restore(struct game *game, struct db_slice snapshot)
{
    reset_state(game);
    game->snapshot = snapshot;
    return snapshot_load(game->terms.ruleset, game->state, snapshot);
}

struct db_slice game_snapshot(struct game *game)
{
    if (!game->snapshot.bytes && game_has_started(game))
        game->snapshot =
            snapshot_save(game->arena, game->terms.ruleset, game->state, game->snapshot.length);
    return game->snapshot.bytes ? game->snapshot : (struct db_slice){0};
}

bool game_is_large(const struct game *game)
{
    return game->snapshot.length > LARGE_SNAPSHOT_BYTES;
}

seat_set game_seats_with(const struct game *game, enum seat_status status)
{
    seat_set seats = NO_SEATS;

    for (int seat = 0; seat < game_seat_count(game); seat++)
        if (game->seats[seat].status == status)
            seats |= seat_only(seat);
    return seats;
}

seat_set game_seats_of_people(const struct game *game)
{
    seat_set seats = NO_SEATS;

    for (int seat = 0; seat < game_seat_count(game); seat++)
        if (game->seats[seat].status == SEAT_PLAYING && game->seats[seat].person.id)
            seats |= seat_only(seat);
    return seats;
}

bool game_is_full(const struct game *game)
{
    return !game_seats_with(game, SEAT_OPEN) && !game_seats_with(game, SEAT_INVITED);
}

/* One person alone has nobody to wait for. */
seat_set game_seats_not_ready(const struct game *game)
{
    seat_set seats = NO_SEATS;

    if (!game->terms.clock.ready || seats_count_people(game->seats, game_seat_count(game)) < 2)
        return NO_SEATS;
    for (int seat = 0; seat < game_seat_count(game); seat++)
        if (game->seats[seat].ready_until <= game->time.now)
            seats |= seat_only(seat);
    return seats & game_seats_of_people(game);
}

static seat_set seats_named_for(const struct game *game, int64_t player)
{
    seat_set seats = NO_SEATS;

    for (int seat = 0; player && seat < game_seat_count(game); seat++)
        if (game->seats[seat].person.id == player)
            seats |= seat_only(seat);
    return seats;
}

seat_set game_seats_of(const struct game *game, int64_t player)
{
    return seats_named_for(game, player) & ~game_seats_with(game, SEAT_INVITED);
}

seat_set game_invitations_of(const struct game *game, int64_t player)
{
    return seats_named_for(game, player) & game_seats_with(game, SEAT_INVITED);
}

bool game_involves(const struct game *game, int64_t player)
{
    return seats_named_for(game, player) || player == game->terms.creator.id;
}

bool game_is_visible_to(const struct game *game, int64_t player)
{
    return (game->terms.visibility != PRIVATE && !game_is_sealed(game)) ||
           game_involves(game, player);
}

seat_set game_seats_for(const struct game *game, struct viewer viewer)
{
    return game_seats_of(game, viewer.player) & ~viewer.left_out;
}

seat_set game_viewers_of(const struct game *game, struct viewer viewer)
{
    return game->disclosed ? ALL_SEATS : game_seats_for(game, viewer);
}

int64_t game_awaited(const struct game *game)
{
    if (game->turn.seat < 0 || game->turn.timed_out)
        return 0;

    const struct seat *seat = &game->seats[game->turn.seat];

    return seat->status == SEAT_PLAYING ? seat->person.id : 0;
}

bool game_awaits(const struct game *game, int64_t player)
{
    return player && game_awaited(game) == player;
}

bool game_awaits_viewer(const struct game *game, struct viewer viewer)
{
    return game_awaits(game, viewer.player) && !seat_in(viewer.left_out, game->turn.seat);
}

bool game_awaits_bot(const struct game *game)
{
    return game->turn.seat >= 0 && !game_awaited(game);
}

bool game_turn_is_new(const struct game *game)
{
    return game->stored.awaited_changed || game_awaited(game) != game->stored.awaited;
}

bool game_is_side_step(const struct game *game)
{
    return game->turn.seat >= 0 &&
           ruleset_turn(game->terms.ruleset, game->state).seat != game->turn.seat;
}

static bool has_passed_since_update(const struct game *game, int64_t time)
{
    return game->updated < time && time <= game->time.now;
}

bool game_view_is_unchanged(const struct game *game)
{
    bool has_deadline = game->status == GAME_ACTIVE && game_has_clock(game);

    if (game->amended || (has_deadline && game->time.downtime != game->downtime_at_update))
        return false;
    for (int seat = 0; seat < game_seat_count(game) && !game_has_ended(game); seat++)
        if (has_passed_since_update(game, game->seats[seat].away_until) ||
            has_passed_since_update(game, game->seats[seat].ready_until))
            return false;
    return true;
}

bool game_has_new_entry(const struct game *game, enum entry_kind kind)
{
    for (size_t i = 0; i < game->new_entries.count; i++)
        if (game->new_entries.items[i].kind == kind)
            return true;
    return false;
}

bool game_move_reveals(const struct game *game, move_t move)
{
    return game->terms.ruleset->reveals && game->terms.ruleset->reveals(game->state, move);
}

const move_t *game_legal_moves(const struct game *game, size_t *count)
{
    struct legal_moves list = {0};

    legal_moves_list(&list, game->terms.ruleset, game->state, game->arena);
    *count = list.count;
    return list.moves;
}
