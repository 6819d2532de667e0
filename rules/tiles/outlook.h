/* What the tiles that are left in the bag can do on the open squares. */
#ifndef RULES_TILES_OUTLOOK_H
#define RULES_TILES_OUTLOOK_H

#include "rules/tiles/figures.h"

enum { HANDFUL = 64, MOST_HANDFULS = 4, MOST_GAPS = 8, MOST_MEETINGS = 12, NOT_OPEN = -1 };

/* Some tiles as bit sets, unrotated. */
struct handful {
    uint64_t all;
    uint64_t shows[SIDES][EDGE_KINDS];
    uint64_t links[SIDES][SIDES]; /* one segment reaches the middles of both sides */
    uint8_t kinds[HANDFUL];
};

/* The bag, or an even sample of one that is too full. It ignores a deck's order. */
struct outlook {
    const struct board *board;
    int tiles;
    float weight; /* how many tiles of the bag each one here stands for */
    int handful_count;
    struct handful handfuls[MOST_HANDFULS];
};

void outlook_start(struct outlook *, const struct table *, unsigned piles);

/* An empty square that a feature waits for. */
struct gap {
    int place;      /* NOT_OPEN if no tile lies beside it yet */
    unsigned sides; /* a bit for each of its sides that the feature reaches */
};

/* Gives how many gaps a feature that can be completed has, up to MOST_GAPS. */
int feature_gaps(const struct board *, int feature, struct gap gaps[MOST_GAPS]);

/* How many tiles of the bag fit a gap, and how many of them lead the feature to no new one. */
struct candidates {
    float fitting, closing;
};

struct candidates outlook_candidates(const struct outlook *, struct gap);

/* Two features of one terrain that face the same square. */
struct meeting {
    int place;
    int features[2];
    struct shore {
        uint8_t side, lane;
    } shores[2];
};

/* The first place from this one on that has two tiles or more beside it, or NOT_OPEN. */
int next_nook(const struct board *, int place);

/* Gives how many pairs meet at a place of which one at least is manned, up to MOST_MEETINGS. */
int place_meetings(const struct board *, int place, struct meeting[MOST_MEETINGS]);

/* How many tiles of the bag fit there, and as `closing` how many of them can join the two. */
struct candidates outlook_joiners(const struct outlook *, const struct meeting *);

#endif
