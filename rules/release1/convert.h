/*
 * Rewrites a snapshot of a tile game from format 1, which release 1 wrote, into format 2.
 *
 * This file and convert.c are frozen: scripts/check-rules.sh holds their checksum. They use no
 * constant or table of the engine, so no change to the engine can alter what they do. The four
 * games without tiles still write format 1, and need nothing here.
 */
#ifndef RULES_RELEASE1_CONVERT_H
#define RULES_RELEASE1_CONVERT_H

#include "rules/core/packing.h"

enum release1_game {
    RELEASE1_CARCASSONNE,
    RELEASE1_HUNTERS_AND_GATHERERS,
    RELEASE1_ARK_OF_THE_COVENANT,
    RELEASE1_DISCOVERY,
    RELEASE1_CASTLE,
    RELEASE1_CITY,
};

/* What format 1 takes from a game's options, and does not say itself. */
struct release1_setup {
    enum release1_game game;
    int seats;
    bool deck, bonus_deck; /* whether these options were given */
    unsigned expansions;   /* Carcassonne's option of that name */
};

/* Reads all of `in`, and sets its `failed` if the bytes do not have the form of a snapshot. Values
 * are carried over unchecked, since the reader of format 2 checks them. */
void release1_convert(const struct release1_setup *, struct unpacker *in, struct packer *out);

#endif
