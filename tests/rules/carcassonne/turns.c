#include "tests/rules/carcassonne/turns.h"

#include <stdio.h>
#include <string.h>

struct test_game *deal_at(struct source_line where, int seats, const char *options,
                          const char *deck)
{
    char buffer[1024];
    struct text json = text_in(buffer, sizeof buffer);

    text_add(&json, "{%s%s'deck': ['", options, *options ? ", " : "");
    for (; *deck; deck++) {
        if (*deck == ' ')
            text_add(&json, "', '");
        else
            text_add(&json, "%c", *deck);
    }
    text_add(&json, "']}");
    return start_game_at(where, &carcassonne_ruleset, seats, buffer, true);
}

static void take_turn(struct source_line where, struct test_game *game, const char *turn)
{
    char x[8], y[8], rotation[8], figure[16], spot[8], buffer[128];
    struct text moves = text_in(buffer, sizeof buffer);
    int words = sscanf(turn, "%7s %7s %7[0-9] %15[a-z_] %7[A-Z12]", x, y, rotation, figure, spot);

    if (words != 3 && words != 5)
        fail_test_at(where, "\"%s\" does not start with a turn", turn);
    text_add(&moves, "place_tile %s %s %s; ", x, y, rotation);
    if (words == 5)
        text_add(&moves, "place_figure %s %s %s %s", figure, x, y, spot);
    else
        text_add(&moves, "pass");
    play_moves_at(where, game, buffer);
    reload_game_at(where, game);
}

void take_turns_at(struct source_line where, struct test_game *game, const char *turns)
{
    for (; *(turns += strspn(turns, "; ")); turns += strcspn(turns, ";"))
        take_turn(where, game, turns);
}

const char *drawn(const struct test_game *game)
{
    return json_string_value(json_at(game_view(game), "drawn"));
}
