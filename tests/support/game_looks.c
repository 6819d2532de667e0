/* Looking at the games of game.h, and expecting what is seen. */
#include <stdlib.h>
#include <string.h>

#include "tests/support/game.h"
#include "tests/support/watching.h"

json_t *game_view_for(const struct test_game *game, seat_set viewers)
{
    return json_held(state_as_json(game->ruleset, game->state, viewers));
}

json_t *game_view(const struct test_game *game)
{
    return game_view_for(game, ALL_SEATS);
}

json_t *game_options(const struct test_game *game)
{
    return json_held(setup_as_json(game->ruleset, &game->setup));
}

json_t *game_features(const struct test_game *game)
{
    return json_held(features_as_json(game->ruleset, game->state));
}

json_t *game_moves(const struct test_game *game)
{
    json_t *texts = json_held(json_array());
    size_t count;
    move_t *moves = all_moves(game->ruleset, game->state, &count);

    for (size_t i = 0; i < count; i++)
        json_array_append_new(texts, move_as_json_text(game->ruleset, moves[i], true));
    free(moves);
    return texts;
}

/* The index of the first item that fits, or the list's size. */
static size_t find_item(const json_t *list, const json_t *pattern)
{
    size_t index = 0;

    while (index < json_array_size(list) && !json_fits(json_array_get(list, index), pattern))
        index++;
    return index;
}

bool game_lists(const struct test_game *game, const char *move)
{
    json_t *listed = game_moves(game);

    return find_item(listed, json_held(json_string(move))) < json_array_size(listed);
}

json_t *game_events(const struct test_game *game, const char *type)
{
    json_t *found = json_held(json_array());

    for (size_t i = 0; i < json_array_size(game->events); i++) {
        json_t *event = json_array_get(game->events, i);

        if (strcmp(json_string_value(json_at(event, "type")), type) == 0)
            json_array_append(found, event);
    }
    return found;
}

void expect_moves_at(struct source_line where, const struct test_game *game, const char *moves)
{
    json_t *left = game_moves(game);
    bool all_listed = true;

    for (const char *next = moves; *(next += strspn(next, "; \n"));) {
        size_t length = strcspn(next, ";\n");

        if (json_array_remove(left, find_item(left, json_held(json_stringn(next, length)))) != 0)
            all_listed = false;
        next += length;
    }
    if (!all_listed || json_array_size(left))
        fail_test_at(where, "expected the moves %s, got %s", moves, json_text(game_moves(game)));
}

static void expect_by_seat(struct source_line where, const struct test_game *game, const char *what,
                           const int *values, const char *expected)
{
    char buffer[MAX_SEATS * 12];
    struct text actual = text_in(buffer, sizeof buffer);

    for (int seat = 0; seat < game->setup.seats; seat++)
        text_add(&actual, seat ? " %d" : "%d", values[seat]);
    if (strcmp(actual.chars, expected) != 0)
        fail_test_at(where, "expected the %s %s, got %s", what, expected, actual.chars);
}

void expect_scores_at(struct source_line where, const struct test_game *game, const char *scores)
{
    int values[MAX_SEATS] = {0};

    for (int seat = 0; seat < game->setup.seats; seat++)
        values[seat] = game->ruleset->score(game->state, seat);
    expect_by_seat(where, game, "scores", values, scores);
}

void expect_ranks_at(struct source_line where, const struct test_game *game, const char *ranks)
{
    int values[MAX_SEATS];

    ruleset_ranks(game->ruleset, game->state, game->setup.seats, NO_SEATS, values);
    expect_by_seat(where, game, "ranks", values, ranks);
}

void expect_turn_at(struct source_line where, const struct test_game *game, int seat,
                    const char *phase)
{
    int to_act = game->ruleset->to_act(game->state);
    const char *actual = to_act == NOBODY ? "the end" : game->ruleset->phase(game->state);

    if (to_act != seat || (phase && strcmp(actual, phase) != 0))
        fail_test_at(where, "expected seat %d in %s, got seat %d in %s", seat,
                     phase ? phase : "the end", to_act, actual);
}

void expect_event_at(struct source_line where, const struct test_game *game, const char *pattern)
{
    if (find_item(game->events, json_of(pattern)) == json_array_size(game->events))
        fail_test_at(where, "expected the event %s among %s", pattern, json_text(game->events));
}
