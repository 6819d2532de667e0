/* What the board and the bag say about each feature, whoever has figures on it. All the ways to
 * finish a turn after one tile therefore share one survey. */
#ifndef RULES_CARCASSONNE_LEARNT_SURVEY_H
#define RULES_CARCASSONNE_LEARNT_SURVEY_H

#include "rules/carcassonne/game.h"
#include "rules/carcassonne/learnt/stock.h"

/* A game with more tiles or segments than these cannot be surveyed. */
enum { SURVEY_TILES = 400, SURVEY_SEGMENTS = 2400, SURVEY_PLACES = 2 * SURVEY_TILES + 16 };
enum { SURVEY_JOINS = 192 };

/* Compiles a function twice, and chooses by the processor as the program starts. Both versions do
 * the same arithmetic in the same order. */
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__)
#define WITH_VECTORS __attribute__((target_clones("avx2", "default"), flatten))
#else
#define WITH_VECTORS
#endif

enum land { LAND_CITY, LAND_ROAD, LAND_CLOISTER, LAND_FIELD, LAND_OTHER };

/* An open square. */
struct surveyed_place {
    bit_set fitting[SIDES]; /* the tiles that fit, by their turns */
    bit_set any;
    int count;        /* of `any` */
    int least;        /* how many would fit after the worst tile that could be laid beside it */
    int exposure;     /* how many open squares lie beside it */
    int neighbours;   /* and how many tiles */
    unsigned untaken; /* a bit for each side that faces no tile */
    int facing_count;
    struct facing {
        uint16_t feature;
        uint8_t contact, sides;
    } facing[CONTACTS];
};

struct surveyed_feature {
    bit_set cities;   /* a city's own bit, or those of the cities that a field borders */
    bit_set touching; /* the tiles that fit one of its gaps */
    enum land land;
    int root, last_tile, tiles, pennants, other_marks;
    bool complete;
    int gaps, live_gaps, exposure, most_neighbours;
    int least_fitting, least_closing, all_fitting; /* counts of tiles, over its gaps */
    /* The chances that one seat draws for every gap a tile that fits, that closes it, and that
     * fits even after a rival's worst tile. */
    float fill_chance, close_chance, safe_chance;
    float wait;          /* grows with the number of draws that it takes to complete it */
    float now, finished; /* what it pays as it is, and if all goes well */
    float worth;         /* a first guess between the two */
};

/* Two features of one terrain that a tile still to come would join. */
struct surveyed_join {
    bit_set joining, fitting;
    int features[2];
    int places, exposure, least;
    bit_set closing; /* those of `joining` that leave no new gap */
};

struct survey {
    struct stock stock;
    bool plain; /* the base game with the usual scoring, which is priced without the rules' help */
    float field_points;
    float draw_chances[SET_SIZE + 1]; /* that a seat draws at least one of so many tiles */

    bit_set present;
    int tiles; /* in `present` */
    int feature_count, city_count, join_count;
    uint16_t feature_of[SURVEY_SEGMENTS]; /* for each segment, an index of `features` */
    uint16_t cities[SET_SIZE];            /* and for each bit of a set of cities */
    struct surveyed_feature features[SURVEY_SEGMENTS];
    struct surveyed_place places[SURVEY_PLACES];
    struct surveyed_join joins[SURVEY_JOINS];
};

bool survey_covers(const struct carcassonne *);

/* survey_start() prepares for this state and those that follow it. */
void survey_start(struct survey *, const struct carcassonne *);
void survey_take(struct survey *, const struct carcassonne *);

#endif
