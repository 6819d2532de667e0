#include "api/decoding/orders.h"

#include "api/play/terms.h"

bool decode_orders(json_t *json, const char *pointer, struct orders_change *change,
                   struct problem *problem)
{
    enum presence forced_moves = INPUT_ABSENT, side_steps = INPUT_ABSENT;
    int by_bot = 0;
    const struct input fields[] = {
        {"forced_moves", .boolean = &change->to.forced_moves, .presence = &forced_moves},
        {"side_steps", .choice = &by_bot, .choices = side_steps_names, .presence = &side_steps},
        {0},
    };

    *change = (struct orders_change){.given = {true, true}};
    if (!json)
        return true;
    if (!input_object(json, pointer, fields, problem))
        return false;
    change->to.side_steps = by_bot;
    change->given = (struct orders){forced_moves != INPUT_ABSENT, side_steps != INPUT_ABSENT};
    return true;
}
