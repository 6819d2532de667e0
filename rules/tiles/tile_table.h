/* Short names with which a table of tiles reads like a list of tiles. For such tables only. */
#ifndef RULES_TILES_TILE_TABLE_H
#define RULES_TILES_TILE_TABLE_H

#include "rules/tiles/tile.h"

enum {
    N = 1 << SPOT_N,
    E = 1 << SPOT_E,
    S = 1 << SPOT_S,
    W = 1 << SPOT_W,
    NNW = 1 << SPOT_NNW,
    NNE = 1 << SPOT_NNE,
    ENE = 1 << SPOT_ENE,
    ESE = 1 << SPOT_ESE,
    SSE = 1 << SPOT_SSE,
    SSW = 1 << SPOT_SSW,
    WSW = 1 << SPOT_WSW,
    WNW = 1 << SPOT_WNW,
    C = 1 << SPOT_C,
    I1 = 1 << SPOT_I1,
    I2 = 1 << SPOT_I2,
    T = 1 << SPOT_T,

    /* Both halves of an edge. */
    NN = NNW | NNE,
    EE = ENE | ESE,
    SS = SSE | SSW,
    WW = WSW | WNW,
};

/* TILE("D", 4, {segments…}), then any of .marks and .look. */
#define TILE(name, copies, ...)                                                                    \
    {                                                                                              \
        .id = (name), .count = (copies), .segments = __VA_ARGS__                                   \
    }

/* SEGMENT(&terrain, spots), then any of .borders and .marks. */
#define SEGMENT(kind, ...)                                                                         \
    {                                                                                              \
        .terrain = (kind), .spots = __VA_ARGS__                                                    \
    }

#define TILE_SET(title, table)                                                                     \
    {                                                                                              \
        (title), (table), (int)(sizeof(table) / sizeof *(table))                                   \
    }

#endif
