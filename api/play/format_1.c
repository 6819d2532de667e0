/* Reads what release 1 stored. That can never change, so this file is frozen: edit it only where a
 * field that it fills in is renamed. */
#include "api/play/formats.h"

#include <string.h>

#include "api/play/snapshot.h"
#include "rules/core/notation.h"

enum { MOST_UNDO_STEPS = 8 };

/* Release 1 kept a copy of the name, which may have changed since. */
static void unpack_person(struct unpacker *in, struct person *person)
{
    *person = (struct person){.id = unpack_wide(in)};
    unpack_string(in);
}

/* Its snapshots had no format number. */
static struct db_slice read_snapshot(struct arena *arena, struct db_slice stored)
{
    return snapshot_join(arena, 1, stored);
}

static void unpack_seats(struct unpacker *in, struct seat *seats, int count)
{
    for (struct seat *seat = seats; seat < seats + count; seat++) {
        seat->status = unpack(in, 0, SEAT_FORFEITED);
        unpack_person(in, &seat->person);
        seat->is_bot = unpack_flag(in);
        seat->level = unpack(in, 0, BOT_STRONG);
        seat->forfeit = unpack(in, 0, FORFEIT_ACCOUNT_DELETED);
        seat->score = unpack(in, INT32_MIN, INT32_MAX);
        seat->rank = unpack(in, 0, MAX_SEATS);
        seat->timeouts = unpack_count(in);
        seat->bank_spent = unpack_wide(in);
        seat->away_until = unpack_wide(in);
    }
}

static void unpack_terms(struct unpacker *in, struct terms *terms)
{
    int rules_version = unpack(in, 0, terms->ruleset->rules_version);

    if (!setup_load(terms->ruleset, rules_version, &terms->setup, in)) {
        in->failed = true;
        return;
    }
    terms->visibility = unpack(in, 0, PRIVATE);
    terms->clock.per_turn = unpack_wide(in);
    terms->clock.bank = unpack_wide(in);
    terms->clock.on_timeout = unpack(in, 0, TIMEOUT_FORFEIT);
    terms->clock.vacation = unpack_flag(in);
    terms->shuffle_seats = unpack_flag(in);
    terms->hints = unpack_flag(in);
    unpack_person(in, &terms->creator);
    terms->created = unpack_wide(in);
    terms->join_code = unpack_string(in);
    terms->forked_from = unpack_string(in);
    terms->source_listing = SOURCE_UNKNOWN;
    terms->forked_at = unpack_count(in);
    terms->redeal = unpack_flag(in);

    const uint8_t *secret = unpack_bytes(in, SECRET_SIZE);

    if (secret)
        memcpy(terms->secret, secret, SECRET_SIZE);
}

static void unpack_standing(struct unpacker *in, struct game *game)
{
    game->end_reason = unpack(in, 0, END_EXPIRED);
    game->amended = true; /* release 1 did not keep track */
    game->updated = unpack_wide(in);
    game->luck_used = (uint64_t)unpack_wide(in);
    unpack_seats(in, game->seats, game_seat_count(game));
    game->turn.seat = unpack(in, NOBODY, game_seat_count(game) - 1);
    game->turn.phase = unpack_string(in);
    game->turn.timed_out = unpack_flag(in);
    game->turn.reminded = unpack_flag(in);
    game->turn.used = unpack_wide(in);
    game->turn.runs_from = unpack_wide(in);
    game->trail.count = unpack(in, 0, MOST_UNDO_STEPS);
}

static void unpack_trail(struct unpacker *in, struct game *game)
{
    struct trail *trail = &game->trail;

    for (int i = 0; i < trail->count; i++) {
        trail->steps[i].version = unpack_count(in);
        trail->steps[i].snapshot = read_snapshot(game->arena, unpack_slice(in));
    }
}

static void unpack_fields_of_kind(struct unpacker *in, const struct terms *terms,
                                  struct arena *arena, struct entry *entry)
{
    if (entry->kind == ENTRY_CREATE) {
        struct seat *seats = arena_array(arena, (size_t)terms->setup.seats, sizeof *seats);

        unpack_seats(in, seats, terms->setup.seats);
        entry->seats = seats;
        entry->origin = read_snapshot(arena, unpack_slice(in));
    } else if (entry->kind == ENTRY_JOIN || entry->kind == ENTRY_LEAVE) {
        unpack_person(in, &entry->person);
    } else if (entry->kind == ENTRY_MOVE) {
        entry->move = (move_t)unpack_wide(in);
        entry->by_bot = unpack_flag(in);
        in->failed |= !move_is_well_formed(terms->ruleset, entry->move);
    } else if (entry->kind == ENTRY_UNDO) {
        entry->undoes = unpack_count(in);
    } else if (entry->kind == ENTRY_FORFEIT) {
        entry->forfeit = unpack(in, 0, FORFEIT_ACCOUNT_DELETED);
    }
}

static void unpack_entry(struct unpacker *in, const struct terms *terms, struct arena *arena,
                         struct entry *entry)
{
    entry->version = unpack_count(in);
    entry->kind = unpack(in, 0, ENTRY_EXPIRE);
    entry->seat = unpack(in, NOBODY, terms->setup.seats - 1);
    entry->time = unpack_wide(in);

    int ending = unpack(in, -1, END_EXPIRED);

    entry->ends_game = ending >= 0;
    entry->end_reason = entry->ends_game ? ending : 0;
    entry->events = unpack_slice(in);
    unpack_fields_of_kind(in, terms, arena, entry);
}

const struct stored_format format_1 = {unpack_terms, unpack_standing, unpack_entry, unpack_trail,
                                       read_snapshot};
