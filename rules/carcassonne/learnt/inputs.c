#include "rules/carcassonne/learnt/inputs.h"

#include <math.h>

#include "rules/carcassonne/estimate.h"
#include "rules/tiles/estimate.h"
#include "rules/tiles/hands.h"

/* Every item ends with the same inputs about its seat and the time that is left. All inputs are
 * scaled to lie mostly between 0 and 1. */
enum { COMMON_INPUTS = 10, OWN_INPUTS = NET_INPUTS - COMMON_INPUTS, MAX_MANNED = 128 };

/* The followers on one feature, and those that may come to it. */
struct claim {
    float strength[MAX_TILE_SEATS];
    float coming[MAX_TILE_SEATS];  /* by joins, each weighed by its chance */
    float farming[MAX_TILE_SEATS]; /* of a city: whether the seat holds a field beside it */
    float helpers;                 /* figures that are no followers */
    seat_set present, majority;
};

struct describer {
    const struct survey *survey;
    struct net_position *position;
    int seats, next_seat;
    float per_tile; /* turns a count of tiles into a share of those to come */
    float common[MAX_TILE_SEATS][COMMON_INPUTS];
    int claim_count;
    uint8_t claim_of[SURVEY_SEGMENTS]; /* by feature; claim 0 is empty */
    struct claim claims[MAX_MANNED];
};

static float best_rival(const struct describer *describer, const float *amounts, int seat)
{
    float best = 0;

    for (int other = 0; other < describer->seats; other++)
        best = other != seat && amounts[other] > best ? amounts[other] : best;
    return best;
}

static float capped(float amount, float cap)
{
    return amount < cap ? amount : cap;
}

/* The features that an item is about: none, one or two. */
struct subject {
    int count, features[2];
};

static void add_item(struct describer *describer, int net, int seat, struct subject subject,
                     const float inputs[OWN_INPUTS], float hoped, float sure)
{
    struct net_position *position = describer->position;

    if (position->count == MAX_ITEMS)
        return;

    struct net_item *item = &position->items[position->count++];

    memcpy(item->inputs, inputs, OWN_INPUTS * sizeof *inputs);
    memcpy(item->inputs + OWN_INPUTS, describer->common[seat], sizeof describer->common[seat]);
    item->stakes[0] = net == NET_SEAT ? 4 : 1.5F;
    item->stakes[1] = hoped / 2;
    item->stakes[2] = sure / 4;
    item->net = (uint16_t)net;
    item->seat = (uint16_t)seat;
    item->feature_count = (uint16_t)subject.count;
    item->features[0] = (uint16_t)subject.features[0];
    item->features[1] = (uint16_t)subject.features[1];
}

/* Seats */

static void add_seat(struct describer *describer, const struct table *table, const float *hands,
                     int seat)
{
    int seats = table->seats, tiles = table_tiles_to_come(table, ALL_PILES);
    int place = (seat + seats - describer->next_seat) % seats;
    int own_turns = (tiles + seats - 1 - place) / seats;
    float turns = (float)own_turns, mean_turns = (float)tiles / (float)seats;
    float hand = own_turns ? hands[seat] : 0, rival = best_rival(describer, hands, seat);
    const float common[COMMON_INPUTS] = {
        1,
        hand == 0,
        saturating(hand, 2),
        rival == 0,
        saturating(rival, 2),
        place == 0,
        saturating(turns, 2),
        capped(mean_turns / 25, 1.5F),
        turns - mean_turns,
        1 - 2 / (float)seats,
    };
    const float inputs[OWN_INPUTS] = {
        [2 * NET_SIGNALS] = hand == 1,
        hand == 2,
        hand == 3,
        capped(hand, 9) / 4,
        rival == 1,
        rival == 2,
        capped(rival, 9) / 4,
        own_turns == 0,
        own_turns == 1,
        own_turns == 2,
        saturating(turns, 8),
        capped(capped(hand, turns), 9) / 4,
        saturating(hand, 3) * saturating(turns, 8) * 2,
        !describer->survey->plain,
    };

    memcpy(describer->common[seat], common, sizeof common);
    add_item(describer, NET_SEAT, seat, (struct subject){0}, inputs,
             40 * saturating(hand, 3) * saturating(turns, 8), 16 * saturating(turns, 8));
}

