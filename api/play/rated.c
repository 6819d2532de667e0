#include "api/play/rated.h"

#include <string.h>

enum { GREEDY_RATING = 1500 };

/* They follow from the matches in docs/performance.md, as docs/ratings.md says. A rated game keeps
 * the rating that its bot had, so a row may change. */
static const struct bot_rating {
    const char *ruleset, *level;
    int rating;
} bot_ratings[] = {
    {"carcassonne", "random", 700},
    {"carcassonne", "strong", 2230},
    {"hunters_and_gatherers", "random", 700},
    {"hunters_and_gatherers", "strong", 1760},
    {"ark_of_the_covenant", "random", 700},
    {"ark_of_the_covenant", "strong", 1980},
    {"discovery", "random", 700},
    {"discovery", "strong", 1920},
    {"castle", "random", 700},
    {"castle", "strong", 1670},
    {"city", "random", 700},
    {"city", "strong", 1690},
    {"zilch", "random", 700},
    {"zilch", "strong", 1590},
    {"banoffee", "random", 1500},
    {"banoffee", "strong", 1500},
    {"paris", "random", 1320},
    {"paris", "strong", 1570},
    {"high_deck", "random", 1000},
    {"high_deck", "strong", 1710},
    {0},
};

int rated_bot_rating(const struct ruleset *ruleset, const char *level)
{
    for (const struct bot_rating *row = bot_ratings; row->ruleset; row++)
        if (strcmp(row->ruleset, ruleset->name) == 0 && strcmp(row->level, level) == 0)
            return row->rating;
    return strcmp(level, bot_levels[BOT_GREEDY].name) == 0 ? GREEDY_RATING : 0;
}

static bool refuse_rated(struct problem *problem, const char *pointer, const char *reason,
                         const char *sentence)
{
    fail_at(problem, PROBLEM_INVALID_FIELD, pointer, "%s", sentence);
    return fail_because(problem, reason);
}

const char *rated_fixed_order(const struct terms *terms)
{
    const struct field *options = terms->ruleset->options;

    for (size_t i = 0; i < fields_count(options); i++)
        if (options[i].shape == FIELD_LIST && terms->setup.options[i].given)
            return options[i].name;
    return NULL;
}

bool rated_check_terms(const struct terms *terms, struct problem *problem)
{
    const char *order = rated_fixed_order(terms);
    char pointer[PROBLEM_POINTER_SIZE];

    if (!terms->rated)
        return true;
    if (order) {
        pointer_join(pointer, "/options", order);
        return refuse_rated(problem, pointer, "rated_deck",
                            "A rated game draws its tiles at random. Leave out the deck.");
    }
    if (terms->hints)
        return refuse_rated(problem, "/hints", "rated_hints", "A rated game gives no hints.");
    return !terms->forked_at ||
           refuse_rated(problem, "/rated", "rated_fork",
                        "A rated game starts from the beginning. Leave out \"at\".");
}

bool rated_check_seats(const struct terms *terms, const struct seat *seats, const char *pointer,
                       struct problem *problem)
{
    int count = terms->setup.seats, bots = 0;

    if (!terms->rated)
        return true;
    for (int seat = 0; seat < count; seat++) {
        bots += seats[seat].is_bot;
        if (seats[seat].is_bot &&
            !rated_bot_rating(terms->ruleset, bot_levels[seats[seat].level].name))
            return refuse_rated(problem, pointer, "rated_bot",
                                "That bot has no rating in this game. Choose another level.");
    }
    if (count < 2 || bots == count)
        return refuse_rated(problem, pointer, "rated_seats",
                            "A rated game needs two seats or more, and a person in one of them.");
    return seats_count_people(seats, count) == count - bots ||
           refuse_rated(problem, pointer, "rated_second_seat",
                        "In a rated game a player has only one seat.");
}
