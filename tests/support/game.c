/* Starting and playing the games of game.h. */
#include "tests/support/game.h"

#include <stdlib.h>
#include <string.h>

#include "rules/core/notation.h"
#include "tests/support/watching.h"

/* Every game stays reachable from here, so that a leak check reports only the product's. */
static struct test_game *newest;

static bool read_value(const struct field *field, const json_t *json, int32_t *value,
                       struct refusal *why)
{
    return field_from_name(field, json_is_string(json) ? json_string_value(json) : json_text(json),
                           value, why);
}

static bool read_option(const struct field *field, const json_t *json, struct option_value *option,
                        struct refusal *why)
{
    size_t length = json_array_size(json);
    uint8_t *list = field->shape == FIELD_LIST ? calloc(length + 1, 1) : NULL;

    *option = (struct option_value){true, list ? (int32_t)length : 0, list};
    if (field->shape == FIELD_ONE)
        return read_value(field, json, &option->value, why);
    for (size_t i = 0; i < length; i++) {
        int32_t item;

        if (!read_value(field, json_array_get(json, i), &item, why))
            return false;
        if (list)
            list[i] = (uint8_t)item;
        else
            option->value |= 1 << item;
    }
    return true;
}

static struct test_game *new_game(const struct ruleset *ruleset, int seats)
{
    struct test_game *game = calloc(1, sizeof *game);

    *game = (struct test_game){ruleset, {.seats = seats}, .older = newest};
    newest = game;
    return game;
}

static bool set_up(struct source_line where, struct test_game *game, const char *options)
{
    const struct field *fields = game->ruleset->options;
    json_t *given = json_of(options ? options : "{}"), *value;
    const char *name;

    json_object_foreach(given, name, value)
    {
        int index = fields_find(fields, name);

        if (index < 0)
            fail_test_at(where, "%s has no option %s", game->ruleset->name, name);
        if (!read_option(&fields[index], value, &game->setup.options[index], &game->refusal))
            return false;
    }
    return setup_resolve(game->ruleset, &game->setup, &game->refusal);
}

struct test_game *start_game_at(struct source_line where, const struct ruleset *ruleset, int seats,
                                const char *options, bool settled)
{
    struct test_game *game = new_game(ruleset, seats);

    if (!set_up(where, game, options))
        fail_test_at(where, "the set-up is refused: %s", game->refusal.detail);
    game->size = ruleset->size(&game->setup);
    game->state = malloc(game->size);
    ruleset->start(game->state, &game->setup);
    seed_game(game, 1);
    game->events = json_held(json_array());
    if (settled)
        settle_game(game);
    return game;
}

const char *expect_setup_refusal_at(struct source_line where, const struct ruleset *ruleset,
                                    int seats, const char *options, const char *reason)
{
    struct test_game *game = new_game(ruleset, seats);

    if (set_up(where, game, options))
        fail_test_at(where, "the set-up is accepted");
    if (strcmp(game->refusal.reason, reason) != 0)
        fail_test_at(where, "expected %s, got %s: %s", reason, game->refusal.reason,
                     game->refusal.detail);
    return game->refusal.detail;
}

void seed_game(struct test_game *game, uint64_t seed)
{
    game->dice = dice_seeded(seed);
}

void rig_roll(struct test_game *game, uint32_t sides, uint32_t value)
{
    if (game->rigged_count == MOST_RIGGED)
        fail_test_at(THIS_LINE, "too much luck is rigged at once");
    /* The middle of the words that give this value. */
    game->rigged[game->rigged_count++] = (uint32_t)((((uint64_t)value * 2 + 1) << 31) / sides);
}

void rig_dice(struct test_game *game, const char *faces)
{
    for (; *faces; faces++)
        if (*faces >= '1' && *faces <= '6')
            rig_roll(game, 6, (uint32_t)(*faces - '1'));
}

static uint32_t next_word(void *source, uint64_t position)
{
    struct test_game *game = source;
    uint32_t word = game->rigged[0];

    (void)position;
    if (!game->rigged_count)
        return dice_word(&game->dice);
    memmove(game->rigged, game->rigged + 1, --game->rigged_count * sizeof word);
    return word;
}

void settle_game(struct test_game *game)
{
    struct dice dice = {.word = next_word, .source = game};
    struct event_log log;

    ruleset_settle(game->ruleset, game->state, &dice,
                   event_log_in(&log, game->ruleset, ALL_SEATS, game->events));
}

static void play_and_settle(struct test_game *game, move_t move)
{
    struct event_log log;

    game->ruleset->play(game->state, move,
                        event_log_in(&log, game->ruleset, ALL_SEATS, game->events));
    settle_game(game);
}

static bool accepts(struct source_line where, struct test_game *game, const char *text,
                    size_t length, move_t *move)
{
    if (game->ruleset->to_act(game->state) < 0)
        fail_test_at(where, "no seat is to act at \"%.*s\"", (int)length, text);
    return move_from_text(game->ruleset, text, length, move, &game->refusal) &&
           game->ruleset->check(game->state, move, &game->refusal);
}

void play_moves_at(struct source_line where, struct test_game *game, const char *moves)
{
    game->events = json_held(json_array());
    for (const char *next = moves; *(next += strspn(next, "; \n"));) {
        size_t length = strcspn(next, ";\n");
        move_t move;

        if (!accepts(where, game, next, length, &move))
            fail_test_at(where, "\"%.*s\", after %d characters, is refused (%s): %s", (int)length,
                         next, (int)(next - moves), game->refusal.reason, game->refusal.detail);
        play_and_settle(game, move);
        next += length;
    }
}

void play_randomly(struct test_game *game, int moves)
{
    game->events = json_held(json_array());
    for (; moves > 0 && game->ruleset->to_act(game->state) >= 0; moves--)
        play_and_settle(game, ruleset_random_move(game->ruleset, game->state, &game->dice));
}

void expect_refusal_at(struct source_line where, struct test_game *game, const char *move,
                       const char *reason)
{
    move_t read;

    if (accepts(where, game, move, strlen(move), &read))
        fail_test_at(where, "\"%s\" is accepted", move);
    if (strcmp(game->refusal.reason, reason) != 0)
        fail_test_at(where, "\"%s\": expected %s, got %s: %s", move, reason, game->refusal.reason,
                     game->refusal.detail);
}

void reload_game_at(struct source_line where, struct test_game *game)
{
    struct packer snapshot = snapshot_of(game->ruleset, game->state);
    struct unpacker in = {.bytes = snapshot.bytes, .length = snapshot.length};

    game->ruleset->start(game->state, &game->setup);
    if (!game->ruleset->load(game->state, game->ruleset->snapshot_format, &in))
        fail_test_at(where, "the game's own snapshot is refused");
    free(snapshot.bytes);
}
