/* A game of Zilch as stored bytes. */
#include "rules/zilch/game.h"

/* Far beyond any game, and small enough that sums of these cannot overflow. */
enum { MOST_POINTS = 100000000, MOST_ROUNDS = 100000000 };

void zilch_save(const void *state, struct packer *out)
{
    const struct zilch *game = state;

    pack(out, (int32_t)game->phase);
    pack(out, game->round);
    pack(out, game->seat);
    pack(out, game->turns_left);
    pack(out, (int32_t)game->aside);
    pack(out, game->points);
    pack(out, game->inherited);
    for (int die = 0; die < ZILCH_DICE; die++)
        pack(out, game->faces[die]);
    for (int seat = 0; seat < game->seats; seat++) {
        pack(out, game->players[seat].score);
        pack(out, game->players[seat].zilches);
        for (int round = 0; round < ZILCH_SHEET_ROUNDS; round++)
            pack(out, game->players[seat].sheet[round]);
    }
}

static bool dice_fit_phase(const struct zilch *game)
{
    die_set loose = ALL_DICE & ~game->aside;

    if (game->phase == ZILCH_THROWING)
        return loose != 0;
    if (game->phase != ZILCH_KEEPING)
        return true;
    for (int die = 0; die < ZILCH_DICE; die++)
        if (!game->faces[die])
            return false;
    return zilch_anything_scores(game->faces, loose);
}

bool zilch_load(void *state, int format, struct unpacker *in)
{
    struct zilch *game = state;

    (void)format;
    game->phase = (enum zilch_phase)unpack(in, ZILCH_STARTING, ZILCH_OVER);
    game->round = unpack(in, 0, MOST_ROUNDS);
    game->seat = unpack(in, 0, game->seats - 1);
    game->turns_left = unpack(in, 0, game->seats);
    game->aside = (die_set)unpack(in, 0, ALL_DICE);
    game->points = unpack(in, 0, MOST_POINTS);
    game->inherited = unpack(in, 0, game->points);
    for (int die = 0; die < ZILCH_DICE; die++)
        game->faces[die] = (uint8_t)unpack(in, 0, ZILCH_FACES);
    for (int seat = 0; seat < game->seats; seat++) {
        game->players[seat].score = unpack(in, -MOST_POINTS, MOST_POINTS);
        game->players[seat].zilches = unpack(in, 0, ZILCHES_TO_PENALTY - 1);
        for (int round = 0; round < ZILCH_SHEET_ROUNDS; round++)
            game->players[seat].sheet[round] = unpack(in, -ZILCH_PENALTY, MOST_POINTS);
    }
    return !in->failed && dice_fit_phase(game);
}
