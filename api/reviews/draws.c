#include "api/reviews/draws.h"

#include "rules/bots/greedy.h"

enum { OTHER_DRAWS = 32 };

/* Cards are dealt to every seat at once, and most of them cannot try a turn with theirs yet. */
static bool deals_cards(const struct ruleset *ruleset, const void *state)
{
    return ruleset_has_secrets(ruleset, state) && !ruleset->can_look_ahead;
}

static bool can_look_ahead(const struct ruleset *ruleset, const void *state, int seat)
{
    return ruleset->can_look_ahead && ruleset->can_look_ahead(state, seat);
}

/* The seats that get something: the one that acts next, and those that have just moved and fill
 * their hands. Who acts next can depend on the luck, as after a bust at dice. Asking the true
 * outcome would then count only good rolls, so the world holds another one. */
static seat_set receivers(struct analyst *analyst, const struct draw *draw, struct dice dice)
{
    const struct ruleset *ruleset = analyst->ruleset;
    void *world = analyst_copy(analyst, draw->before);
    seat_set seats = NO_SEATS;

    ruleset_settle(ruleset, world, &dice, NULL);
    for (int seat = 0; seat < analyst->searcher.seats; seat++)
        if (deals_cards(ruleset, world) || seat == ruleset->to_act(world) ||
            (seat_in(draw->movers, seat) && can_look_ahead(ruleset, world, seat)))
            seats |= seat_only(seat);
    return seats;
}

/* The lead that the seat could get with what it holds in the world, if it played at once. */
static double worth_to(struct analyst *analyst, int seat, uint64_t seed)
{
    const struct ruleset *ruleset = analyst->ruleset;
    struct searcher *searcher = &analyst->searcher;
    move_t any;

    if (can_look_ahead(ruleset, analyst->world, seat))
        ruleset->look_ahead(analyst->world, seat);
    if (deals_cards(ruleset, analyst->world) || ruleset->to_act(analyst->world) != seat ||
        ruleset->moves(analyst->world, &any, 1) == 0)
        return analyst_lead(analyst, seat);
    searcher->dice = dice_seeded(seed);
    put_best_first(searcher->ranking, greedy_weigh_one_deal(searcher, analyst->world), 1);
    return searcher->ranking[0].worth;
}

static double luck_of(struct analyst *analyst, const struct draw *draw, int seat, uint64_t seed)
{
    double others = 0;

    for (int other = 0; other < OTHER_DRAWS && !analyst_is_spent(analyst); other++) {
        struct sample_dice sample;

        ruleset_settle(analyst->ruleset, analyst_copy(analyst, draw->before),
                       sample_dice_open(&sample, seed, other, OTHER_DRAWS), NULL);
        others += worth_to(analyst, seat, seed);
    }
    analyst_copy(analyst, draw->after);

    double worth = worth_to(analyst, seat, seed);

    return analyst_is_spent(analyst) ? 0 : worth - others / OTHER_DRAWS;
}

void draws_add_luck(struct analyst *analyst, const struct draw *draw, uint64_t seed,
                    int64_t microseconds, double luck[MAX_SEATS])
{
    if (analyst->ruleset->to_act(draw->before) != CHANCE)
        return;

    seat_set seats = receivers(analyst, draw, dice_seeded(~seed));

    analyst_allow(analyst, microseconds);
    for (int seat = 0; seat < analyst->searcher.seats; seat++)
        if (seat_in(seats, seat))
            luck[seat] += luck_of(analyst, draw, seat, seed);
}
