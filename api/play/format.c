#include "api/play/format.h"

#include <string.h>

#include "api/play/formats.h"
#include "api/play/names.h"

static const struct stored_format *const formats[NEWEST_FORMAT + 1] = {NULL, &format_1, &format_2};

/* Reads a part's format number. After a failure it gives some format, which then reads nothing. */
static const struct stored_format *unpack_format(struct unpacker *in)
{
    return formats[unpack(in, 1, NEWEST_FORMAT)];
}

static bool is_newer_part(struct unpacker in)
{
    return unpack_count(&in) > NEWEST_FORMAT;
}

/* In every format, the terms begin with the format and the rules version. */
static bool has_newer_rules(struct unpacker terms, const struct ruleset *ruleset)
{
    unpack_format(&terms);
    return unpack_count(&terms) > ruleset->rules_version;
}

static bool read_status(const char *name, enum game_status *status)
{
    for (*status = 0; *status < GAME_STATUSES; ++*status)
        if (strcmp(game_status_names[*status], name) == 0)
            return true;
    return false;
}

/* Fails if a column has a value that this release does not know. */
static bool read_columns(struct game *game, const struct game_row *row)
{
    game->id = arena_string(game->arena, row->id);
    game->terms.ruleset = ruleset_find(row->ruleset);
    game->terms.name = arena_string(game->arena, row->name);
    game->rematch = arena_string(game->arena, row->rematch);
    game->time = row->time;
    game->version = (int)row->version;
    game->people = names_read(game->arena, row->profiles);
    if (!read_status(row->status, &game->status))
        return false;
    return game->terms.ruleset;
}

bool format_read_terms(struct db_slice stored, struct terms *terms)
{
    struct unpacker in = unpacker_of(stored);

    unpack_format(&in)->read_terms(&in, terms);
    return unpacked_all(&in);
}

static bool read_terms(struct game *game, struct db_slice stored)
{
    struct terms *terms = &game->terms;

    return format_read_terms(slice_copy(game->arena, stored), terms) && terms->join_code &&
           terms->creator.id && names_fill(&game->people, &terms->creator);
}

static bool read_standing(struct game *game, struct db_slice stored)
{
    struct unpacker in = unpacker_of(slice_copy(game->arena, stored));

    unpack_format(&in)->read_standing(&in, game);
    if (!unpacked_all(&in) || (game->turn.seat >= 0) != (game->status == GAME_ACTIVE))
        return false;
    for (int seat = 0; seat < game_seat_count(game); seat++)
        if (!names_fill(&game->people, &game->seats[seat].person))
            return false;
    return true;
}

static enum read_result read_position(struct game *game, const struct game_row *row)
{
    struct unpacker standing = unpacker_of(row->standing);
    struct unpacker trail = unpacker_of(slice_copy(game->arena, row->trail));
    const struct stored_format *format = unpack_format(&standing);
    struct db_slice snapshot = format->read_snapshot(game->arena, row->snapshot);

    format->read_trail(&trail, game);
    if (unpacked_all(&trail) && (snapshot.length || !game_has_started(game)) &&
        game_restore(game, snapshot))
        return READ_OK;
    return READ_BAD_POSITION;
}

enum read_result format_read_game(struct arena *arena, const struct game_row *row, bool whole,
                                  struct game **read)
{
    struct game *game = *read = arena_alloc(arena, sizeof *game);

    game->arena = arena;
    if (!read_columns(game, row) || is_newer_part(unpacker_of(row->terms)) ||
        is_newer_part(unpacker_of(row->standing)) ||
        has_newer_rules(unpacker_of(row->terms), game->terms.ruleset))
        return READ_NEWER;
    if (!read_terms(game, row->terms))
        return READ_BAD_TERMS;
    if (!read_standing(game, row->standing))
        return READ_BAD_STANDING;
    game->disclosed = game->status == GAME_FINISHED && !game_is_sealed(game);

    /* A rematch, a removed title and a new name all change the view without an entry. */
    game->amended |= game->stored.revision != row->revision || game->people.changed > game->updated;
    return whole ? read_position(game, row) : READ_OK;
}

enum read_result format_read_entries(struct arena *arena, const struct terms *terms,
                                     struct db_slice row, int64_t after, int64_t until,
                                     struct entries *entries)
{
    struct unpacker in = unpacker_of(slice_copy(arena, row));

    while (in.position < in.length) {
        struct entry entry = {0};

        if (is_newer_part(in))
            return READ_NEWER;
        unpack_format(&in)->read_entry(&in, terms, arena, &entry);
        if (in.failed)
            return READ_BAD_LOG;
        if (entry.version > after && entry.version <= until)
            entries_add(entries, &entry, arena);
    }
    return READ_OK;
}

static void write_terms(const void *terms, struct packer *out)
{
    pack(out, NEWEST_FORMAT);
    format_2_write_terms(out, terms);
}

static void write_standing(const void *game, struct packer *out)
{
    pack(out, NEWEST_FORMAT);
    format_2_write_standing(out, game);
}

static void write_trail(const void *trail, struct packer *out)
{
    pack(out, NEWEST_FORMAT);
    format_2_write_trail(out, trail);
}

static void write_new_entries(const void *subject, struct packer *out)
{
    const struct game *game = subject;

    for (size_t i = 0; i < game->new_entries.count; i++) {
        pack(out, NEWEST_FORMAT);
        format_2_write_entry(out, &game->terms, &game->new_entries.items[i]);
    }
}

struct db_slice format_terms(struct arena *arena, const struct terms *terms)
{
    return packed(arena, 0, write_terms, terms);
}

struct db_slice format_standing(const struct game *game)
{
    return packed(game->arena, 0, write_standing, game);
}

struct db_slice format_trail(const struct game *game)
{
    return packed(game->arena, (size_t)game->trail.count * game->snapshot.length, write_trail,
                  &game->trail);
}

struct db_slice format_new_entries(const struct game *game)
{
    size_t events = 0;

    for (size_t i = 0; i < game->new_entries.count; i++)
        events += game->new_entries.items[i].events.length;
    return packed(game->arena, events, write_new_entries, game);
}
