/* bastide match: bots play each other with the seats rotated, to measure their strength. */
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

#include "api/base/cores.h"
#include "api/base/time.h"
#include "api/commands/commands.h"
#include "api/commands/series.h"
#include "rules/bots/bot.h"

enum { MOST_THINK_MS = 3600000, MOST_POSITIONS = 1000000000 };

struct entrant {
    enum bot_level level;
    int64_t wins, ties; /* first places, alone and shared with a rival */
    int64_t points;
    int64_t moves, thought, longest_thought; /* the last two in microseconds */
};

struct match {
    struct series series;
    int64_t think_ms, positions, threads;
    struct entrant entrants[MAX_SEATS];
};

/* Each game moves every bot one seat on. */
static struct entrant *entrant_at(struct match *match, int64_t game, int seat)
{
    int seats = match->series.setup.seats;

    return &match->entrants[(seat + seats - game % seats) % seats];
}

/* Budgets are in processor time, so that a busy machine does not change who wins. */
static bool play_move(const struct match *match, struct entrant *entrant, void *state,
                      uint64_t seed)
{
    const struct series *series = &match->series;
    struct thinking thinking = {
        .level = entrant->level,
        .seed = seed,
        .budget_ms = (int)match->think_ms,
        .microseconds = match->think_ms ? cores_thread_microseconds : NULL,
        .positions = match->positions,
        .threads = (int)match->threads,
        .together = cores_share,
    };
    struct advice advice;
    int64_t began = cores_thread_microseconds();

    if (!bot_think(series->ruleset, &series->setup, state, &thinking, &advice))
        return false;

    int64_t thought = cores_thread_microseconds() - began;

    entrant->moves++;
    entrant->thought += thought;
    if (thought > entrant->longest_thought)
        entrant->longest_thought = thought;
    series->ruleset->play(state, advice.moves[0].move, NULL);
    return true;
}

static void record_result(struct match *match, int64_t game, const void *state)
{
    const struct ruleset *ruleset = match->series.ruleset;
    int seats = match->series.setup.seats, ranks[MAX_SEATS];
    seat_set first = NO_SEATS;

    ruleset_ranks(ruleset, state, seats, NO_SEATS, ranks);
    for (int seat = 0; seat < seats; seat++)
        first |= ranks[seat] == 1 ? seat_only(seat) : NO_SEATS;
    for (int seat = 0; seat < seats; seat++) {
        struct entrant *entrant = entrant_at(match, game, seat);
        bool shared = first & ruleset_rivals(ruleset, state, seats, seat);

        entrant->points += ruleset->score(state, seat);
        entrant->wins += seat_in(first, seat) && !shared;
        entrant->ties += seat_in(first, seat) && shared;
    }
}

static bool play_game(struct match *match, int64_t game, void *state)
{
    const struct ruleset *ruleset = match->series.ruleset;
    struct dice dice = series_dice(&match->series, game);
    uint64_t seed = (uint64_t)dice_word(&dice) << 32;

    ruleset->start(state, &match->series.setup);
    for (int actor; (actor = ruleset->to_act(state)) != NOBODY;) {
        if (actor == CHANCE)
            ruleset->chance(state, &dice, NULL);
        else if (!play_move(match, entrant_at(match, game, actor), state, seed++))
            return false;
    }
    record_result(match, game, state);
    return true;
}

/* Wilson's 95% interval for a rate, which stays sound near 0 and 1. `side` is -1 or 1. */
static double interval_end(double wins, double games, int side)
{
    const double z = 1.959964;
    double margin = z * sqrt(wins * (games - wins) / games + z * z / 4);

    return fmin(1, fmax(0, (wins + z * z / 2 + side * margin) / (games + z * z)));
}

static double mean_thought_ms(const struct entrant *entrant)
{
    return (double)entrant->thought / MILLISECOND / fmax(1, (double)entrant->moves);
}

