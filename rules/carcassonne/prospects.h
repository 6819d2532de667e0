/* What expansions tell the expert's network about a position. Each number lies mostly between 0 and
 * 1, and the network learns what it is worth. Any change here needs `make train ONLY=expansions`.
 */
#ifndef RULES_CARCASSONNE_PROSPECTS_H
#define RULES_CARCASSONNE_PROSPECTS_H

#include "rules/tiles/table.h"

enum figure_prospect {
    FIGURE_THREATENED, /* the danger that a later turn sends it home */
    FIGURE_ATTACKED,   /* and that this turn does */
    FIGURE_CAPTURABLE,
    FIGURE_GUARDED,
    FIGURE_PROSPECTS
};

enum seat_prospect {
    SEAT_TITLES,
    SEAT_SAFE_TITLES, /* each by how hard its record is to beat */
    SEAT_PRISONERS,   /* those that it holds */
    SEAT_CAPTURED,    /* its own followers that others hold */
    SEAT_IN_TOWN,
    SEAT_GUARDED, /* one of its followers is */
    SEAT_SECOND_TILE,
    SEAT_PROSPECTS
};

/* How much is still to come that sends figures home, and that captures them. */
enum game_prospect { GAME_ATTACKS, GAME_CAPTURES, GAME_PROSPECTS };

enum { PROSPECT_FIGURES = 128 }; /* further figures on the board have no prospects */

struct prospects {
    float game[GAME_PROSPECTS];
    float seats[MAX_TILE_SEATS][SEAT_PROSPECTS];
    float points[MAX_TILE_SEATS]; /* added to the guess as they are */
    int figure_count;
    float figures[PROSPECT_FIGURES][FIGURE_PROSPECTS]; /* in the order of the table's figures */
};

#endif
