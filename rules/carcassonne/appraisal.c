#include "rules/carcassonne/appraisal.h"

#include "rules/carcassonne/estimate.h"
#include "rules/tiles/guessing.h"

#define EXTENDING_TIME 4.0F /* a tile that only moves a gap on needs another after it */
#define TINY 0.01F          /* keeps a division away from 0 */

void appraiser_start(struct appraiser *appraiser, const struct forecast_weights *weights,
                     const struct carcassonne *game)
{
    const struct table *table = &game->table;

    appraiser->weights = weights;
    appraiser->game = game;
    appraiser->board = &table->board;
    appraiser->count = appraiser->city_count = 0;
    outlook_start(&appraiser->outlook, table, ALL_PILES);
    appraiser->turns = turns_left(table, ALL_PILES);
    appraiser->next_seat =
        table->step->number <= STEP_DRAW ? table->mover : seat_after(table->mover, table->seats);
    for (int place = 0; place < table->seats; place++) {
        int turns = (appraiser->outlook.tiles + table->seats - 1 - place) / table->seats;

        appraiser->own_turns[(appraiser->next_seat + place) % table->seats] = (float)turns;
    }
}

const struct contest *contest_for(const struct appraiser *appraiser, int feature)
{
    static const struct contest none = {.growth_time = 1, .risk_time = 1};
    const struct terrain *terrain = segment_terrain(appraiser->board, feature);

    if (terrain == &carcassonne_field)
        return &appraiser->weights->field;
    if (terrain == &carcassonne_city)
        return &appraiser->weights->city;
    return terrain == &carcassonne_road ? &appraiser->weights->road : &none;
}

static const struct pace *pace_for(const struct appraiser *appraiser, int feature)
{
    const struct terrain *terrain = segment_terrain(appraiser->board, feature);

    if (terrain == &carcassonne_cloister)
        return &appraiser->weights->cloister_pace;
    return terrain == &carcassonne_city ? &appraiser->weights->city_pace
                                        : &appraiser->weights->road_pace;
}

/* The share of the bag that is drawn by someone who wants a feature completed. Seats that are tied
 * gain nothing on each other, so they count as one. */
static float share_of_draws(const struct appraiser *appraiser, seat_set majority)
{
    if (!majority)
        return appraiser->weights->unmanned_draws / (float)appraiser->game->table.seats;
    return appraiser->own_turns[__builtin_ctz(majority)] / ((float)appraiser->outlook.tiles + TINY);
}

static void weigh_feature(const struct appraiser *appraiser, int feature,
                          struct appraisal *appraisal)
{
    const struct pace *pace = pace_for(appraiser, feature);
    struct gap gaps[MOST_GAPS];
    int count = feature_gaps(appraiser->board, feature, gaps);
    float share = share_of_draws(appraiser, appraisal->majority);
    float extending_rate = pace->extending_rate * saturating(appraiser->turns, EXTENDING_TIME);
    float in_time = saturating(appraiser->turns, pace->gap_time * (float)(count - 1) + TINY);
    float wait = 0, filled = 0, fitting = 0;

    appraisal->chance = 1;
    for (int i = 0; i < count; i++) {
        struct candidates tiles = outlook_candidates(&appraiser->outlook, gaps[i]);
        float useful = share * (pace->closing_rate * tiles.closing +
                                extending_rate * (tiles.fitting - tiles.closing));
        float chance = at_least_once(useful) * in_time / (1 + pace->gap_risk);

        appraisal->chance *= chance;
        filled += chance;
        wait += 1 / (useful + TINY);
        fitting += tiles.fitting;
    }
    appraisal->openness = saturating(fitting, (float)appraiser->outlook.tiles / 2 + 1);
    appraisal->release = appraisal->chance / (1 + pace->wait * wait);

    struct stakes stakes = carcassonne_stakes(appraiser->game, feature, count);

    appraisal->worth = stakes.now + appraisal->chance * (stakes.complete - stakes.now);
    /* Gaps that are filled while others stay open pay too, unless it is all or nothing. */
    if (stakes.now > 0)
        appraisal->worth += filled - appraisal->chance * (float)count;
}

/* Adds what a city may pay to a field that borders it. */
static void weigh_harvest(struct appraiser *appraiser, int city, struct appraisal *field)
{
    float points = (float)appraiser->game->options[OPTION_FIELD_POINTS];
    int index = 0;

    if (city == THE_TOWN || feature_is_complete(appraiser->board, city))
        field->ripe += points;
    else
        points *= appraise(appraiser, city).chance;
    field->worth += points;

    while (index < appraiser->city_count && appraiser->cities[index] != city)
        index++;
    if (index == MOST_CITIES)
        return;
    appraiser->city_count += index == appraiser->city_count;
    appraiser->cities[index] = city;
    appraiser->harvests[index] = points;
    field->cities |= (uint64_t)1 << index;
}

static void weigh_field(struct appraiser *appraiser, int field, struct appraisal *appraisal)
{
    struct bordered_cities cities;
    int open = board_nodes(appraiser->board)[field].open - 1; /* a field's never falls to 0 */

    cities_start(&cities, appraiser->game, field);
    for (int city; cities_next(&cities, &city);)
        weigh_harvest(appraiser, city, appraisal);
    appraisal->openness = saturating((float)open, appraiser->weights->open_field);
}

struct appraisal appraise(struct appraiser *appraiser, int feature)
{
    for (int i = 0; i < appraiser->count; i++)
        if (appraiser->features[i] == feature)
            return appraiser->known[i];

    struct appraisal appraisal = {.contest = contest_for(appraiser, feature)};

    holders_add_feature(&appraisal.holders, &appraiser->game->table, feature);
    appraisal.majority = holders_majority(&appraisal.holders);
    if (segment_terrain(appraiser->board, feature) == &carcassonne_field)
        weigh_field(appraiser, feature, &appraisal);
    else
        weigh_feature(appraiser, feature, &appraisal);
    appraisal.worth += appraisal.contest->growth * appraisal.openness *
                       saturating(appraiser->turns, appraisal.contest->growth_time);
    if (appraiser->count < MOST_APPRAISALS) {
        appraiser->features[appraiser->count] = feature;
        appraiser->known[appraiser->count++] = appraisal;
    }
    return appraisal;
}

struct appraisal appraise_joined(const struct appraiser *appraiser, const struct appraisal *one,
                                 const struct appraisal *other)
{
    struct appraisal both = *one;

    for (int seat = 0; seat < MAX_TILE_SEATS; seat++)
        both.holders.strength[seat] += other->holders.strength[seat];
    both.majority = holders_majority(&both.holders);
    both.openness = one->openness > other->openness ? one->openness : other->openness;
    both.worth += other->worth;
    for (uint64_t shared = one->cities & other->cities; shared; shared &= shared - 1)
        both.worth -= appraiser->harvests[__builtin_ctzll(shared)];
    return both;
}
