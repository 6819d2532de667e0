/* The chain of gate and walls: where it lies, where it goes on, and what stands on it. */
#ifndef RULES_CITY_CHAIN_H
#define RULES_CITY_CHAIN_H

#include "rules/city/game.h"

#define FOR_EACH_LINK(link, chain)                                                                 \
    for (const struct link *(link) = (chain)->links + (chain)->first;                              \
         (chain)->has_gate && (link) <= (chain)->links + (chain)->last; (link)++)

static inline int chain_end(const struct chain *chain, enum way way)
{
    return way == CLOCKWISE ? chain->last : chain->first;
}

static inline int chain_walls_left(const struct chain *chain)
{
    return CITY_WALLS - (chain->last - chain->first);
}

/* Whether its ends are so near that the game ends; or that, or it has used the last wall. */
bool chain_ends_meet(const struct chain *);
bool chain_is_done(const struct chain *);

/* Where a wall would extend one end. */
struct wall chain_next(const struct city *, enum way);

void chain_build_gate(struct city *, struct wall);
void chain_build_wall(struct city *, enum way);

/* Puts a figure from a seat's supply on a link. */
void chain_post_guard(struct city *, int link, int seat);
void chain_post_tower(struct city *, int link, int seat);

/* The corner of a wall's square at which its tower stands. */
int chain_tower_corner(const struct chain *, int link);

/* The walls from one end back to the last tower or the gate. */
int chain_bare_walls(const struct chain *, enum way);

/* The outer edges that have no wall yet: `count` of them, from `edge` on clockwise. */
struct stretch {
    struct wall edge;
    int count;
} chain_open_stretch(const struct city *);

#define FOR_EACH_OPEN_EDGE(open, game)                                                             \
    for (struct stretch(open) = chain_open_stretch(game); (open).count > 0;                        \
         stretch_advance(game, &(open)))

void stretch_advance(const struct city *, struct stretch *);

/* Ends every feature at the outer edges that are still open. The chain keeps no record of it. */
void chain_close_ring(struct city *);

/* For the tile_game: no tile may cut a wall off from the outside; a tile moves the outline. */
bool chain_may_lay(const struct table *, const struct tile *, struct placement,
                   struct refusal *why);
void chain_tile_laid(struct table *, struct events *);

void chain_save(const struct city *, struct packer *);
void chain_load(struct city *, struct unpacker *);

#endif
