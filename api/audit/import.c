#include "api/audit/import.h"

#include <sodium.h>
#include <string.h>

#include "api/decoding/moves.h"
#include "api/decoding/options.h"
#include "api/play/snapshot.h"
#include "api/views/export.h"

struct import {
    struct arena *arena;
    struct terms *terms;
    struct problem *problem;
};

/* As input_object, but an export has many fields that a replay only has to arrive at. */
static bool read_some(const struct import *import, json_t *object, const char *pointer,
                      const struct input *fields)
{
    for (const struct input *field = fields; field->name; field++) {
        char place[PROBLEM_POINTER_SIZE];

        pointer_join(place, pointer, field->name);
        if (!input_value(json_object_get(object, field->name), place, field, import->problem))
            return false;
    }
    return true;
}

/* An export holds no ids, and a replay only asks whether a seat has a person. */
static struct person person_named(const char *name)
{
    return (struct person){name != NULL, .name = name};
}

static bool read_hex(const struct import *import, const char *hex, const char *pointer,
                     struct db_slice *slice)
{
    size_t length = strlen(hex);
    uint8_t *bytes = arena_alloc(import->arena, length / 2 + 1);

    slice->bytes = bytes;
    return sodium_hex2bin(bytes, length / 2, hex, length, NULL, &slice->length, NULL) == 0 ||
           fail_at(import->problem, PROBLEM_INVALID_FIELD, pointer, "%s is not hex.", pointer + 1);
}

static bool read_seat(const struct import *import, json_t *json, const char *pointer,
                      struct seat *seat)
{
    const char *levels[BOT_LEVELS + 1] = {0}, *player = NULL;
    int status = 0, level = -1;
    const struct input fields[] = {
        {"status", .choice = &status, .choices = seat_status_names, .required = true},
        {"player", .text = &player},
        {"bot", .choice = &level, .choices = levels},
        {0},
    };

    for (int i = 0; i < BOT_LEVELS; i++)
        levels[i] = bot_levels[i].name;
    if (!read_some(import, json, pointer, fields))
        return false;
    *seat = (struct seat){(enum seat_status)status, person_named(player), .is_bot = level >= 0,
                          .level = level >= 0 ? (enum bot_level)level : BOT_RANDOM};
    return true;
}

static bool read_entry_seats(const struct import *import, json_t *json, const char *pointer,
                             struct entry *entry)
{
    int count = entry_seat_count(entry, import->terms);
    struct seat *seats = arena_array(import->arena, (size_t)count, sizeof *seats);

    entry->seats = seats;
    for (int i = 0; i < count; i++)
        if (!read_seat(import, json_array_get(json_object_get(json, "seats"), (size_t)i),
                       arena_format(import->arena, "%s/seats/%d", pointer, i), &seats[i]))
            return false;
    return true;
}

static bool read_entry(const struct import *import, json_t *json, const char *pointer,
                       struct entry *entry)
{
    int64_t version = 0, seat = NOBODY, undoes = 0;
    int kind = 0, forfeit = 0, via = VIA_REQUEST;
    const char *player = NULL;
    const struct input fields[] = {
        {"version", .integer = &version, .required = true, .max = INT32_MAX},
        {"kind", .choice = &kind, .choices = entry_kind_names, .required = true},
        {"seat", .integer = &seat, .max = import->terms->setup.seats - 1},
        {"time", .timestamp = &entry->time, .required = true},
        {"player", .text = &player},
        {"by_bot", .boolean = &entry->by_bot},
        {"via", .choice = &via, .choices = via_names},
        {"agrees", .boolean = &entry->agrees},
        {"undoes", .integer = &undoes, .max = INT32_MAX},
        {"reason", .choice = &forfeit, .choices = forfeit_names},
        {0},
    };

    if (!read_some(import, json, pointer, fields))
        return false;
    entry->version = (int)version;
    entry->kind = (enum entry_kind)kind;
    entry->seat = (int)seat;
    entry->person = person_named(player);
    entry->undoes = (int)undoes;
    entry->via = (enum via)via;
    entry->forfeit = (enum forfeit)forfeit;
    if (entry_seat_count(entry, import->terms))
        return read_entry_seats(import, json, pointer, entry);
    return entry->kind != ENTRY_MOVE ||
           decode_move(json_object_get(json, "move"),
                       arena_format(import->arena, "%s/move", pointer), import->terms->ruleset,
                       &entry->move, import->arena, import->problem);
}

