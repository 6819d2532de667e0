#include "api/engine/games.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static size_t listed_bytes(const struct setup *setup)
{
    size_t bytes = 0;

    for (int i = 0; i < MAX_OPTIONS; i++)
        bytes += setup->options[i].list ? (size_t)setup->options[i].value : 0;
    return bytes;
}

static void keep_lists(struct setup *setup, uint8_t *room)
{
    for (struct option_value *option = setup->options; option < setup->options + MAX_OPTIONS;
         option++) {
        if (!option->list)
            continue;
        option->list = memcpy(room, option->list, (size_t)option->value);
        room += option->value;
    }
}

static bool check_room(const struct held_games *held, size_t size, struct problem *problem)
{
    if (held->count == held->most_games)
        return fail_limit(problem, "games", (int64_t)held->most_games,
                          "The engine holds %zu games at most. Drop some first.", held->most_games);
    return held->bytes + size <= held->most_bytes ||
           fail_limit(problem, "bytes", (int64_t)held->most_bytes,
                      "The engine's games may take %zu bytes in all. Drop some first.",
                      held->most_bytes);
}

struct held_game *held_games_add(struct held_games *held, const struct ruleset *ruleset,
                                 const struct setup *setup, const void *state,
                                 struct problem *problem)
{
    size_t state_size = ruleset->size(setup);
    size_t size = sizeof(struct held_game) + state_size + listed_bytes(setup);

    if (!check_room(held, size, problem))
        return NULL;
    if (!held->games)
        held->games = must_alloc(held->most_games * sizeof(struct held_game *));

    struct held_game *game = must_alloc(size);

    *game = (struct held_game){++held->last_number, size, ruleset, .setup = *setup};
    memcpy(game->state, state, state_size);
    keep_lists(&game->setup, (uint8_t *)game->state + state_size);
    held->games[held->count++] = game;
    held->bytes += size;
    return game;
}

/* The index of the first game whose number is not below this one. */
static size_t index_of(const struct held_games *held, int64_t number)
{
    size_t low = 0, high = held->count;

    while (low < high) {
        size_t middle = (low + high) / 2;

        if (held->games[middle]->number < number)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

struct held_game *held_games_find(const struct held_games *held, int64_t number,
                                  struct problem *problem)
{
    size_t index = index_of(held, number);

    if (index < held->count && held->games[index]->number == number)
        return held->games[index];
    fail_at(problem, PROBLEM_NOT_FOUND, "/game", "Game %" PRId64 " %s.", number,
            number <= held->last_number ? "has been dropped" : "has not been started");
    return NULL;
}

void held_games_drop(struct held_games *held, struct held_game *game)
{
    size_t index = index_of(held, game->number);

    held->count--;
    held->bytes -= game->size;
    memmove(&held->games[index], &held->games[index + 1],
            (held->count - index) * sizeof(struct held_game *));
    free(game);
}

void held_games_free(struct held_games *held)
{
    for (size_t i = 0; i < held->count; i++)
        free(held->games[i]);
    free(held->games);
}
