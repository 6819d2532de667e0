/* bastide match: bots play each other with the seats rotated, to measure their strength. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "api/base/cores.h"
#include "api/base/time.h"
#include "api/commands/commands.h"
#include "api/commands/match.h"
#include "api/reviews/draws.h"

enum { MOST_THINK_MS = 3600000, MOST_POSITIONS = 1000000000, LUCK_MS_A_DRAW = 10000 };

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

/* Luck is judged as a review judges it. It averages zero whoever plays, so taking it out of a
 * margin keeps the mean and lessens the error. */
static void play_luck(struct match *match, void *state, struct dice *dice, const struct draw *draw,
                      uint64_t seed)
{
    struct analyst *analyst = &match->analyst;

    if (match->adjust_luck)
        memcpy(match->before_draw, state, analyst->searcher.size);
    ruleset_settle(match->series.ruleset, state, dice, match->events);
    if (!match->adjust_luck)
        return;
    analyst_start_appraising(analyst, draw->before);
    draws_add_luck(analyst, draw, seed, (int64_t)LUCK_MS_A_DRAW * MILLISECOND, match->luck);
    analyst_stop_appraising(analyst);
}

/* A seat's points less its rivals' mean. */
static double margin_of(const double *points, int seat, seat_set rivals)
{
    double sum = 0;

    for (int rival = 0; rival < MAX_SEATS; rival++)
        sum += seat_in(rivals, rival) ? points[rival] : 0;
    return points[seat] - (rivals ? sum / __builtin_popcount(rivals) : 0);
}

static void record_margin(const struct match *match, int64_t game, struct margins *margins,
                          double margin)
{
    margins->round += margin / match_round_length(match);
    if ((game + 1) % match_round_length(match) != 0)
        return;
    margins->sum += margins->round;
    margins->squares += margins->round * margins->round;
    margins->round = 0;
}

static void record_result(struct match *match, int64_t game, const void *state)
{
    const struct ruleset *ruleset = match->series.ruleset;
    int seats = match->series.setup.seats, ranks[MAX_SEATS];
    seat_set first = NO_SEATS;
    double scores[MAX_SEATS] = {0};

    ruleset_ranks(ruleset, state, seats, match->forfeited, ranks);
    for (int seat = 0; seat < seats; seat++) {
        first |= ranks[seat] == 1 ? seat_only(seat) & ~match->forfeited : NO_SEATS;
        scores[seat] = ruleset->score(state, seat);
    }
    for (int seat = 0; seat < seats; seat++) {
        struct match_entrant *entrant = match_entrant_at(match, game, seat);
        seat_set rivals = ruleset_rivals(ruleset, state, seats, seat);
        double margin = margin_of(scores, seat, rivals);
        bool shared = first & rivals;

        entrant->points += ruleset->score(state, seat);
        entrant->wins += seat_in(first, seat) && !shared;
        entrant->ties += seat_in(first, seat) && shared;
        record_margin(match, game, &entrant->margins, margin);
        record_margin(match, game, &entrant->adjusted_margins,
                      margin - margin_of(match->luck, seat, rivals));
    }
}

static bool play_game(struct match *match, int64_t game, void *state)
{
    const struct ruleset *ruleset = match->series.ruleset;
    struct dice dice = series_dice(&match->series, game / match_round_length(match));
    uint64_t seed = (uint64_t)dice_word(&dice) << 32;
    struct draw draw = {match->before_draw, state, ALL_SEATS};

    memset(match->luck, 0, sizeof match->luck);
    ruleset->start(state, &match->series.setup);
    for (int actor; (actor = ruleset->to_act(state)) != NOBODY;) {
        if (actor == CHANCE) {
            play_luck(match, state, &dice, &draw, ~seed);
            continue;
        }
        draw.movers = seat_only(actor);
        if (!play_move(match, match_entrant_at(match, game, actor), state, seed++))
            return false;
    }
    record_result(match, game, state);
    match_finish_external_bots(match, state);
    return true;
}

static bool play_games(struct match *match)
{
    struct series *series = &match->series;
    size_t size = series->ruleset->size(&series->setup);
    void *state = arena_alloc(&series->arena, size);

    match->before_draw = arena_alloc(&series->arena, size);
    if (!analyst_open(&match->analyst, series->ruleset, &series->setup, &series->arena))
        return false;
    while (match->played < series->games && play_game(match, match->played, state)) {
        series_progress(series, ++match->played);
        if (match->report_every && match->played % match->report_every == 0 &&
            match->played < series->games)
            match_print_json(match);
    }
    analyst_close(&match->analyst);
    return match->played == series->games;
}

static int play_and_report(struct match *match)
{
    if (!play_games(match)) {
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
        {"--adjust-luck", &match->adjust_luck, 1, 1},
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
    int status = read_arguments(&match, argc, argv) ? play_and_report(&match) : EXIT_USAGE;

    series_close(&match.series);
    return status;
}
