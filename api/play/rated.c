#include "api/play/rated.h"

#include <string.h>

enum { GREEDY_RATING = 1500 };

/* They follow from the matches in docs/performance.md, as docs/ratings.md says. A rated game keeps
 * the rating that its bot had, so a row may change. */
static const struct bot_ratings {
    const char *ruleset;
    int ratings[BOT_FIRST_NOVICE]; /* random, greedy, strong, expert, casual, steady, skilled */
} bot_ratings[] = {
    {"carcassonne", {190, 1500, 2230, 2440, 1690, 1880, 2050}},
    {"hunters_and_gatherers", {700, 1500, 1760, 1760, 1580, 1660, 1740}},
    {"ark_of_the_covenant", {700, 1500, 1980, 1980, 1670, 1830, 1980}},
    {"discovery", {700, 1500, 1920, 1920, 1650, 1790, 1920}},
    {"castle", {700, 1500, 1670, 1670, 1520, 1530, 1550}},
    {"city", {700, 1500, 1690, 1690, 1560, 1620, 1680}},
    {"zilch", {700, 1500, 1590, 1590, 1530, 1560, 1590}},
    {"banoffee", {1500, 1500, 1500, 1500, 1500, 1500, 1500}},
    {"paris", {1320, 1500, 1570, 1570, 1500, 1510, 1510}},
    {"high_deck", {1000, 1500, 1710, 1710, 1550, 1600, 1650}},
    {0},
};

/* The novices divide the way from random to greedy into equal steps, in whole tens. */
static int rating_in(const struct bot_ratings *row, int level)
{
    enum { STEPS = BOT_LAST_NOVICE - BOT_FIRST_NOVICE + 2 };
    int lowest = row->ratings[BOT_RANDOM], step = level - BOT_FIRST_NOVICE + 1;

    if (!bot_is_novice(level))
        return row->ratings[level];
    return lowest + ((GREEDY_RATING - lowest) * step / STEPS + 5) / 10 * 10;
}

int rated_bot_rating(const struct ruleset *ruleset, const char *level)
{
    const struct bot_ratings *row = bot_ratings;

    while (row->ruleset && strcmp(row->ruleset, ruleset->name) != 0)
        row++;
    for (int number = 0; row->ruleset && number < BOT_LEVELS; number++)
        if (strcmp(bot_levels[number].name, level) == 0)
            return rating_in(row, number);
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
