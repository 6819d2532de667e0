/* The Scout: five special tiles that are dealt to the seats, and their powers. */
#ifndef RULES_HUNTERS_AND_GATHERERS_SCOUT_H
#define RULES_HUNTERS_AND_GATHERERS_SCOUT_H

#include "rules/hunters_and_gatherers/game.h"

/* scout_turn.c: the deal, and the choices that the Scout adds to a turn. */

/* Its steps replace some of the game's own, so they are added last. */
void scout_fill_box(struct box *);
void scout_look_ahead(struct table *, int waited_for);

extern const struct move_rule use_tile_rule, refuse_tile_rule;
extern const struct event_type deal_special_event, use_tile_event, refuse_tile_event;

/* scout.c: the tiles on the board. */

void scout_start(struct hunters *, bool in_play);

static inline const struct tile *special_face(int special)
{
    return &hunters_tile_sets[SET_SPECIAL]->tiles[special];
}

/* The kind of figure that mans a special tile. */
static inline int special_figure(int special)
{
    return special == AGRICULTURE_TILE ? HUT : FOLLOWER;
}

/* Whether a seat owns a special tile that is neither laid nor being laid. */
bool scout_in_hand(const struct hunters *, int seat, int special);

/* Whether the meadow of the agriculture tile would be free. */
bool scout_may_farm(const struct table *, const struct tile *, struct placement,
                    struct refusal *why);

/* Puts the mover's figure on the special tile that it has just laid. */
void scout_man_tile(struct hunters *, struct events *);

void scout_river_scored(const struct hunters *, int river, const struct scoreboard *);
void scout_score_end(const struct hunters *, const struct scoreboard *);

/* scout_record.c: showing and storing. */

extern const struct field special_hand_fields[];

void scout_describe(const struct hunters *, struct writer *);
void scout_scene_aside(const struct hunters *, struct scene *);
void scout_scene_hand(const struct hunters *, int seat, struct scene *);
void scout_save(const struct hunters *, struct packer *);
void scout_load(struct hunters *, struct unpacker *);

#endif
