/* A match between bots, and its results so far. */
#ifndef API_COMMANDS_MATCH_H
#define API_COMMANDS_MATCH_H

#include "api/commands/series.h"
#include "api/engine/external_bot.h"
#include "api/reviews/analyst.h"
#include "rules/bots/bot.h"

/* A margin is an entrant's score less its rivals' mean. Paired games are not independent, so the
 * sums are over the mean margins of whole rounds. */
struct margins {
    double round, sum, squares;
};

struct match_entrant {
    const char *name;     /* as it was typed, with its own budget */
    enum bot_level level; /* of an outside program, the bot that plays on if it forfeits */
    struct external_bot external_bot; /* its command is NULL for a bot */
    int64_t forfeits;
    int64_t think_ms;   /* 0 for no clock */
    int64_t wins, ties; /* first places, alone and shared with a rival */
    int64_t points;
    int64_t moves, thought, longest_thought;  /* the last two in microseconds */
    struct margins margins, adjusted_margins; /* the second are without the luck of the draws */
};

struct match {
    struct series series;
    int64_t think_ms, positions, threads, paired, adjust_luck, report_every;
    int64_t played;
    struct match_entrant entrants[MAX_SEATS];
    struct analyst analyst; /* judges the luck of the draws */
    void *before_draw;

    /* Of the present game. `events` leads to the recorder, or is NULL in a match of bots alone. */
    struct recorder recorder;
    struct events *events;
    seat_set forfeited;
    double luck[MAX_SEATS]; /* in points */
};

/* Each game moves every bot one seat on. */
static inline struct match_entrant *match_entrant_at(struct match *match, int64_t game, int seat)
{
    int seats = match->series.setup.seats;

    return &match->entrants[(seat + seats - game % seats) % seats];
}

static inline void entrant_count_move(struct match_entrant *entrant, int64_t thought)
{
    entrant->moves++;
    entrant->thought += thought;
    if (thought > entrant->longest_thought)
        entrant->longest_thought = thought;
}

/* How many games in a row have the same luck. */
static inline int match_round_length(const struct match *match)
{
    return match->paired ? match->series.setup.seats : 1;
}

/* An argument exec:COMMAND seats an outside program. */
bool match_names_external_bot(const char *word);
bool match_read_external_bot(struct match *, const char *word, struct match_entrant *);

/* Plays the program's move. Returns false if the move is left to a bot. */
bool match_play_external_bot(struct match *, struct match_entrant *, void *state, uint64_t seed);

/* Tells the programs that the present game is over, and stops them after the last. */
void match_finish_external_bots(struct match *, const void *state);

void match_print_table(const struct match *);
void match_print_json(const struct match *);

#endif
