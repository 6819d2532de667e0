/* What the commands that play many games in a row share: their arguments, and a progress line. */
#ifndef API_COMMANDS_SERIES_H
#define API_COMMANDS_SERIES_H

#include "api/base/arena.h"
#include "rules/ruleset.h"

/* A whole number that a command takes as `--name N` or `--name=N`. One that can only be 1 is a
 * switch, and is written `--name`. Lists end with a NULL name. */
struct flag {
    const char *name; /* with its dashes */
    int64_t *value;   /* keeps its default if the flag is left out */
    int64_t min, max;
};

/* A command starts with {.usage = …}, and ends with series_close(). */
struct series {
    const char *usage; /* what follows the command's name */
    const char *command;

    const struct ruleset *ruleset;
    const char *words[MAX_SEATS]; /* the arguments after the ruleset that are no flags */
    int word_count;
    int64_t games, seed;
    struct setup setup;

    struct arena arena;
    bool on_terminal;
    int64_t began, shown; /* steady moments */
};

/* Reads the ruleset, --games, --seed, --options and the command's own flags. Then series_seat()
 * resolves the set-up. Both say what is wrong on standard error, with the usage. */
bool series_read(struct series *, int argc, char **argv, const struct flag *own);
bool series_seat(struct series *, int seats);

/* Reads a number that is part of another argument, and says the same. */
bool series_read_number(const struct series *, const struct flag *, const char *text);

/* Says the same for a fault that the command found itself, and returns false. */
bool series_refuse(const struct series *, const char *format, ...) PRINTF_LIKE(2, 3);

/* The dice of one game, which do not depend on how the games before it went. */
struct dice series_dice(const struct series *, int64_t game);

/* Keeps a line on standard error up to date, if that is a terminal. The last game clears it. */
void series_progress(struct series *, int64_t games_done);

void series_close(struct series *);

#endif