/* Claims */

static const struct claim *claim_on(const struct describer *describer, int feature)
{
    return &describer->claims[describer->claim_of[feature]];
}

/* Returns the claim for writing, or NULL if there are too many. */
static struct claim *make_claim(struct describer *describer, int feature)
{
    if (!describer->claim_of[feature]) {
        if (describer->claim_count == MAX_MANNED)
            return NULL;
        describer->claims[describer->claim_count] = (struct claim){0};
        describer->claim_of[feature] = (uint8_t)describer->claim_count++;
    }
    return &describer->claims[describer->claim_of[feature]];
}

static void add_figures(struct describer *describer, const struct table *table)
{
    for (int i = 0; i < table->figure_count; i++) {
        struct figure figure = table_figures(table)[i];
        struct claim *claim = make_claim(describer, describer->survey->feature_of[figure.segment]);
        const struct figure_kind *kind = figure_kind(table, figure.kind);
        int strength =
            kind->strength_on ? kind->strength_on(table, figure.segment) : kind->strength;

        if (!claim)
            continue;
        claim->strength[figure.seat] += (float)strength;
        claim->helpers += (float)(strength == 0);
        claim->present |= kind->strength || kind->corner ? seat_only(figure.seat) : NO_SEATS;
        claim->majority |= kind->corner ? seat_only(figure.seat) : NO_SEATS;
    }
    for (int i = 1; i < describer->claim_count; i++) {
        struct claim *claim = &describer->claims[i];

        for (int seat = 0; seat < describer->seats; seat++)
            if (claim->strength[seat] > 0 &&
                claim->strength[seat] >= best_rival(describer, claim->strength, seat))
                claim->majority |= seat_only(seat);
    }
}

static void add_farmers(struct describer *describer, const struct surveyed_feature *field,
                        seat_set majority)
{
    const struct survey *survey = describer->survey;

    FOR_EACH_MEMBER(bit, field->cities)
    {
        int city = survey->cities[bit];
        struct claim *claim = survey->features[city].complete ? NULL : make_claim(describer, city);

        for (int seat = 0; claim && seat < describer->seats; seat++)
            claim->farming[seat] += (float)seat_in(majority, seat);
    }
}

/* Joins */

/* 1 if these followers alone hold a feature, -1 if a rival's do, and else 0. */
static float advantage(float own, float rival)
{
    return (float)((own > rival) - (own < rival));
}

static float joined_worth(const struct survey *survey, const struct surveyed_feature *one,
                          const struct surveyed_feature *other)
{
    float worth = one->worth + other->worth;
    bit_set shared = one->cities & other->cities;

    FOR_EACH_MEMBER(bit, shared)
    {
        const struct surveyed_feature *city = &survey->features[survey->cities[bit]];

        if (city->complete)
            worth -= survey->field_points;
        else if (city->gaps > 0)
            worth -= survey->field_points * (city->fill_chance / (2 * (float)city->gaps));
    }
    return worth;
}

