#include "api/play/format.h"

#include <string.h>

#include "api/play/bytes.h"
#include "rules/core/notation.h"

enum { FORMAT = 1 };

static bool unpack_flag(struct unpacker *in)
{
    return unpack(in, 0, 1);
}

static int unpack_count(struct unpacker *in)
{
    return unpack(in, 0, INT32_MAX);
}

static void pack_person(struct packer *out, const struct person *person)
{
    pack_wide(out, person->id);
    pack_string(out, person->name);
}

static void unpack_person(struct unpacker *in, struct person *person)
{
    person->id = unpack_wide(in);
    person->name = unpack_string(in);
    in->failed |= person->id && !person->name;
}

static void pack_seats(struct packer *out, const struct seat *seats, int count)
{
    for (const struct seat *seat = seats; seat < seats + count; seat++) {
        pack(out, (int)seat->status);
        pack_person(out, &seat->person);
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
        unpack_person(in, &seat->person);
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
static void pack_terms(const void *subject, struct packer *out)
{
    const struct terms *terms = subject;

    pack(out, FORMAT);
    pack(out, terms->rules_version);
    setup_save(terms->ruleset, &terms->setup, out);
    pack(out, (int)terms->visibility);
    pack_wide(out, terms->clock.per_turn);
    pack_wide(out, terms->clock.bank);
    pack(out, (int)terms->clock.on_timeout);
    pack(out, terms->clock.vacation);
    pack(out, terms->shuffle_seats);
    pack(out, terms->hints);
    pack_person(out, &terms->creator);
    pack_wide(out, terms->created);
    pack_string(out, terms->join_code);
    pack_string(out, terms->forked_from);
    pack(out, terms->forked_at);
    pack(out, terms->redeal);
    pack_bytes(out, terms->secret, SECRET_SIZE);
}

static bool unpack_terms(struct unpacker in, struct terms *terms)
{
    unpack(&in, FORMAT, FORMAT);
    terms->rules_version = unpack(&in, 0, terms->ruleset->rules_version);
    if (!setup_load(terms->ruleset, terms->rules_version, &terms->setup, &in))
        return false;
    terms->visibility = unpack(&in, 0, VISIBILITIES - 1);
    terms->clock.per_turn = unpack_wide(&in);
    terms->clock.bank = unpack_wide(&in);
    terms->clock.on_timeout = unpack(&in, 0, ON_TIMEOUTS - 1);
    terms->clock.vacation = unpack_flag(&in);
    terms->shuffle_seats = unpack_flag(&in);
    terms->hints = unpack_flag(&in);
    unpack_person(&in, &terms->creator);
    terms->created = unpack_wide(&in);
    terms->join_code = unpack_string(&in);
    terms->forked_from = unpack_string(&in);
    terms->forked_at = unpack_count(&in);
    terms->redeal = unpack_flag(&in);

    const uint8_t *secret = unpack_bytes(&in, SECRET_SIZE);

    if (secret)
        memcpy(terms->secret, secret, SECRET_SIZE);
    return unpacked_all(&in) && terms->join_code && terms->creator.id;
}

static void pack_standing(const void *subject, struct packer *out)
{
    const struct game *game = subject;

    pack(out, FORMAT);
    pack(out, (int)game->end_reason);
    pack_wide(out, game->updated);
    pack_wide(out, (int64_t)game->luck_used);
    pack_seats(out, game->seats, game_seat_count(game));
    pack(out, game->turn.seat);
    pack_string(out, game->turn.phase);
    pack(out, game->turn.timed_out);
    pack(out, game->turn.reminded);
    pack_wide(out, game->turn.used);
    pack_wide(out, game->turn.runs_from);
    pack(out, game->trail.count);
}

static bool unpack_standing(struct unpacker in, struct game *game)
{
    unpack(&in, FORMAT, FORMAT);
    game->end_reason = unpack(&in, 0, END_REASONS - 1);
    game->updated = unpack_wide(&in);
    game->luck_used = (uint64_t)unpack_wide(&in);
    unpack_seats(&in, game->seats, game_seat_count(game));
    game->turn.seat = unpack(&in, NOBODY, game_seat_count(game) - 1);
    game->turn.phase = unpack_string(&in);
    game->turn.timed_out = unpack_flag(&in);
    game->turn.reminded = unpack_flag(&in);
    game->turn.used = unpack_wide(&in);
    game->turn.runs_from = unpack_wide(&in);
    game->trail.count = unpack(&in, 0, MAX_UNDO);
    return unpacked_all(&in) && (game->turn.seat >= 0) == (game->status == GAME_ACTIVE);
}

/* The standing holds the format and the count of these steps. */
static void pack_trail(const void *subject, struct packer *out)
{
    const struct trail *trail = subject;

    for (int i = 0; i < trail->count; i++) {
        pack(out, trail->steps[i].version);
        pack_slice(out, trail->steps[i].snapshot);
    }
}

static bool unpack_trail(struct unpacker in, struct trail *trail)
{
    for (int i = 0; i < trail->count; i++) {
        trail->steps[i].version = unpack_count(&in);
        trail->steps[i].snapshot = unpack_slice(&in);
    }
    return unpacked_all(&in);
}

static void pack_entry(struct packer *out, const struct entry *entry, int seats)
{
    pack(out, FORMAT);
    pack(out, entry->version);
    pack(out, (int)entry->kind);
    pack(out, entry->seat);
    pack_wide(out, entry->time);
    pack(out, entry->ends_game ? (int)entry->end_reason : -1);
    pack_slice(out, entry->events);
    if (entry->kind == ENTRY_CREATE) {
        pack_seats(out, entry->seats, seats);
        pack_slice(out, entry->origin);
    } else if (entry->kind == ENTRY_JOIN || entry->kind == ENTRY_LEAVE) {
        pack_person(out, &entry->person);
    } else if (entry->kind == ENTRY_MOVE) {
        pack_wide(out, (int64_t)entry->move);
        pack(out, entry->by_bot);
    } else if (entry->kind == ENTRY_UNDO) {
        pack(out, entry->undoes);
    } else if (entry->kind == ENTRY_FORFEIT) {
        pack(out, (int)entry->forfeit);
    }
}

static void unpack_particulars(struct unpacker *in, const struct game *game, struct entry *entry)
{
    if (entry->kind == ENTRY_CREATE) {
        struct seat *seats = arena_array(game->arena, (size_t)game_seat_count(game), sizeof *seats);

        unpack_seats(in, seats, game_seat_count(game));
        entry->seats = seats;
        entry->origin = unpack_slice(in);
    } else if (entry->kind == ENTRY_JOIN || entry->kind == ENTRY_LEAVE) {
        unpack_person(in, &entry->person);
    } else if (entry->kind == ENTRY_MOVE) {
        entry->move = (move_t)unpack_wide(in);
        entry->by_bot = unpack_flag(in);
        in->failed |= !move_is_well_formed(game->terms.ruleset, entry->move);
    } else if (entry->kind == ENTRY_UNDO) {
        entry->undoes = unpack_count(in);
    } else if (entry->kind == ENTRY_FORFEIT) {
        entry->forfeit = unpack(in, 0, FORFEITS - 1);
    }
}

static void unpack_entry(struct unpacker *in, const struct game *game, struct entry *entry)
{
    unpack(in, FORMAT, FORMAT);
    entry->version = unpack_count(in);
    entry->kind = unpack(in, 0, ENTRY_KINDS - 1);
    entry->seat = unpack(in, NOBODY, game_seat_count(game) - 1);
    entry->time = unpack_wide(in);

    int ending = unpack(in, -1, END_REASONS - 1);

    entry->ends_game = ending >= 0;
    entry->end_reason = entry->ends_game ? ending : 0;
    entry->events = unpack_slice(in);
    unpack_particulars(in, game, entry);
}

static void pack_new_entries(const void *subject, struct packer *out)
{
    const struct game *game = subject;

    for (size_t i = 0; i < game->new_entries.count; i++)
        pack_entry(out, &game->new_entries.items[i], game_seat_count(game));
}

static struct unpacker unpacker_of_copy(struct arena *arena, struct db_slice bytes)
{
    return unpacker_of(slice_copy(arena, bytes));
}

static bool read_status(const char *name, enum game_status *status)
{
    for (*status = 0; *status < GAME_STATUSES; ++*status)
        if (strcmp(game_status_names[*status], name) == 0)
            return true;
    return false;
}

struct game *format_read_game(struct arena *arena, const struct game_row *row, bool whole)
{
    struct game *game = arena_alloc(arena, sizeof *game);

    game->arena = arena;
    game->id = arena_string(arena, row->id);
    game->terms.ruleset = ruleset_find(row->ruleset);
    game->terms.name = arena_string(arena, row->name);
    game->time = row->time;
    game->version = (int)row->version;
    if (!game->terms.ruleset || !read_status(row->status, &game->status) ||
        !unpack_terms(unpacker_of_copy(arena, row->terms), &game->terms) ||
        !unpack_standing(unpacker_of_copy(arena, row->standing), game))
        return NULL;
    game->disclosed = game->status == GAME_FINISHED;
    if (whole && (!unpack_trail(unpacker_of_copy(arena, row->trail), &game->trail) ||
                  !game_restore(game, slice_copy(arena, row->snapshot))))
        return NULL;
    return game;
}

bool format_read_entries(const struct game *game, struct db_slice run, int64_t after, int64_t until,
                         struct entries *entries)
{
    struct unpacker in = unpacker_of_copy(game->arena, run);

    while (in.position < in.length) {
        struct entry entry = {0};

        unpack_entry(&in, game, &entry);
        if (in.failed)
            return false;
        if (entry.version > after && entry.version <= until)
            entries_add(entries, &entry, game->arena);
    }
    return true;
}

struct db_slice format_terms(const struct game *game)
{
    return packed(game->arena, 0, pack_terms, &game->terms);
}

struct db_slice format_standing(const struct game *game)
{
    return packed(game->arena, 0, pack_standing, game);
}

struct db_slice format_trail(const struct game *game)
{
    return packed(game->arena, (size_t)game->trail.count * game->snapshot.length, pack_trail,
                  &game->trail);
}

struct db_slice format_new_entries(const struct game *game)
{
    size_t events = 0;

    for (size_t i = 0; i < game->new_entries.count; i++)
        events += game->new_entries.items[i].events.length;
    return packed(game->arena, events, pack_new_entries, game);
}
