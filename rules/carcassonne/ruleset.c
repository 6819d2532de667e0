#include "rules/carcassonne/land.h"

extern const struct tile_set base_tiles, river_tiles, inns_and_cathedrals_tiles,
    traders_and_builders_tiles, king_and_scout_tiles, cathars_tiles, count_tiles,
    princess_and_dragon_tiles;

const struct tile_set *const carcassonne_tile_sets[] = {&base_tiles,
                                                        &river_tiles,
                                                        &inns_and_cathedrals_tiles,
                                                        &traders_and_builders_tiles,
                                                        &king_and_scout_tiles,
                                                        &cathars_tiles,
                                                        &count_tiles,
                                                        &princess_and_dragon_tiles,
                                                        NULL};
