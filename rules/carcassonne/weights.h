/*
 * The constants of the forecast, all of them positive floats.
 *
 * A `time` is the number of turns left at which something counts half. A `rate` is the use that a
 * seat makes of the tiles that it may expect to draw for some purpose. A `risk` is odds.
 */
#ifndef RULES_CARCASSONNE_WEIGHTS_H
#define RULES_CARCASSONNE_WEIGHTS_H

/* The constants for the chance that a feature of one terrain is completed. */
struct completion_weights {
    float closing_rate, extending_rate; /* of tiles that close a gap, and that move it on */
    float gap_risk;                     /* that a gap stays open, however many tiles fit it */
    float gap_time;                     /* for each gap after the first */
    float wait; /* what waiting for tiles takes from a follower's later use */
};

/* The constants for how a feature of one terrain grows, and how its majority may change. */
struct growth_weights {
    float growth, growth_time;               /* points that it may gain besides what is in sight */
    float narrow_risk, wide_risk, risk_time; /* of losing a majority of one follower, or of more */
    float joining_rate;                      /* of tiles that join two features */
    float spoiling;                          /* how likely any tile that fits is to come first */
    float rival_join, other_join;            /* how much a join counts, by who holds the two */
};

struct supply_weights {
    float worth, time;           /* of the first follower */
    float need, need_a_turn;     /* how many more take that worth down to a third */
    float ready, ready_time;     /* for having one now, and not only on its way */
    float returning;             /* how much one counts that is on its way */
    float next_tile, extra_turn; /* for drawing next, and for each turn that is left */
};

struct forecast_weights {
    struct completion_weights city_pace, road_pace, cloister_pace;
    struct growth_weights city, road, field;
    struct supply_weights hand;
    float unmanned_draws; /* how many seats' tiles go to a city that nobody holds */
    float open_field;     /* the open half-edges at which a field counts as half open */
};

extern const struct forecast_weights carcassonne_weights;

#endif
