#include "rules/carcassonne/prospects.h"

#include "rules/carcassonne/estimate.h"
#include "rules/tiles/guessing.h"

#define EXTENDING_TIME 4.0F /* a tile that only moves a gap on needs another after it */
#define TINY 0.01F          /* keeps a division away from 0 */

void prospects_start(struct prospects *prospects, const struct forecast_weights *weights,
                     const struct carcassonne *game)
{
    const struct table *table = &game->table;

    prospects->weights = weights;
    prospects->game = game;
    prospects->board = &table->board;
    prospects->count = prospects->city_count = 0;
    outlook_start(&prospects->outlook, table, ALL_PILES);
    prospects->turns = turns_left(table, ALL_PILES);
    prospects->next_seat =
        table->step->number == STEP_DRAW ? table->mover : seat_after(table->mover, table->seats);
    for (int place = 0; place < table->seats; place++) {
        int turns = (prospects->outlook.tiles + table->seats - 1 - place) / table->seats;

        prospects->own_turns[(prospects->next_seat + place) % table->seats] = (float)turns;
    }
}

const struct contest *contest_for(const struct prospects *prospects, int feature)
{
    static const struct contest none = {.growth_time = 1, .risk_time = 1};
    const struct terrain *terrain = segment_terrain(prospects->board, feature);

    if (terrain == &carcassonne_field)
        return &prospects->weights->field;
    if (terrain == &carcassonne_city)
        return &prospects->weights->city;
    return terrain == &carcassonne_road ? &prospects->weights->road : &none;
}

static const struct pace *pace_for(const struct prospects *prospects, int feature)
{
    const struct terrain *terrain = segment_terrain(prospects->board, feature);

    if (terrain == &carcassonne_cloister)
        return &prospects->weights->cloister_pace;
    return terrain == &carcassonne_city ? &prospects->weights->city_pace
                                        : &prospects->weights->road_pace;
}

/* The share of the bag that is drawn by someone who wants a feature completed. Seats that are tied
 * gain nothing on each other, so they count as one. */
static float share_of_draws(const struct prospects *prospects, seat_set majority)
{
    if (!majority)
        return prospects->weights->unmanned_draws / (float)prospects->game->table.seats;
    return prospects->own_turns[__builtin_ctz(majority)] / ((float)prospects->outlook.tiles + TINY);
}

static void weigh_feature(const struct prospects *prospects, int feature, struct prospect *prospect)
{
    const struct pace *pace = pace_for(prospects, feature);
    struct gap gaps[MOST_GAPS];
    int count = feature_gaps(prospects->board, feature, gaps);
    float share = share_of_draws(prospects, prospect->majority);
    float extending_rate = pace->extending_rate * saturating(prospects->turns, EXTENDING_TIME);
    float in_time = saturating(prospects->turns, pace->gap_time * (float)(count - 1) + TINY);
    float wait = 0, filled = 0, fitting = 0;

    prospect->chance = 1;
    for (int i = 0; i < count; i++) {
        struct candidates tiles = outlook_candidates(&prospects->outlook, gaps[i]);
        float useful = share * (pace->closing_rate * tiles.closing +
                                extending_rate * (tiles.fitting - tiles.closing));
        float chance = at_least_once(useful) * in_time / (1 + pace->gap_risk);

        prospect->chance *= chance;
        filled += chance;
        wait += 1 / (useful + TINY);
        fitting += tiles.fitting;
    }
    prospect->openness = saturating(fitting, (float)prospects->outlook.tiles / 2 + 1);
    prospect->release = prospect->chance / (1 + pace->wait * wait);

    struct stakes stakes = carcassonne_stakes(prospects->game, feature, count);

    prospect->worth = stakes.now + prospect->chance * (stakes.complete - stakes.now);
    /* Gaps that are filled while others stay open pay too, unless it is all or nothing. */
    if (stakes.now > 0)
        prospect->worth += filled - prospect->chance * (float)count;
}

/* Adds what a city may pay to a field that borders it. */
static void weigh_harvest(struct prospects *prospects, int city, struct prospect *field)
{
    float points = (float)prospects->game->options[OPTION_FIELD_POINTS];
    int index = 0;

    if (city == THE_TOWN || feature_is_complete(prospects->board, city))
        field->ripe += points;
    else
        points *= prospect_of(prospects, city).chance;
    field->worth += points;

    while (index < prospects->city_count && prospects->cities[index] != city)
        index++;
    if (index == MOST_CITIES)
        return;
    prospects->city_count += index == prospects->city_count;
    prospects->cities[index] = city;
    prospects->harvests[index] = points;
    field->cities |= (uint64_t)1 << index;
}

static void weigh_field(struct prospects *prospects, int field, struct prospect *prospect)
{
    struct bordered_cities cities;
    int open = board_nodes(prospects->board)[field].open - 1; /* a field's never falls to 0 */

    cities_start(&cities, prospects->game, field);
    for (int city; cities_next(&cities, &city);)
        weigh_harvest(prospects, city, prospect);
    prospect->openness = saturating((float)open, prospects->weights->open_field);
}

struct prospect prospect_of(struct prospects *prospects, int feature)
{
    for (int i = 0; i < prospects->count; i++)
        if (prospects->features[i] == feature)
            return prospects->known[i];

    struct prospect prospect = {.contest = contest_for(prospects, feature)};

    holders_add_feature(&prospect.holders, &prospects->game->table, feature);
    prospect.majority = holders_majority(&prospect.holders);
    if (segment_terrain(prospects->board, feature) == &carcassonne_field)
        weigh_field(prospects, feature, &prospect);
    else
        weigh_feature(prospects, feature, &prospect);
    prospect.worth += prospect.contest->growth * prospect.openness *
                      saturating(prospects->turns, prospect.contest->growth_time);
    if (prospects->count < MOST_PROSPECTS) {
        prospects->features[prospects->count] = feature;
        prospects->known[prospects->count++] = prospect;
    }
    return prospect;
}

struct prospect prospect_of_both(const struct prospects *prospects, const struct prospect *one,
                                 const struct prospect *other)
{
    struct prospect both = *one;

    for (int seat = 0; seat < MAX_TILE_SEATS; seat++)
        both.holders.strength[seat] += other->holders.strength[seat];
    both.majority = holders_majority(&both.holders);
    both.openness = one->openness > other->openness ? one->openness : other->openness;
    both.worth += other->worth;
    for (uint64_t shared = one->cities & other->cities; shared; shared &= shared - 1)
        both.worth -= prospects->harvests[__builtin_ctzll(shared)];
    return both;
}