static void add_join_item(struct describer *describer, const struct surveyed_join *join, int seat)
{
    const struct survey *survey = describer->survey;
    const struct claim *claims[] = {claim_on(describer, join->features[0]),
                                    claim_on(describer, join->features[1])};
    float own[2], rival[2];

    for (int i = 0; i < 2; i++) {
        own[i] = claims[i]->strength[seat];
        rival[i] = best_rival(describer, claims[i]->strength, seat);
    }

    /* The feature in which the seat stands better comes first. */
    int a = own[1] - rival[1] > own[0] - rival[0], b = !a;
    const struct surveyed_feature *one = &survey->features[join->features[a]];
    const struct surveyed_feature *other = &survey->features[join->features[b]];
    int joining = set_count(join->joining), closing = set_count(join->closing);
    float chance = survey->draw_chances[joining], both = joined_worth(survey, one, other);
    float after = advantage(own[0] + own[1], rival[0] + rival[1]);
    float gain = after * both - advantage(own[a], rival[a]) * one->worth -
                 advantage(own[b], rival[b]) * other->worth;
    const float inputs[OWN_INPUTS] = {
        chance,
        (float)joining * describer->per_tile * 2,
        saturating((float)joining, 4),
        (float)joining / (float)set_count(join->fitting),
        survey->draw_chances[closing],
        (float)(join->places - 1) / 2,
        (float)join->exposure / (float)(2 * join->places),
        saturating((float)join->least, 2),
        one->worth / 12,
        other->worth / 12,
        both / 20,
        gain / 10,
        saturating(fabsf(gain), 3),
        after,
        advantage(own[a], rival[a]),
        advantage(own[b], rival[b]),
        own[a] / 2,
        rival[a] / 2,
        own[b] / 2,
        rival[b] / 2,
        !claims[b]->present,
        saturating((float)(one->live_gaps - 1), 2),
        saturating((float)(other->live_gaps - 1), 2),
        capped(one->fill_chance, 2),
        capped(other->fill_chance, 2),
        capped(one->close_chance, 2),
        capped(other->close_chance, 2),
        (claims[a]->coming[seat] + claims[b]->coming[seat]) / 2,
        (best_rival(describer, claims[a]->coming, seat) +
         best_rival(describer, claims[b]->coming, seat)) /
            2,
        one->gaps + other->gaps == 2,
    };

    add_item(describer, NET_JOIN + (int)one->land, seat,
             (struct subject){2, {join->features[0], join->features[1]}}, inputs, gain * chance,
             both * chance);
}

static void add_comers(struct describer *describer, const struct surveyed_join *join)
{
    for (int i = 0; i < 2; i++) {
        const struct claim *from = claim_on(describer, join->features[i]);
        struct claim *to = from->present ? make_claim(describer, join->features[!i]) : NULL;
        int joining = set_count(join->joining);

        for (int seat = 0; to && seat < describer->seats; seat++)
            to->coming[seat] += from->strength[seat] * saturating((float)joining, 2);
    }
}

static void add_joins(struct describer *describer)
{
    const struct surveyed_join *joins = describer->survey->joins;

    for (int i = 0; i < describer->survey->join_count; i++)
        add_comers(describer, &joins[i]);
    for (int i = 0; i < describer->survey->join_count; i++)
        for (seat_set seats = claim_on(describer, joins[i].features[0])->present |
                              claim_on(describer, joins[i].features[1])->present;
             seats; seats &= seats - 1)
            add_join_item(describer, &joins[i], __builtin_ctz(seats));
}

/* Features */

