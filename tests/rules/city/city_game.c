#include "tests/rules/city/city_game.h"

struct test_game *city_with(int seats, int before, const char *tiles, int after)
{
    char buffer[2000];
    struct text options = text_in(buffer, sizeof buffer);

    text_add(&options, "{'deck': [");
    for (int i = 0; i < before; i++)
        text_add(&options, "'RRRR_H', ");
    text_add_string(&options, tiles);
    for (int i = 0; i < after; i++)
        text_add(&options, ", 'RRRR_H'");
    text_add(&options, "]}");
    return start_game(&city_ruleset, seats, buffer);
}
