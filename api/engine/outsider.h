/* An outside program that plays a seat in a match. docs/engine.md describes what it is sent. */
#ifndef API_ENGINE_OUTSIDER_H
#define API_ENGINE_OUTSIDER_H

#include "api/engine/process.h"
#include "api/play/recorder.h"
#include "api/problem.h"
#include "rules/ruleset.h"

/* Starts as {.command = …}, and ends with outsider_close(). The program is started when it is first
 * needed, and again after a fault. */
struct outsider {
    const char *command;
    struct process process;
    int64_t asked;      /* the id of the last question */
    size_t events_told; /* how many bytes of this game's events it has been sent */
};

/* A game, as it stands for one seat. */
struct outsider_turn {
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
bool outsider_move(struct outsider *, const struct outsider_turn *, move_t *, struct problem *);

/* Call this at the end of every game. A program that still runs is told the result. */
void outsider_finish(struct outsider *, const struct outsider_turn *, seat_set forfeited);

void outsider_close(struct outsider *);

#endif