bool import_entry(const struct game *game, json_t *json, const char *pointer, struct arena *arena,
                  struct entry *entry, struct problem *problem)
{
    struct terms terms = game->terms;

    *entry = (struct entry){0};
    return read_entry(&(struct import){arena, &terms, problem}, json, pointer, entry);
}

static bool read_setup(const struct import *import, const char *ruleset, json_t *options)
{
    struct terms *terms = import->terms;
    struct refusal why;

    terms->ruleset = ruleset_find(ruleset);
    if (!terms->ruleset)
        return fail_at(import->problem, PROBLEM_INVALID_FIELD, "/ruleset",
                       "This program has no ruleset \"%.40s\".", ruleset);
    if (terms->setup.rules_version > terms->ruleset->rules_version)
        return fail_at(import->problem, PROBLEM_INVALID_FIELD, "/rules_version",
                       "The game was played under version %d of its rules, and this program knows "
                       "only up to %d. Verify it with a newer release.",
                       terms->setup.rules_version, terms->ruleset->rules_version);
    return decode_options(options, "/options", terms->ruleset, &terms->setup, import->arena,
                          import->problem) &&
           (setup_resolve(terms->ruleset, &terms->setup, &why) ||
            fail_refused(import->problem, PROBLEM_INVALID_FIELD, "/options", &why));
}

static bool read_secret(const struct import *import, json_t *fairness)
{
    const char *hex = "", *commitment;
    const struct input fields[] = {
        {"secret", .text = &hex, .required = true, .min = 2 * SECRET_SIZE, .max = 2 * SECRET_SIZE},
        {"commitment", .text = &commitment, .required = true},
        {0},
    };
    struct db_slice secret;

    if (!read_some(import, fairness, "/fairness", fields) ||
        !read_hex(import, hex, "/fairness/secret", &secret))
        return false;
    memcpy(import->terms->secret, secret.bytes, SECRET_SIZE);
    return true;
}

static bool read_origin(const struct import *import, json_t *origin, struct db_slice *snapshot)
{
    const char *hex = "";
    int64_t format = 1; /* release 1's exports name none */
    struct db_slice saved;
    const struct input fields[] = {
        {"snapshot", .text = &hex, .required = true},
        {"snapshot_format", .integer = &format, .min = 1,
         .max = import->terms->ruleset->snapshot_format},
        {"redeal", .boolean = &import->terms->redeal},
        {0},
    };

    if (!origin)
        return true;
    if (!read_some(import, origin, "/origin", fields) ||
        !read_hex(import, hex, "/origin/snapshot", &saved))
        return false;
    *snapshot = snapshot_join(import->arena, (int)format, saved);
    return true;
}

struct game *import_game(json_t *export, struct arena *arena, struct db_slice *start,
                         struct problem *problem)
{
    struct game *game = arena_alloc(arena, sizeof *game);
    struct terms *terms = &game->terms;
    const struct import import = {arena, terms, problem};
    json_t *options = NULL, *seats = NULL, *fairness = NULL, *origin = NULL, *entries = NULL;
    const char *ruleset = NULL;
    int64_t format, rules_version = 0;
    const struct input fields[] = {
        {"export_format", .integer = &format, .required = true, .min = 1, .max = EXPORT_FORMAT},
        {"rules_version", .integer = &rules_version, .required = true, .max = INT32_MAX},
        {"id", .text = &game->id, .required = true},
        {"ruleset", .text = &ruleset, .required = true},
        {"options", .object = &options, .required = true},
        {"creator", .text = &terms->creator.name, .required = true},
        {"shuffle_seats", .boolean = &terms->shuffle_seats},
        {"seats", .list = &seats, .required = true, .min = 1, .max = MAX_SEATS},
        {"fairness", .object = &fairness, .required = true},
        {"first_luck", .integer = &terms->first_luck, .max = INT64_MAX / 2},
        {"origin", .object = &origin},
        {"log", .list = &entries, .required = true},
        {0},
    };

    if (!read_some(&import, export, "", fields))
        return NULL;
    game->arena = arena;
    game->disclosed = true;
    terms->creator.id = 1;
    terms->setup.rules_version = (int)rules_version;
    terms->setup.seats = (int)json_array_size(seats);
    return read_setup(&import, ruleset, options) && read_secret(&import, fairness) &&
                   read_origin(&import, origin, start)
               ? game
               : NULL;
}
