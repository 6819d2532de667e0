/* A match between bots, and its results so far. */
#ifndef API_COMMANDS_MATCH_H
#define API_COMMANDS_MATCH_H

#include "api/commands/series.h"
#include "rules/bots/bot.h"

struct entrant {
    const char *name; /* as it was typed, with its own budget */
    enum bot_level level;
    int64_t think_ms;   /* 0 for no clock */
    int64_t wins, ties; /* first places, alone and shared with a rival */
    int64_t points;
    int64_t moves, thought, longest_thought; /* the last two in microseconds */
    /* A margin is the entrant's score less its rivals' mean. Paired games are not independent, so
     * the sums are over the mean margins of whole rounds. */
    double round_margin, margins, squared_margins;
};

struct match {
    struct series series;
    int64_t think_ms, positions, threads, paired, report_every;
    int64_t played;
    struct entrant entrants[MAX_SEATS];
};

/* How many games in a row have the same luck. */
static inline int match_round_length(const struct match *match)
{
    return match->paired ? match->series.setup.seats : 1;
}

void match_print_table(const struct match *);
void match_print_json(const struct match *);

#endif