static void print_table(const struct match *match)
{
    double games = (double)match->series.games;

    puts("bot         wins    ties  win rate      95% interval  mean score  ms a move    longest");
    for (int i = 0; i < match->series.setup.seats; i++) {
        const struct entrant *bot = &match->entrants[i];
        double wins = (double)bot->wins;

        printf("%-8s%8" PRId64 "%8" PRId64 "%9.1f%%%7.1f%% to %5.1f%%%12.1f%11.2f%11.2f\n",
               bot_levels[bot->level].name, bot->wins, bot->ties, 100 * wins / games,
               100 * interval_end(wins, games, -1), 100 * interval_end(wins, games, 1),
               (double)bot->points / games, mean_thought_ms(bot),
               (double)bot->longest_thought / MILLISECOND);
    }
}

/* Prints a member of the report: a list with an item for each `bot`. */
#define PRINT_LIST(match, key, format, ...)                                                        \
    do {                                                                                           \
        for (int i = 0; i < (match)->series.setup.seats; i++) {                                    \
            const struct entrant *bot = &(match)->entrants[i];                                     \
                                                                                                   \
            printf("%s" format, i ? "," : ",\"" key "\":[", __VA_ARGS__);                          \
        }                                                                                          \
        putchar(']');                                                                              \
    } while (0)

static void print_json(const struct match *match)
{
    const struct series *series = &match->series;
    double games = (double)series->games;

    printf("{\"ruleset\":\"%s\",\"games\":%" PRId64 ",\"seed\":%" PRId64, series->ruleset->name,
           series->games, series->seed);
    PRINT_LIST(match, "bots", "\"%s\"", bot_levels[bot->level].name);
    PRINT_LIST(match, "wins", "%" PRId64, bot->wins);
    PRINT_LIST(match, "ties", "%" PRId64, bot->ties);
    PRINT_LIST(match, "win_intervals", "[%.4f,%.4f]", interval_end((double)bot->wins, games, -1),
               interval_end((double)bot->wins, games, 1));
    PRINT_LIST(match, "mean_scores", "%.3f", (double)bot->points / games);
    PRINT_LIST(match, "mean_move_ms", "%.3f", mean_thought_ms(bot));
    PRINT_LIST(match, "longest_move_ms", "%.3f", (double)bot->longest_thought / MILLISECOND);
    puts("}");
}

static int play_games(struct match *match)
{
    struct series *series = &match->series;
    void *state = must_alloc(series->ruleset->size(&series->setup));
    int64_t played = 0;

    while (played < series->games && play_game(match, played, state))
        series_progress(series, ++played);
    free(state);
    if (played < series->games) {
        (void)fputs("bastide: a bot ran out of memory.\n", stderr);
        return EXIT_FAILURE;
    }
    print_table(match);
    print_json(match);
    return EXIT_SUCCESS;
}

static bool read_level(const struct series *series, const char *name, enum bot_level *level)
{
    for (*level = 0; *level < BOT_LEVELS; ++*level)
        if (same_name(bot_levels[*level].name, name))
            return true;
    return series_refuse(series, "there is no bot \"%s\". The bots are random, greedy and strong.",
                         name);
}

static bool read_arguments(struct match *match, int argc, char **argv)
{
    struct series *series = &match->series;
    const struct flag flags[] = {
        {"--think-ms", &match->think_ms, 1, MOST_THINK_MS},
        {"--positions", &match->positions, 1, MOST_POSITIONS},
        {"--threads", &match->threads, 1, MAX_BOT_THREADS},
        {0},
    };

    if (!series_read(series, argc, argv, flags))
        return false;
    if (!match->think_ms && !match->positions)
        match->think_ms = BOT_THINK_MS;
    for (int i = 0; i < series->word_count; i++)
        if (!read_level(series, series->words[i], &match->entrants[i].level))
            return false;
    if (series->word_count < series->ruleset->min_seats)
        return series_refuse(series, "name a bot for each seat: %s takes at least %d.",
                             series->ruleset->title, series->ruleset->min_seats);
    return series_seat(series, series->word_count);
}

int command_match(int argc, char **argv)
{
    struct match match = {.series = {.usage = MATCH_USAGE}};
    int status = read_arguments(&match, argc, argv) ? play_games(&match) : EXIT_USAGE;

    series_close(&match.series);
    return status;
}
