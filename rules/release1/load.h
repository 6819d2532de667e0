/* Loads a tile game from a snapshot of any format. */
#ifndef RULES_RELEASE1_LOAD_H
#define RULES_RELEASE1_LOAD_H

#include "rules/release1/convert.h"
#include "rules/tiles/table.h"

/* For the load() of a game that release 1 had. `expansions` is 0 in all but Carcassonne. */
bool table_load_format(struct table *, int format, enum release1_game, unsigned expansions,
                       struct unpacker *);

#endif
