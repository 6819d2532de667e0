#include "api/commands/series.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "api/base/time.h"
#include "api/decoding/options.h"

enum { DEFAULT_GAMES = 100, MAX_GAMES = 1000000000 };

bool series_refuse(const struct series *series, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    (void)fputs("bastide: ", stderr);
    (void)vfprintf(stderr, format, arguments);
    (void)fprintf(stderr, "\nUsage: bastide %s %s\n", series->command, series->usage);
    va_end(arguments);
    return false;
}

static bool read_ruleset(struct series *series, const char *name)
{
    struct nearest nearest = {.typed = name};

    series->ruleset = ruleset_find(name);
    if (series->ruleset)
        return true;
    for (const struct ruleset *const *ruleset = rulesets; *ruleset; ruleset++)
        nearest_offer(&nearest, (*ruleset)->name);
    return series_refuse(series, "there is no ruleset \"%s\". Did you mean \"%s\"?", name,
                         nearest.name);
}

static bool read_word(struct series *series, const char *word)
{
    if (!series->ruleset)
        return read_ruleset(series, word);
    if (series->word_count == MAX_SEATS)
        return series_refuse(series, "there are too many arguments from \"%s\" on.", word);
    series->words[series->word_count++] = word;
    return true;
}

bool series_read_number(const struct series *series, const struct flag *flag, const char *text)
{
    char *end;

    errno = 0;
    *flag->value = strtoll(text, &end, 10);
    if (errno == 0 && end != text && !*end && *flag->value >= flag->min &&
        *flag->value <= flag->max)
        return true;
    return series_refuse(series,
                         "%s must be a whole number from %" PRId64 " to %" PRId64 ", not \"%s\".",
                         flag->name, flag->min, flag->max, text);
}

static bool read_options(struct series *series, const char *text)
{
    struct problem problem;
    json_t *json = input_parse(text, strlen(text), &problem);
    bool read = json && decode_options(json, "/options", series->ruleset, &series->setup,
                                       &series->arena, &problem);

    json_decref(json);
    return read || series_refuse(series, "--options: %s", problem.detail);
}

static const struct flag *find_flag(const struct flag *flags, struct nearest *nearest)
{
    for (; flags && flags->name; flags++) {
        if (strcmp(flags->name, nearest->typed) == 0)
            return flags;
        nearest_offer(nearest, flags->name);
    }
    return NULL;
}

static bool is_switch(const struct flag *own, const char *name)
{
    const struct flag *flag = find_flag(own, &(struct nearest){.typed = name});

    return flag && flag->min == 1 && flag->max == 1;
}

/* `value` is NULL if the arguments end after the name. The options wait for the ruleset. */
static bool read_flag(struct series *series, const struct flag *own, const char *name,
                      const char *value, const char **options)
{
    const struct flag common[] = {
        {"--games", &series->games, 1, MAX_GAMES},
        {"--seed", &series->seed, 0, INT64_MAX},
        {"--options", NULL, 0, 0},
        {0},
    };
    struct nearest nearest = {.typed = name};
    const struct flag *flag = find_flag(common, &nearest);

    if (!flag)
        flag = find_flag(own, &nearest);
    if (!flag)
        return series_refuse(series, "there is no flag %s. Did you mean %s?", name, nearest.name);
    if (!value)
        return series_refuse(series, "%s needs a value.", name);
    if (flag->value)
        return series_read_number(series, flag, value);
    *options = value;
    return true;
}

bool series_read(struct series *series, int argc, char **argv, const struct flag *own)
{
    const char *options = NULL;

    series->command = argv[0];
    series->games = DEFAULT_GAMES;
    series->seed = 1;
    for (int i = 1; i < argc; i++) {
        if (argv[i][0] != '-') {
            if (!read_word(series, argv[i]))
                return false;
            continue;
        }

        size_t length = strcspn(argv[i], "=");
        const char *name = arena_copy(&series->arena, argv[i], length);
        const char *value = argv[i][length]        ? &argv[i][length + 1]
                            : is_switch(own, name) ? "1"
                                                   : argv[++i];

        if (!read_flag(series, own, name, value, &options))
            return false;
    }
    if (!series->ruleset)
        return series_refuse(series, "name a ruleset, such as %s.", rulesets[0]->name);
    return !options || read_options(series, options);
}

bool series_seat(struct series *series, int seats)
{
    struct refusal why;

    series->setup.seats = seats;
    series->on_terminal = isatty(STDERR_FILENO);
    series->began = series->shown = time_monotonic();
    return setup_resolve(series->ruleset, &series->setup, &why) ||
           series_refuse(series, "%s", why.detail);
}

struct dice series_dice(const struct series *series, int64_t game)
{
    struct dice seeds = dice_seeded((uint64_t)series->seed);

    return dice_seeded(((uint64_t)dice_word(&seeds) << 32) + (uint64_t)game);
}

void series_progress(struct series *series, int64_t games_done)
{
    if (!series->on_terminal)
        return;

    int64_t now = time_monotonic();

    if (games_done == series->games) {
        (void)fputs("\r\033[K", stderr);
    } else if (games_done > 0 && now - series->shown >= 200 * MILLISECOND) {
        double seconds_each = (double)(now - series->began) / SECOND / (double)games_done;

        series->shown = now;
        (void)fprintf(stderr, "\r%" PRId64 " of %" PRId64 " games, about %.0f s to go\033[K",
                      games_done, series->games,
                      seconds_each * (double)(series->games - games_done));
    }
}

void series_close(struct series *series)
{
    arena_free(&series->arena);
}
