/* The score track's towers, and the wall tiles that seats win from them. */
#ifndef RULES_CASTLE_TRACK_H
#define RULES_CASTLE_TRACK_H

#include "rules/castle/game.h"

enum { TRACK_LENGTH = 100, TOWER_WIDTH = 2, TOWER_SPACING = 5 };

/* Towers at low numbers go mostly to whoever scores first, which favours seat 0. */
enum {
    USUAL_FIRST_TOWER = 35,
    HIGHEST_FIRST_TOWER = TRACK_LENGTH - TOWER_WIDTH - TOWER_SPACING * (TRACK_TOWERS - 1),
};

extern const struct choice wall_tile_choices[];
extern const struct event_type take_wall_tile_event, use_wall_tile_event;

/* The lower of a tower's two numbers. */
int track_tower_start(const struct castle *, int tower);

/* Puts a wall tile on each tower, in a fixed order until they are dealt. */
void track_start(struct castle *, int first_tower);

/* Deals anew every wall tile that lies face down, from all that have not been seen. */
void track_deal(struct castle *, struct dice *);

/* After a scoring: gives the seat the wall tile where its score now stands, if one lies there. */
bool track_land(struct castle *, int seat);

/* Turns up what has been won. */
void track_turn_over(struct castle *, struct events *);

/* Makes the mover's new wall tiles ready. */
void track_begin_turn(struct castle *);

/* The wall tiles of a kind that a seat has seen and not used, whether ready or new. */
int track_count(const struct castle *, int seat, enum wall_tile_kind);

/* Whether the mover may use a wall tile of this kind now, and using it. */
bool track_may_use(const struct castle *, enum wall_tile_kind, struct refusal *why);
void track_use(struct castle *, enum wall_tile_kind, struct events *);

void track_save(const struct castle *, struct packer *);
void track_load(struct castle *, struct unpacker *);

#endif
