#include "rules/release1/load.h"

#include <stdlib.h>

enum { BONUS_PILE = 1 };

bool table_load_format(struct table *table, int format, enum release1_game game,
                       unsigned expansions, struct unpacker *in)
{
    if (format != 1)
        return table_load(table, in);

    const struct release1_setup setup = {game, table->seats, table->bag.piles[MAIN_PILE].stacked,
                                         table->bag.piles[BONUS_PILE].stacked, expansions};
    struct unpacker ahead = *in;
    struct packer out = {0};

    release1_convert(&setup, &ahead, &out);
    out = (struct packer){ahead.failed ? NULL : malloc(out.length), out.length, 0};
    if (!out.bytes)
        return false;
    release1_convert(&setup, in, &out);

    struct unpacker converted = {.bytes = out.bytes, .length = out.length};
    bool loaded = table_load(table, &converted) && converted.position == converted.length;
    free(out.bytes);
    return loaded;
}
