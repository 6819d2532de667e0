/* Format 2 of stored games. People are stored by id, and every snapshot has its format number. */
#include "api/play/formats.h"

#include <string.h>

#include "api/play/turn_format.h"
#include "rules/core/notation.h"

static void pack_seats(struct packer *out, const struct seat *seats, int count)
{
    for (const struct seat *seat = seats; seat < seats + count; seat++) {
        pack(out, (int)seat->status);
        pack_wide(out, seat->person.id);
        pack(out, seat->is_bot);
        pack(out, (int)seat->level);
        pack(out, (int)seat->forfeit);
        pack(out, seat->score);
        pack(out, seat->rank);
        pack(out, seat->timeouts);
        pack_wide(out, seat->bank_spent);
        pack_wide(out, seat->away_until);
    }
}

static void unpack_seats(struct unpacker *in, struct seat *seats, int count)
{
    for (struct seat *seat = seats; seat < seats + count; seat++) {
        seat->status = unpack(in, 0, SEAT_STATUSES - 1);
        seat->person.id = unpack_wide(in);
        seat->is_bot = unpack_flag(in);
        seat->level = unpack(in, 0, BOT_LEVELS - 1);
        seat->forfeit = unpack(in, 0, FORFEITS - 1);
        seat->score = unpack(in, INT32_MIN, INT32_MAX);
        seat->rank = unpack(in, 0, MAX_SEATS);
        seat->timeouts = unpack_count(in);
        seat->bank_spent = unpack_wide(in);
        seat->away_until = unpack_wide(in);
    }
}

/* The ruleset and the name have columns of their own. */
void format_2_write_terms(struct packer *out, const struct terms *terms)
{
    pack(out, terms->setup.rules_version);
    setup_save(terms->ruleset, &terms->setup, out);
    pack(out, (int)terms->visibility);
    pack_wide(out, terms->clock.per_turn);
    pack_wide(out, terms->clock.bank);
    pack(out, (int)terms->clock.on_timeout);
    pack(out, terms->clock.vacation);
    pack(out, terms->shuffle_seats);
    pack(out, terms->hints);
    pack(out, terms->rated);
    pack_wide(out, terms->creator.id);
    pack_wide(out, terms->created);
    pack_string(out, terms->join_code);
    pack_string(out, terms->tournament);
    pack(out, terms->sealed);
    pack_string(out, terms->forked_from);
    pack(out, (int)terms->source_listing);
    pack(out, terms->forked_at);
    pack(out, terms->redeal);
    pack_wide(out, terms->first_luck);
    pack_bytes(out, terms->secret, SECRET_SIZE);
    turn_format_pack_terms(out, terms);
}

static void unpack_terms(struct unpacker *in, struct terms *terms)
{
    int rules_version = unpack(in, 0, terms->ruleset->rules_version);

    if (!setup_load(terms->ruleset, rules_version, &terms->setup, in)) {
        in->failed = true;
        return;
    }
    terms->visibility = unpack(in, 0, VISIBILITIES - 1);
    terms->clock.per_turn = unpack_wide(in);
    terms->clock.bank = unpack_wide(in);
    terms->clock.on_timeout = unpack(in, 0, ON_TIMEOUTS - 1);
    terms->clock.vacation = unpack_flag(in);
    terms->shuffle_seats = unpack_flag(in);
    terms->hints = unpack_flag(in);
    terms->rated = unpack_flag(in);
    terms->creator.id = unpack_wide(in);
    terms->created = unpack_wide(in);
    terms->join_code = unpack_string(in);
    terms->tournament = unpack_string(in);
    terms->sealed = unpack_flag(in);
    terms->forked_from = unpack_string(in);
    terms->source_listing = unpack(in, 0, SOURCE_UNKNOWN);
    terms->forked_at = unpack_count(in);
    terms->redeal = unpack_flag(in);
    terms->first_luck = unpack_wide(in);

    const uint8_t *secret = unpack_bytes(in, SECRET_SIZE);

    if (secret)
        memcpy(terms->secret, secret, SECRET_SIZE);
    turn_format_unpack_terms(in, terms);
}

/* It holds the revision that the save makes, which shows later whether the row was changed since.
 */
void format_2_write_standing(struct packer *out, const struct game *game)
{
    pack(out, (int)game->end_reason);
    pack_wide(out, game->stored.exists ? game->stored.revision + 1 : 0);
    pack_wide(out, game->updated);
    pack_wide(out, (int64_t)game->luck_used);
    pack_seats(out, game->seats, game_seat_count(game));
    pack(out, game->turn.seat);
    pack_string(out, game->turn.phase);
    pack(out, game->turn.timed_out);
    pack(out, game->turn.reminded);
    pack_wide(out, game->turn.used);
    pack_wide(out, game->turn.runs_from);
    pack(out, game->unsealed);
    pack_wide(out, game->paused_until);
    pack(out, game->trail.count);
    turn_format_pack_standing(out, game);
}

