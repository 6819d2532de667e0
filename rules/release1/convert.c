#include "rules/release1/convert.h"

#include <string.h>

/* Release 1's sizes. */
enum { STEPS = 16, PILES = 4, FIGURE_KINDS = 4, QUARTERS = 4, FOLLOWER_KINDS = 2, TITLES = 2 };

enum { RIVER, INNS, TRADERS, KING, CATHARS, COUNT, PRINCESS, EXPANSIONS };

/* Each game's steps, by the numbers that format 1 holds. */
static const char *const step_names[][STEPS] = {
    [RELEASE1_CARCASSONNE] = {"draw", "tile", "figure", "dragon", "redeploy", "scoring",
                              "enter_city", "count", "dragon", "second_tile", "escape", "next_turn",
                              "last_redeploy", "end"},
    [RELEASE1_HUNTERS_AND_GATHERERS] = {"draw", "tile", "recall", "shaman", "figure", "scoring",
                                        "bonus", "next_turn", "start", "end"},
    [RELEASE1_ARK_OF_THE_COVENANT] = {"draw", "tile", "figure", "ark", "scoring", "place_ark",
                                      "next_turn", "end"},
    [RELEASE1_DISCOVERY] = {"draw", "tile", "figure", "next_turn", "end"},
    [RELEASE1_CASTLE] = {"draw", "tile", "figure", "score", "second_turn", "next_turn", "end",
                         "turn_over"},
    [RELEASE1_CITY] = {"draw", "tile", "figure", "scoring", "gate", "wall", "guard", "next_piece",
                       "tower", "next_turn", "end"},
};

struct conversion {
    const struct release1_setup *setup;
    struct unpacker *in;
    struct packer *out;
};

static int32_t copy_within(const struct conversion *job, int32_t min, int32_t max)
{
    int32_t value = unpack(job->in, min, max);

    pack(job->out, value);
    return value;
}

static int32_t copy_count(const struct conversion *job)
{
    return copy_within(job, 0, UINT16_MAX);
}

static void copy(const struct conversion *job, int values)
{
    for (; values > 0 && !job->in->failed; values--)
        copy_within(job, INT32_MIN, INT32_MAX);
}

static void convert_step(const struct conversion *job)
{
    const char *name = step_names[job->setup->game][unpack(job->in, 0, STEPS - 1)];

    if (!name) {
        job->in->failed = true;
        return;
    }
    pack(job->out, (int32_t)strlen(name));
    pack_bytes(job->out, (const uint8_t *)name, strlen(name));
}

/* Format 1 has each pile as its size and then, unless it is a deck, pairs of a kind and how many.
 * Format 2 has the decks first, so this reads the piles once for the decks and once for the rest.
 */
static void convert_piles(const struct conversion *job, bool decks)
{
    const bool is_deck[PILES] = {job->setup->deck, job->setup->bonus_deck};

    for (int pile = 0; pile < PILES; pile++) {
        int count = unpack(job->in, 0, UINT16_MAX);

        if (is_deck[pile] && decks)
            pack(job->out, count);
        while (!is_deck[pile] && count > 0 && !job->in->failed) {
            int kind = unpack(job->in, 0, UINT8_MAX);
            int copies = unpack(job->in, 1, count);

            count -= copies;
            if (!decks) {
                pack(job->out, copies);
                pack(job->out, kind);
            }
        }
    }
}

static void convert_bag(const struct conversion *job)
{
    size_t start = job->in->position;

    pack(job->out, job->setup->deck + job->setup->bonus_deck);
    convert_piles(job, true);
    job->in->position = start;
    convert_piles(job, false);
    pack(job->out, 0);
}

static void convert_figures(const struct conversion *job)
{
    for (int count = copy_count(job); count > 0 && !job->in->failed; count--) {
        int whose = unpack(job->in, 0, INT32_MAX);

        pack(job->out, whose / FIGURE_KINDS);
        pack(job->out, whose % FIGURE_KINDS);
        copy(job, 2); /* its tile and its spot */
    }
}

static void convert_table(const struct conversion *job)
{
    convert_step(job);
    copy(job, 3 + job->setup->seats); /* the mover, the actor, the last mover and the scores */
    convert_bag(job);
    copy(job, 1);                   /* the drawn tile */
    pack(job->out, 0);              /* there were no hands */
    copy(job, copy_count(job));     /* the discards */
    copy(job, 3 * copy_count(job)); /* the tiles laid */
    convert_figures(job);
}

/* Format 1 has a count for every quarter, seat and kind. Format 2 lists those that are not 0. */
static void convert_quarters(const struct conversion *job)
{
    for (int quarter = 0; quarter < QUARTERS; quarter++) {
        for (int i = 0; i < job->setup->seats * FOLLOWER_KINDS; i++) {
            int waiting = unpack(job->in, 0, UINT8_MAX);

            if (waiting == 0)
                continue;
            pack(job->out, waiting);
            pack(job->out, quarter);
            pack(job->out, i / FOLLOWER_KINDS);
            pack(job->out, i % FOLLOWER_KINDS);
        }
    }
    pack(job->out, 0);
}

static void convert_expansion(const struct conversion *job, int expansion)
{
    if (expansion == RIVER) {
        copy(job, 3); /* its last tile, its heading and its bend */
    } else if (expansion == TRADERS) {
        copy(job, 1 + 3 * job->setup->seats); /* whether a second tile is due, and the goods */
    } else if (expansion == KING) {
        for (int title = 0; title < TITLES; title++)
            copy(job, copy_count(job) > 0); /* the size to beat, and its holder if there is one */
    } else if (expansion == COUNT) {
        copy(job, 2); /* his quarter, and the seats that are done with redeploying */
        convert_quarters(job);
    } else if (expansion == PRINCESS) {
        copy(job, 1);               /* the dragon's tile */
        copy(job, copy_count(job)); /* its walk */
        copy(job, 3);               /* the fairy's tile, segment and seat */
    }
}

/* Format 2 puts the length of each expansion's part before it. */
static void convert_carcassonne(const struct conversion *job)
{
    copy(job, 1);      /* the tiles laid in this turn */
    pack(job->out, 0); /* who was paid, which no stored phase of release 1 needs */
    for (int expansion = 0; expansion < EXPANSIONS; expansion++) {
        struct unpacker ahead = *job->in;
        struct packer measure = {0};

        if (!(job->setup->expansions >> expansion & 1))
            continue;
        convert_expansion(&(struct conversion){job->setup, &ahead, &measure}, expansion);
        pack(job->out, (int32_t)measure.length);
        convert_expansion(job, expansion);
    }
}

void release1_convert(const struct release1_setup *setup, struct unpacker *in, struct packer *out)
{
    const struct conversion job = {setup, in, out};

    convert_table(&job);
    if (setup->game == RELEASE1_CARCASSONNE)
        convert_carcassonne(&job);

    /* The other games' own parts are the same in both formats. */
    size_t rest = in->length - in->position;
    pack_bytes(out, unpack_bytes(in, rest), rest);
}