static void add_feature_item(struct describer *describer, const struct surveyed_feature *feature,
                             const struct claim *claim, int seat)
{
    bool field = feature->land == LAND_FIELD;
    float own = claim->strength[seat], rival = best_rival(describer, claim->strength, seat);
    float hoped = feature->worth - feature->now, per_tile = describer->per_tile;
    float fitting = field ? 0 : (float)feature->least_fitting;
    float closing = field ? 0 : (float)feature->least_closing;
    const float inputs[OWN_INPUTS] = {
        feature->now / 8,
        feature->finished / 16,
        hoped / 4,
        feature->live_gaps == 1,
        feature->live_gaps == 2,
        saturating((float)feature->live_gaps, 4) * 2,
        feature->fill_chance,
        feature->close_chance,
        feature->safe_chance,
        field ? feature->live_gaps == 0 : feature->fill_chance == 0,
        field ? saturating((float)feature->tiles, 10) : saturating(fitting, 4),
        fitting * per_tile,
        saturating(closing, 4),
        closing * per_tile,
        feature->gaps == 1 ? closing * per_tile * 2 : 0,
        saturating((float)feature->exposure, 3) * 2,
        saturating((float)feature->all_fitting * per_tile, 3) * 2,
        (float)set_count(feature->touching) * per_tile,
        saturating(feature->wait, 0.4F),
        (float)feature->most_neighbours / 3,
        (float)feature->other_marks / 3,
        claim->helpers,
        own / 2,
        rival / 2,
        advantage(own, rival),
        own > rival + 1,
        claim->coming[seat],
        best_rival(describer, claim->coming, seat),
        claim->farming[seat],
        best_rival(describer, claim->farming, seat),
    };

    add_item(describer, (claim->present ? NET_MANNED : NET_UNMANNED) + (int)feature->land, seat,
             (struct subject){1, {(int)(feature - describer->survey->features)}}, inputs, hoped,
             feature->now);
}

/* Leaving out small roads and bare fields saves many items. */
static bool is_worth_taking(const struct surveyed_feature *feature)
{
    if (feature->land == LAND_ROAD)
        return feature->finished > (feature->gaps == 1 ? 2 : 3);
    return feature->land == LAND_CITY || (feature->land == LAND_FIELD && feature->finished > 3);
}

/* A feature that nobody holds is an item of the seat that may take it first. */
static void add_feature(struct describer *describer, int number)
{
    const struct surveyed_feature *feature = &describer->survey->features[number];
    const struct claim *claim = claim_on(describer, number);
    bool field = feature->land == LAND_FIELD;

    /* Outside the plain game the rules have counted the farms. */
    for (seat_set seats = claim->majority; seats && (describer->survey->plain || !field);
         seats &= seats - 1)
        describer->position->scores[__builtin_ctz(seats)] += feature->now;
    if (feature->complete || feature->land == LAND_OTHER)
        return;
    for (seat_set seats = claim->present; seats; seats &= seats - 1)
        add_feature_item(describer, feature, claim, __builtin_ctz(seats));
    if (!claim->present && feature->live_gaps > 0 && is_worth_taking(feature))
        add_feature_item(describer, feature, claim, describer->next_seat);
}

static void start(struct describer *describer, const struct survey *survey,
                  const struct carcassonne *game, struct net_position *position)
{
    const struct table *table = &game->table;

    describer->survey = survey;
    describer->position = position;
    describer->seats = position->seats = table->seats;
    describer->next_seat =
        table->step->number <= STEP_DRAW ? table->mover : seat_after(table->mover, table->seats);
    describer->per_tile = survey->tiles ? 1 / (float)survey->tiles : 0;
    describer->claim_count = 1;
    describer->claims[0] = (struct claim){0};
    memset(describer->claim_of, 0, (size_t)survey->feature_count);
    position->count = 0;
    position->extended = false;
    if (survey->plain)
        estimate_start(table, position->scores);
    else
        carcassonne_guess_start(game, position->scores);
}

WITH_VECTORS void inputs_describe(const struct survey *survey, const struct carcassonne *game,
                                  struct net_position *position)
{
    const struct table *table = &game->table;
    struct describer describer;
    float hands[MAX_TILE_SEATS];

    start(&describer, survey, game, position);
    for (int seat = 0; seat < table->seats; seat++)
        hands[seat] = (float)followers_in_hand(table, seat);
    for (int seat = 0; seat < table->seats; seat++)
        add_seat(&describer, table, hands, seat);
    add_figures(&describer, table);
    for (int i = 0; i < survey->feature_count; i++)
        if (describer.claim_of[i] && survey->features[i].land == LAND_FIELD)
            add_farmers(&describer, &survey->features[i], claim_on(&describer, i)->majority);
    add_joins(&describer);
    for (int i = 0; i < survey->feature_count; i++)
        add_feature(&describer, i);
}
