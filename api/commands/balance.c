/* bastide balance: greedy bots play each other, to judge whether a set of tiles makes a good game.
 */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "api/commands/commands.h"
#include "api/commands/series.h"
#include "rules/bots/bot.h"

enum { MOST_SOURCES = 24, SOURCE_SIZE = 32 };

/* What a good set keeps to, in percent. */
enum { DISCARDED_BELOW = 1, SOURCE_AT_LEAST = 5, SEAT_WINS_AT_MOST = 55 };

struct source {
    char name[SOURCE_SIZE];
    int64_t points;
};

/* It learns all from the events, as a client would, and so knows no game. */
struct balance {
    struct writer writer;
    struct events events;
    const struct event_type *type; /* of the event that is being told */
    int depth;                     /* of its lists and objects */
    struct source told;

    struct series series;
    int64_t draws, discards, points, wins[MAX_SEATS];
    struct source sources[MOST_SOURCES];
    int source_count;
};

static struct balance *of_writer(struct writer *out)
{
    return (struct balance *)out;
}

static struct balance *of_events(struct events *events)
{
    return (struct balance *)((char *)events - offsetof(struct balance, events));
}

static void go_in(struct writer *out, const char *key)
{
    (void)key;
    of_writer(out)->depth++;
}

static void go_out(struct writer *out)
{
    of_writer(out)->depth--;
}

static void note_integer(struct writer *out, const char *key, int64_t value)
{
    if (of_writer(out)->depth == 0 && strcmp(key, "points") == 0)
        of_writer(out)->told.points = value;
}

static void note_boolean(struct writer *out, const char *key, bool value)
{
    (void)out;
    (void)key;
    (void)value;
}

static void note_string(struct writer *out, const char *key, const char *value)
{
    if (of_writer(out)->depth == 0 && value && strcmp(key, "source") == 0)
        (void)snprintf(of_writer(out)->told.name, SOURCE_SIZE, "%s", value);
}

static struct writer *open_event(struct events *events, const struct event_type *type,
                                 seat_set seen_by)
{
    (void)seen_by;
    of_events(events)->type = type;
    return &of_events(events)->writer;
}

static void add_points(struct balance *balance, const struct source *told)
{
    int i = 0;

    while (i < balance->source_count && strcmp(balance->sources[i].name, told->name) != 0)
        i++;
    if (i < balance->source_count)
        balance->sources[i].points += told->points;
    else if (i < MOST_SOURCES)
        balance->sources[balance->source_count++] = *told;
    balance->points += told->points;
}

static void close_event(struct events *events, const char *text)
{
    struct balance *balance = of_events(events);

    (void)text;
    balance->draws += strcmp(balance->type->name, "draw") == 0;
    balance->discards += strcmp(balance->type->name, "discard") == 0;
    if (strcmp(balance->type->name, "score") == 0)
        add_points(balance, &balance->told);
}

static void record_winner(struct balance *balance, const void *state)
{
    int seats = balance->series.setup.seats, ranks[MAX_SEATS];
    int winner = 0, firsts = 0;

    ruleset_ranks(balance->series.ruleset, state, seats, NO_SEATS, ranks);
    for (int seat = 0; seat < seats; seat++) {
        winner = ranks[seat] == 1 ? seat : winner;
        firsts += ranks[seat] == 1;
    }
    balance->wins[winner] += firsts == 1;
}

static bool play_game(struct balance *balance, int64_t game, void *state)
{
    const struct series *series = &balance->series;
    const struct ruleset *ruleset = series->ruleset;
    struct dice dice = series_dice(series, game);
    struct thinking thinking = {.level = BOT_GREEDY, .seed = (uint64_t)dice_word(&dice) << 32};
    struct advice advice;

    ruleset->start(state, &series->setup);
    for (;; thinking.seed++) {
        ruleset_settle(ruleset, state, &dice, &balance->events);
        if (ruleset->to_act(state) == NOBODY)
            break;
        if (!bot_think(ruleset, &series->setup, state, &thinking, &advice))
            return false;
        ruleset->play(state, advice.moves[0].move, &balance->events);
    }
    record_winner(balance, state);
    return true;
}

