/* An index of the tiles still to come, by their edges. The bots use it to count the tiles that fit
 * an open square, and those that would close or join features there. */
#ifndef RULES_TILES_BAG_INDEX_H
#define RULES_TILES_BAG_INDEX_H

#include "rules/tiles/figures.h"

enum { BATCH_SIZE = 64, MAX_BATCHES = 4, MAX_GAPS = 8, MAX_MEETINGS = 12, NOT_OPEN = -1 };

/* Up to 64 tiles, unrotated. Each set has one bit for each of these tiles. */
struct tile_batch {
    uint64_t all;
    uint64_t shows[SIDES][EDGE_KINDS];
    uint64_t links[SIDES][SIDES]; /* one segment reaches the middles of both sides */
    uint8_t kinds[BATCH_SIZE];
};

/* The tiles in the bag and the hands, or an even sample if they are too many. It ignores a deck's
 * order. */
struct bag_index {
    const struct board *board;
    int tiles;
    float weight; /* how many tiles of the bag each one here stands for */
    int batch_count;
    struct tile_batch batches[MAX_BATCHES];
};

void bag_index_start(struct bag_index *, const struct table *, unsigned piles);

/* An empty square that a feature waits for. */
struct gap {
    int place;      /* NOT_OPEN if no tile lies beside it yet */
    unsigned sides; /* a bit for each of its sides that the feature reaches */
};

/* Gives how many gaps a feature that can be completed has, up to MAX_GAPS. */
int feature_gaps(const struct board *, int feature, struct gap gaps[MAX_GAPS]);

/* How many tiles fit a gap, and how many of those close it without opening another. */
struct candidates {
    float fitting, closing;
};

struct candidates bag_index_candidates(const struct bag_index *, struct gap);

/* Two features of one terrain that face the same square. */
struct meeting {
    int place;
    int features[2];
    struct contact {
        uint8_t side, lane;
    } contacts[2];
};

/* The first place from this one on that has two tiles or more beside it, or NOT_OPEN. */
int next_shared_place(const struct board *, int place);

/* Gives how many pairs meet at a place of which one at least is manned, up to MAX_MEETINGS. */
int place_meetings(const struct board *, int place, struct meeting[MAX_MEETINGS]);

/* How many tiles of the bag fit there, and as `closing` how many of them can join the two. */
struct candidates bag_index_joiners(const struct bag_index *, const struct meeting *);

#endif
