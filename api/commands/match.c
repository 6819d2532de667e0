/* bastide match: bots play each other with the seats rotated, to measure their strength. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "api/base/cores.h"
#include "api/base/time.h"
#include "api/commands/commands.h"
#include "api/commands/match.h"

enum { MOST_THINK_MS = 3600000, MOST_POSITIONS = 1000000000 };

/* Budgets are in processor time, so that a busy machine does not change who wins. */
static bool play_bot(const struct match *match, struct match_entrant *entrant, void *state,
                     uint64_t seed)
{
    const struct series *series = &match->series;
    struct thinking thinking = {
        .level = entrant->level,
        .seed = seed,
        .budget_ms = (int)entrant->think_ms,
        .microseconds = entrant->think_ms ? cores_thread_microseconds : NULL,
        .positions = match->positions,
        .threads = (int)match->threads,
        .together = cores_share,
    };
    struct advice advice;
    int64_t began = cores_thread_microseconds();

    if (!bot_think(series->ruleset, &series->setup, state, &thinking, &advice))
        return false;

    if (!entrant->external_bot.command)
        entrant_count_move(entrant, cores_thread_microseconds() - began);
    series->ruleset->play(state, advice.moves[0].move, match->events);
    return true;
}

static bool play_move(struct match *match, struct match_entrant *entrant, void *state,
                      uint64_t seed)
{
    return match_play_external_bot(match, entrant, state, seed) ||
           play_bot(match, entrant, state, seed);
}

static double margin_of(const struct series *series, const void *state, int seat)
{
    seat_set rivals = ruleset_rivals(series->ruleset, state, series->setup.seats, seat);
    double points = 0;

    for (int rival = 0; rival < series->setup.seats; rival++)
        points += seat_in(rivals, rival) ? series->ruleset->score(state, rival) : 0;
    return series->ruleset->score(state, seat) - (rivals ? points / __builtin_popcount(rivals) : 0);
}

static void record_margin(const struct match *match, int64_t game, struct match_entrant *entrant,
                          double margin)
{
    entrant->round_margin += margin / match_round_length(match);
    if ((game + 1) % match_round_length(match) != 0)
        return;
    entrant->margins += entrant->round_margin;
    entrant->squared_margins += entrant->round_margin * entrant->round_margin;
    entrant->round_margin = 0;
}

static void record_result(struct match *match, int64_t game, const void *state)
{
    const struct ruleset *ruleset = match->series.ruleset;
    int seats = match->series.setup.seats, ranks[MAX_SEATS];
    seat_set first = NO_SEATS;

    ruleset_ranks(ruleset, state, seats, match->forfeited, ranks);
    for (int seat = 0; seat < seats; seat++)
        first |= ranks[seat] == 1 ? seat_only(seat) & ~match->forfeited : NO_SEATS;
    for (int seat = 0; seat < seats; seat++) {
        struct match_entrant *entrant = match_entrant_at(match, game, seat);
        bool shared = first & ruleset_rivals(ruleset, state, seats, seat);

        entrant->points += ruleset->score(state, seat);
        entrant->wins += seat_in(first, seat) && !shared;
        entrant->ties += seat_in(first, seat) && shared;
        record_margin(match, game, entrant, margin_of(&match->series, state, seat));
    }
}

static bool play_game(struct match *match, int64_t game, void *state)
{
    const struct ruleset *ruleset = match->series.ruleset;
    struct dice dice = series_dice(&match->series, game / match_round_length(match));
    uint64_t seed = (uint64_t)dice_word(&dice) << 32;

    ruleset->start(state, &match->series.setup);
    for (int actor; (actor = ruleset->to_act(state)) != NOBODY;) {
        if (actor == CHANCE)
            ruleset->chance(state, &dice, match->events);
        else if (!play_move(match, match_entrant_at(match, game, actor), state, seed++))
            return false;
    }
    record_result(match, game, state);
    match_finish_external_bots(match, state);
    return true;
}

static int play_games(struct match *match)
{
    struct series *series = &match->series;
    void *state = must_alloc(series->ruleset->size(&series->setup));

    while (match->played < series->games && play_game(match, match->played, state)) {
        series_progress(series, ++match->played);
        if (match->report_every && match->played % match->report_every == 0 &&
            match->played < series->games)
            match_print_json(match);
    }
    free(state);
    if (match->played < series->games) {
        (void)fputs("bastide: a bot ran out of memory.\n", stderr);
        return EXIT_FAILURE;
    }
    match_print_table(match);
    match_print_json(match);
    return EXIT_SUCCESS;
}

static bool read_level(struct series *series, const char *name, enum bot_level *level)
{
    const char *names = "";

    for (*level = 0; *level < BOT_LEVELS; ++*level) {
        if (same_name(bot_levels[*level].name, name))
            return true;
        names = arena_format(&series->arena, "%s%s%s", names, *level ? ", " : "",
                             bot_levels[*level].name);
    }
    return series_refuse(series, "there is no bot \"%s\". The bots are %s.", name, names);
}

/* Reads LEVEL, or LEVEL@MS for a bot with a budget of its own. */
static bool read_entrant(struct match *match, const char *word, struct match_entrant *entrant)
{
    struct series *series = &match->series;
    const struct flag budget = {"the budget after @", &entrant->think_ms, 1, MOST_THINK_MS};
    size_t length = strcspn(word, "@");

    if (match_names_external_bot(word))
        return match_read_external_bot(match, word, entrant);
    entrant->think_ms = match->think_ms;
    if (!read_level(series, arena_copy(&series->arena, word, length), &entrant->level) ||
        (word[length] && !series_read_number(series, &budget, &word[length + 1])))
        return false;
    entrant->name = bot_levels[entrant->level].name;
    if (word[length])
        entrant->name =
            arena_format(&series->arena, "%s@%" PRId64, entrant->name, entrant->think_ms);
    return true;
}

static bool check_rounds(const struct match *match, const char *flag, int64_t games)
{
    return games % match_round_length(match) == 0 ||
           series_refuse(&match->series, "with --paired, %s must be a multiple of the %d seats.",
                         flag, match_round_length(match));
}

static bool read_arguments(struct match *match, int argc, char **argv)
{
    struct series *series = &match->series;
    const struct flag flags[] = {
        {"--think-ms", &match->think_ms, 1, MOST_THINK_MS},
        {"--positions", &match->positions, 1, MOST_POSITIONS},
        {"--threads", &match->threads, 1, MAX_BOT_THREADS},
        {"--paired", &match->paired, 1, 1},
        {"--report-every", &match->report_every, 1, MOST_POSITIONS},
        {0},
    };

    if (!series_read(series, argc, argv, flags))
        return false;
    if (!match->think_ms && !match->positions)
        match->think_ms = BOT_THINK_MS;
    for (int i = 0; i < series->word_count; i++)
        if (!read_entrant(match, series->words[i], &match->entrants[i]))
            return false;
    if (series->word_count < series->ruleset->min_seats)
        return series_refuse(series, "name a bot for each seat: %s takes at least %d.",
                             series->ruleset->title, series->ruleset->min_seats);
    return series_seat(series, series->word_count) &&
           check_rounds(match, "--games", series->games) &&
           check_rounds(match, "--report-every", match->report_every);
}

int command_match(int argc, char **argv)
{
    struct match match = {.series = {.usage = MATCH_USAGE}};
    int status = read_arguments(&match, argc, argv) ? play_games(&match) : EXIT_USAGE;

    series_close(&match.series);
    return status;
}