static double percent(int64_t part, int64_t whole)
{
    return whole ? 100 * (double)part / (double)whole : 0;
}

static bool judge(const char *what, const char *name, double share, bool good)
{
    printf("%-12s%-16s%6.2f%%  %s\n", what, name, share, good ? "good" : "out of bounds");
    return good;
}

static bool print_table(const struct balance *balance)
{
    double share = percent(balance->discards, balance->draws);
    bool good = judge("discarded", "tiles", share, share < DISCARDED_BELOW);

    for (int i = 0; i < balance->source_count; i++) {
        share = percent(balance->sources[i].points, balance->points);
        good &= judge("points of", balance->sources[i].name, share, share >= SOURCE_AT_LEAST);
    }
    for (int seat = 0; seat < balance->series.setup.seats; seat++) {
        char name[SOURCE_SIZE];

        (void)snprintf(name, sizeof name, "seat %d", seat);
        share = percent(balance->wins[seat], balance->series.games);
        good &= judge("wins of", name, share, share <= SEAT_WINS_AT_MOST);
    }
    return good;
}

static void print_json(const struct balance *balance, bool good)
{
    const struct series *series = &balance->series;

    printf("{\"ruleset\":\"%s\",\"games\":%" PRId64 ",\"seed\":%" PRId64
           ",\"mean_score\":%.3f,\"discarded_percent\":%.3f,\"points_percent\":{",
           series->ruleset->name, series->games, series->seed,
           (double)balance->points / (double)series->games / series->setup.seats,
           percent(balance->discards, balance->draws));
    for (int i = 0; i < balance->source_count; i++)
        printf("%s\"%s\":%.3f", i ? "," : "", balance->sources[i].name,
               percent(balance->sources[i].points, balance->points));
    printf("},\"wins_percent\":[");
    for (int seat = 0; seat < series->setup.seats; seat++)
        printf("%s%.3f", seat ? "," : "", percent(balance->wins[seat], series->games));
    printf("],\"good\":%s}\n", good ? "true" : "false");
}

static int by_name(const void *a, const void *b)
{
    return strcmp(((const struct source *)a)->name, ((const struct source *)b)->name);
}

static int play_games(struct balance *balance)
{
    struct series *series = &balance->series;
    void *state = must_alloc(series->ruleset->size(&series->setup));
    int64_t played = 0;

    while (played < series->games && play_game(balance, played, state))
        series_progress(series, ++played);
    free(state);
    if (played < series->games) {
        (void)fputs("bastide: a bot ran out of memory.\n", stderr);
        return EXIT_FAILURE;
    }
    qsort(balance->sources, (size_t)balance->source_count, sizeof *balance->sources, by_name);

    bool good = print_table(balance);
    print_json(balance, good);
    return good ? EXIT_SUCCESS : EXIT_FAILURE;
}

static bool read_arguments(struct series *series, int argc, char **argv)
{
    if (!series_read(series, argc, argv, (const struct flag[]){{0}}))
        return false;
    if (series->word_count > 0)
        return series_refuse(series, "\"%s\" is one argument too many.", series->words[0]);
    if (!series->ruleset->tile_sets)
        return series_refuse(series, "%s has no tiles to judge.", series->ruleset->title);
    return series_seat(series, 2);
}

int command_balance(int argc, char **argv)
{
    static const struct writer_format listening = {
        go_in, go_out, go_in, go_out, note_integer, note_boolean, note_string,
    };
    struct balance balance = {
        .writer = {&listening},
        .events = {open_event, close_event},
        .series = {.usage = BALANCE_USAGE},
    };
    int status = read_arguments(&balance.series, argc, argv) ? play_games(&balance) : EXIT_USAGE;

    series_close(&balance.series);
    return status;
}
