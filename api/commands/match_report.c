/* The results of a match, as a table and as a line of JSON. */
#include <inttypes.h>
#include <math.h>
#include <stdio.h>

#include "api/base/time.h"
#include "api/commands/match.h"

/* Wilson's 95% interval for a rate, which stays sound near 0 and 1. `side` is -1 or 1. */
static double interval_end(double wins, double games, int side)
{
    const double z = 1.959964;
    double margin = z * sqrt(wins * (games - wins) / games + z * z / 4);

    return fmin(1, fmax(0, (wins + z * z / 2 + side * margin) / (games + z * z)));
}

static double mean_thought_ms(const struct match_entrant *entrant)
{
    return (double)entrant->thought / MILLISECOND / fmax(1, (double)entrant->moves);
}

static double rounds_played(const struct match *match)
{
    return (double)match->played / match_round_length(match);
}

static double mean_margin(const struct match *match, const struct margins *margins)
{
    return margins->sum / rounds_played(match);
}

/* The standard error of that mean. A single round gives none, and so 0. */
static double margin_error(const struct match *match, const struct margins *margins)
{
    double rounds = rounds_played(match), mean = mean_margin(match, margins);

    return sqrt(fmax(0, margins->squares / rounds - mean * mean) / fmax(1, rounds - 1));
}

void match_print_table(const struct match *match)
{
    double games = (double)match->played;

    puts("bot             wins    ties  win rate      95% interval  mean score  margin   error"
         "  ms a move    longest");
    for (int i = 0; i < match->series.setup.seats; i++) {
        const struct match_entrant *bot = &match->entrants[i];
        double wins = (double)bot->wins;

        printf("%-12.12s%8" PRId64 "%8" PRId64
               "%9.1f%%%7.1f%% to %5.1f%%%12.1f%+8.1f%8.1f%11.2f%11.2f\n",
               bot->name, bot->wins, bot->ties, 100 * wins / games,
               100 * interval_end(wins, games, -1), 100 * interval_end(wins, games, 1),
               (double)bot->points / games, mean_margin(match, &bot->margins),
               margin_error(match, &bot->margins), mean_thought_ms(bot),
               (double)bot->longest_thought / MILLISECOND);
        if (match->adjust_luck)
            printf("%-68s%+8.1f%8.1f\n", "  adjusted for luck",
                   mean_margin(match, &bot->adjusted_margins),
                   margin_error(match, &bot->adjusted_margins));
        if (bot->forfeits)
            printf("  forfeited %" PRId64 " of these games\n", bot->forfeits);
    }
}

/* Prints a member of the report: a list with an item for each `bot`. */
#define PRINT_LIST(match, key, format, ...)                                                        \
    do {                                                                                           \
        for (int i = 0; i < (match)->series.setup.seats; i++) {                                    \
            const struct match_entrant *bot = &(match)->entrants[i];                               \
                                                                                                   \
            printf("%s" format, i ? "," : ",\"" key "\":[", __VA_ARGS__);                          \
        }                                                                                          \
        putchar(']');                                                                              \
    } while (0)

/* An outside program's name is its command, which may hold anything. */
static const char *quoted(struct arena *arena, const char *name)
{
    struct buffer text = {0};
    struct json_writer json;

    write_string(json_writer_start(&json, &text), NULL, name);
    return buffer_move_to_arena(&text, arena);
}

void match_print_json(const struct match *match)
{
    struct arena arena = {0};
    const struct series *series = &match->series;
    double games = (double)match->played;

    printf("{\"ruleset\":\"%s\",\"games\":%" PRId64 ",\"seed\":%" PRId64, series->ruleset->name,
           match->played, series->seed);
    printf(",\"paired\":%s", match->paired ? "true" : "false");
    PRINT_LIST(match, "bots", "%s", quoted(&arena, bot->name));
    PRINT_LIST(match, "wins", "%" PRId64, bot->wins);
    PRINT_LIST(match, "ties", "%" PRId64, bot->ties);
    PRINT_LIST(match, "forfeits", "%" PRId64, bot->forfeits);
    PRINT_LIST(match, "win_intervals", "[%.4f,%.4f]", interval_end((double)bot->wins, games, -1),
               interval_end((double)bot->wins, games, 1));
    PRINT_LIST(match, "mean_scores", "%.3f", (double)bot->points / games);
    PRINT_LIST(match, "mean_margins", "%.3f", mean_margin(match, &bot->margins));
    PRINT_LIST(match, "margin_errors", "%.3f", margin_error(match, &bot->margins));
    if (match->adjust_luck) {
        PRINT_LIST(match, "adjusted_margins", "%.3f", mean_margin(match, &bot->adjusted_margins));
        PRINT_LIST(match, "adjusted_margin_errors", "%.3f",
                   margin_error(match, &bot->adjusted_margins));
    }
    PRINT_LIST(match, "mean_move_ms", "%.3f", mean_thought_ms(bot));
    PRINT_LIST(match, "longest_move_ms", "%.3f", (double)bot->longest_thought / MILLISECOND);
    puts("}");
    (void)fflush(stdout);
    arena_free(&arena);
}
