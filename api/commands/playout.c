/* bastide playout: random games on one thread, to measure a ruleset's speed. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "api/commands/commands.h"
#include "api/commands/series.h"

enum { PAGE = 4096 };

struct totals {
    int64_t moves, points;
    uint64_t checksum; /* of every move and final score: a speed-up must leave it as it was */
};

static uint64_t mixed(uint64_t checksum, uint64_t value)
{
    return ((checksum << 5 | checksum >> 59) ^ value) * 0x61c88647U;
}

/* Apart from its caller, the loop keeps all that it needs in registers. */
__attribute__((noinline)) static void play_game(const struct series *series, void *state,
                                                struct dice dice, struct totals *totals)
{
    const struct ruleset *ruleset = series->ruleset;
    uint64_t checksum = totals->checksum;
    int64_t moves = 0;

    for (int actor; (actor = ruleset->to_act(state)) != NOBODY;) {
        if (actor == CHANCE) {
            ruleset->chance(state, &dice, NULL);
            continue;
        }

        move_t move = ruleset_random_move(ruleset, state, &dice);

        ruleset->play(state, move, NULL);
        checksum = mixed(checksum, move);
        moves++;
    }
    for (int seat = 0; seat < series->setup.seats; seat++) {
        int score = ruleset->score(state, seat);

        totals->points += score;
        checksum = mixed(checksum, (uint64_t)score);
    }
    totals->moves += moves;
    totals->checksum = checksum;
}

static double cpu_seconds(void)
{
    struct timespec used;

    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
    return (double)used.tv_sec + (double)used.tv_nsec / 1e9;
}

static void report(const struct series *series, const struct totals *totals, double seconds)
{
    double games = (double)series->games;

    printf("{\"ruleset\":\"%s\",\"seats\":%d,\"games\":%" PRId64 ",\"seed\":%" PRId64
           ",\"cpu_seconds\":%.6f,\"games_per_cpu_second\":%.3f,\"mean_score\":%.3f,"
           "\"mean_moves\":%.3f,\"checksum\":\"%016" PRIx64 "\"}\n",
           series->ruleset->name, series->setup.seats, series->games, series->seed, seconds,
           games / (seconds > 0 ? seconds : 1e-9),
           (double)totals->points / games / series->setup.seats, (double)totals->moves / games,
           totals->checksum);
}

/* In pages, because callgrind counts each byte of the C library's longer copies as an instruction.
 */
static void copy_state(char *to, const char *from, size_t size)
{
    for (size_t done = 0; done < size; done += PAGE)
        memcpy(to + done, from + done, size - done < PAGE ? size - done : PAGE);
}

/* Each game starts from a copy of one opening state, as in a bot's search. */
static void play_games(struct series *series)
{
    size_t size = series->ruleset->size(&series->setup);
    void *opening = must_alloc(size);
    void *state = must_alloc(size);
    struct totals totals = {0};
    double began = cpu_seconds();

    series->ruleset->start(opening, &series->setup);
    for (int64_t game = 0; game < series->games; game++) {
        copy_state(state, opening, size);
        play_game(series, state, series_dice(series, game), &totals);
        series_progress(series, game + 1);
    }
    report(series, &totals, cpu_seconds() - began);
    free(opening);
    free(state);
}

static bool read_arguments(struct series *series, int argc, char **argv)
{
    int64_t seats = 0;
    const struct flag flags[] = {{"--seats", &seats, 1, MAX_SEATS}, {0}};

    if (!series_read(series, argc, argv, flags))
        return false;
    if (series->word_count > 0)
        return series_refuse(series, "\"%s\" is one argument too many.", series->words[0]);
    return series_seat(series, seats ? (int)seats : series->ruleset->min_seats);
}

int command_playout(int argc, char **argv)
{
    struct series series = {.usage = PLAYOUT_USAGE};
    bool understood = read_arguments(&series, argc, argv);

    if (understood)
        play_games(&series);
    series_close(&series);
    return understood ? EXIT_SUCCESS : EXIT_USAGE;
}