static void unpack_standing(struct unpacker *in, struct game *game)
{
    game->end_reason = unpack(in, 0, END_REASONS - 1);
    game->stored.revision = unpack_wide(in);
    game->updated = unpack_wide(in);
    game->luck_used = (uint64_t)unpack_wide(in);
    unpack_seats(in, game->seats, game_seat_count(game));
    game->turn.seat = unpack(in, NOBODY, game_seat_count(game) - 1);
    game->turn.phase = unpack_string(in);
    game->turn.timed_out = unpack_flag(in);
    game->turn.reminded = unpack_flag(in);
    game->turn.used = unpack_wide(in);
    game->turn.runs_from = unpack_wide(in);
    game->unsealed = unpack_flag(in);
    game->paused_until = unpack_wide(in);
    game->trail.count = unpack(in, 0, MAX_UNDO);
    turn_format_unpack_standing(in, game);
}

/* The standing holds the count of these steps, since a list of games shows whether there are any.
 */
void format_2_write_trail(struct packer *out, const struct trail *trail)
{
    for (int i = 0; i < trail->count; i++) {
        pack(out, trail->steps[i].version);
        pack_slice(out, trail->steps[i].snapshot);
    }
}

static void unpack_trail(struct unpacker *in, struct game *game)
{
    struct trail *trail = &game->trail;

    unpack(in, 2, 2); /* the format number */
    for (int i = 0; i < trail->count; i++) {
        trail->steps[i].version = unpack_count(in);
        trail->steps[i].snapshot = unpack_slice(in);
    }
}

void format_2_write_entry(struct packer *out, const struct terms *terms, const struct entry *entry)
{
    pack(out, entry->version);
    pack(out, (int)entry->kind);
    pack(out, entry->seat);
    pack_wide(out, entry->time);
    pack(out, entry->ends_game ? (int)entry->end_reason : -1);
    pack_slice(out, entry->events);
    if (entry->kind == ENTRY_CREATE) {
        pack_seats(out, entry->seats, terms->setup.seats);
        pack_slice(out, entry->origin);
    } else if (entry->kind == ENTRY_JOIN || entry->kind == ENTRY_LEAVE) {
        pack_wide(out, entry->person.id);
    } else if (entry->kind == ENTRY_SEAT) {
        pack_seats(out, entry->seats, 1);
    } else if (entry->kind == ENTRY_MOVE) {
        pack_wide(out, (int64_t)entry->move);
        pack(out, entry->by_bot);
    } else if (entry->kind == ENTRY_UNDO) {
        pack(out, entry->undoes);
    } else if (entry->kind == ENTRY_FORFEIT) {
        pack(out, (int)entry->forfeit);
    }
    turn_format_pack_entry(out, entry);
}

static struct seat *unpack_new_seats(struct unpacker *in, struct arena *arena, int count)
{
    struct seat *seats = arena_array(arena, (size_t)count, sizeof *seats);

    unpack_seats(in, seats, count);
    return seats;
}

static void unpack_fields_of_kind(struct unpacker *in, const struct terms *terms,
                                  struct arena *arena, struct entry *entry)
{
    if (entry->kind == ENTRY_CREATE) {
        entry->seats = unpack_new_seats(in, arena, terms->setup.seats);
        entry->origin = unpack_slice(in);
    } else if (entry->kind == ENTRY_JOIN || entry->kind == ENTRY_LEAVE) {
        entry->person.id = unpack_wide(in);
    } else if (entry->kind == ENTRY_SEAT) {
        entry->seats = unpack_new_seats(in, arena, 1);
    } else if (entry->kind == ENTRY_MOVE) {
        entry->move = (move_t)unpack_wide(in);
        entry->by_bot = unpack_flag(in);
        in->failed |= !move_is_well_formed(terms->ruleset, entry->move);
    } else if (entry->kind == ENTRY_UNDO) {
        entry->undoes = unpack_count(in);
    } else if (entry->kind == ENTRY_FORFEIT) {
        entry->forfeit = unpack(in, 0, FORFEITS - 1);
    }
}

static void unpack_entry(struct unpacker *in, const struct terms *terms, struct arena *arena,
                         struct entry *entry)
{
    entry->version = unpack_count(in);
    entry->kind = unpack(in, 0, ENTRY_KINDS - 1);
    entry->seat = unpack(in, NOBODY, terms->setup.seats - 1);
    entry->time = unpack_wide(in);

    int ending = unpack(in, -1, END_REASONS - 1);

    entry->ends_game = ending >= 0;
    entry->end_reason = entry->ends_game ? ending : 0;
    entry->events = unpack_slice(in);
    unpack_fields_of_kind(in, terms, arena, entry);
    turn_format_unpack_entry(in, entry);
}

const struct stored_format format_2 = {unpack_terms, unpack_standing, unpack_entry, unpack_trail,
                                       slice_copy};
