#include "api/decoding/clock.h"

/* A chess clock of at most so many seconds waits for its players, unless the request says no. */
enum { SHORT_BANK = 60 * 60 };

static bool check_some_time(const struct clock_terms *clock, const char *pointer,
                            struct problem *problem)
{
    char place[PROBLEM_POINTER_SIZE];

    pointer_join(place, pointer, "per_turn");
    return clock->per_turn || clock->bank ||
           fail_at(problem, PROBLEM_INVALID_FIELD, place,
                   "per_turn must be from 1 up, unless there is a bank. For no clock, send null.");
}

bool decode_clock(json_t *json, const char *pointer, struct clock_terms *clock,
                  struct problem *problem)
{
    int on_timeout = TIMEOUT_BOT_MOVE;
    enum presence ready = INPUT_ABSENT;
    const struct input fields[] = {
        {"per_turn", .integer = &clock->per_turn, .required = true, .max = INT64_MAX},
        {"bank", .integer = &clock->bank, .max = INT64_MAX},
        {"increment", .integer = &clock->increment, .max = MAX_INCREMENT},
        {"on_timeout", .choice = &on_timeout, .choices = on_timeout_names},
        {"vacation", .boolean = &clock->vacation},
        {"ready", .boolean = &clock->ready, .presence = &ready},
        {0},
    };

    *clock = (struct clock_terms){.vacation = json != NULL};
    if (!json)
        return true;
    if (!input_object(json, pointer, fields, problem) || !check_some_time(clock, pointer, problem))
        return false;
    clock->on_timeout = (enum on_timeout)on_timeout;
    if (ready != INPUT_GIVEN)
        clock->ready = clock->per_turn == 0 && clock->bank <= SHORT_BANK;
    return true;
}
