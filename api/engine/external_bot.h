/* An outside program that plays a seat in a match. docs/engine.md describes what it is sent. */
#ifndef API_ENGINE_EXTERNAL_BOT_H
#define API_ENGINE_EXTERNAL_BOT_H

#include "api/engine/process.h"
#include "api/play/recorder.h"
#include "api/problem.h"
#include "rules/ruleset.h"

/* Starts as {.command = …}, and ends with external_bot_close(). The program is started when it is
 * first needed, and again after a fault. */
struct external_bot {
    const char *command;
    struct process process;
    int64_t asked;      /* the id of the last question */
    size_t events_told; /* how many bytes of this game's events it has been sent */
};

/* A game, as it stands for one seat. */
struct external_bot_turn {
    const struct ruleset *ruleset;
    const struct setup *setup;
    const void *state;
    const struct recorder *recorder; /* of every event since the game began */
    int64_t game;
    int seat;
    int think_ms;
    uint64_t seed; /* from which the position that it is sent is dealt anew */
};

/* Gives a legal move. Or it says what the program did wrong, and kills it. */
bool external_bot_move(struct external_bot *, const struct external_bot_turn *, move_t *,
                       struct problem *);

/* Call this at the end of every game. A program that still runs is told the result. */
void external_bot_finish(struct external_bot *, const struct external_bot_turn *,
                         seat_set forfeited);

void external_bot_close(struct external_bot *);

#endif
