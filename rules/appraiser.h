/* What a game may offer the expert bot: a guess that was learnt, and a list of the luck to come. */
#ifndef RULES_APPRAISER_H
#define RULES_APPRAISER_H

#include "rules/ruleset.h"

enum { MAX_OUTCOMES = 64, MAX_APPRAISED_TURNS = 400 };

/* One way in which a step of luck can go. */
struct luck_outcome {
    uint32_t word; /* the first random word that brings it about */
    float chance;
};

struct appraiser {
    size_t size; /* of the memory that one thread lends to start() and guess() */
    bool (*covers)(const void *state); /* nothing else is called for a game that it does not */
    /* start() prepares for a state and those that follow it. guess() is as a ruleset's estimate(),
     * but only the differences between its scores mean anything. */
    void (*start)(void *memory, const void *state);
    void (*guess)(void *memory, const void *state, float *scores);
    /* The chance of winning is about 1 / (1 + exp(-lead / spread)). */
    float (*spread)(const void *state);

    /* Whether a turn can go on in so many ways that a search must leave most of them out. */
    bool (*has_long_turns)(const void *state);
    move_t (*pass)(void); /* the move that declines a choice */
    /* For a turn's later move: a number that is the same after those first moves after which it
     * gains about as much over passing. */
    uint64_t (*later_move_key)(const void *state, move_t);

    /* Whether the game hides nothing, and is a row of turns of one draw and then one or two moves.
     * The bag holds turns_left() items in a lasting order, and one dice_roll() picks among them.
     * The rest is called only if so. */
    bool (*has_simple_turns)(const void *state);
    /* The most turns that can follow one that has begun, up to MAX_APPRAISED_TURNS. */
    int (*turns_left)(const void *state);
    int (*list_luck)(const void *state, struct luck_outcome outcomes[MAX_OUTCOMES]);
    /* For a turn's first move: a number that is the same in states where it gains about as much. */
    uint64_t (*move_key)(const void *state, move_t);
};

#endif
