/* Meadows: their animals, their hunters and the two traps. */
#ifndef RULES_HUNTERS_AND_GATHERERS_MEADOWS_H
#define RULES_HUNTERS_AND_GATHERERS_MEADOWS_H

#include "rules/hunters_and_gatherers/game.h"
#include "rules/tiles/view.h"

void meadow_price(const struct table *, const struct feature_summary *, struct tally *);

/* Pays the mover for a hunting trap on the new tile, and takes its catch out of the game. */
void spring_hunting_trap(struct table *, struct events *);

extern const struct event_type hunt_event;

/* A token on each segment whose animals are gone. */
void hunted_show(const struct table *, const struct piece_output *);
void hunted_save(const struct hunters *, struct packer *);
void hunted_load(struct hunters *, struct unpacker *);

#endif
