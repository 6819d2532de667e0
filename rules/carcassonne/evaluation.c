#include "rules/carcassonne/evaluation.h"

#include "rules/carcassonne/estimate.h"
#include "rules/tiles/estimate.h"

#define EXTENDING_TIME 4.0F /* a tile that only moves a gap on needs another after it */
#define TINY 0.01F          /* keeps a division away from 0 */

void evaluator_start(struct evaluator *evaluator, const struct forecast_weights *weights,
                     const struct carcassonne *game)
{
    const struct table *table = &game->table;

    evaluator->weights = weights;
    evaluator->game = game;
    evaluator->board = &table->board;
    evaluator->count = evaluator->city_count = 0;
    bag_index_start(&evaluator->bag_index, table, ALL_PILES);
    evaluator->turns = turns_left(table, ALL_PILES);
    evaluator->next_seat =
        table->step->number <= STEP_DRAW ? table->mover : seat_after(table->mover, table->seats);
    for (int place = 0; place < table->seats; place++) {
        int turns = (evaluator->bag_index.tiles + table->seats - 1 - place) / table->seats;

        evaluator->own_turns[(evaluator->next_seat + place) % table->seats] = (float)turns;
    }
}

const struct growth_weights *contest_for(const struct evaluator *evaluator, int feature)
{
    static const struct growth_weights none = {.growth_time = 1, .risk_time = 1};
    const struct terrain *terrain = segment_terrain(evaluator->board, feature);

    if (terrain == &carcassonne_field)
        return &evaluator->weights->field;
    if (terrain == &carcassonne_city)
        return &evaluator->weights->city;
    return terrain == &carcassonne_road ? &evaluator->weights->road : &none;
}

static const struct completion_weights *pace_for(const struct evaluator *evaluator, int feature)
{
    const struct terrain *terrain = segment_terrain(evaluator->board, feature);

    if (terrain->closing == CLOSES_SURROUNDED)
        return &evaluator->weights->cloister_pace;
    return terrain == &carcassonne_city ? &evaluator->weights->city_pace
                                        : &evaluator->weights->road_pace;
}

/* The share of the bag that is drawn by someone who wants a feature completed. Seats that are tied
 * gain nothing on each other, so they count as one. */
static float share_of_draws(const struct evaluator *evaluator, seat_set majority)
{
    if (!majority)
        return evaluator->weights->unmanned_draws / (float)evaluator->game->table.seats;
    return evaluator->own_turns[__builtin_ctz(majority)] /
           ((float)evaluator->bag_index.tiles + TINY);
}

static void weigh_feature(const struct evaluator *evaluator, int feature,
                          struct evaluation *evaluation)
{
    const struct completion_weights *pace = pace_for(evaluator, feature);
    struct gap gaps[MAX_GAPS];
    int count = feature_gaps(evaluator->board, feature, gaps);
    float share = share_of_draws(evaluator, evaluation->majority);
    float extending_rate = pace->extending_rate * saturating(evaluator->turns, EXTENDING_TIME);
    float in_time = saturating(evaluator->turns, pace->gap_time * (float)(count - 1) + TINY);
    float wait = 0, filled = 0, fitting = 0;

    evaluation->chance = 1;
    for (int i = 0; i < count; i++) {
        struct candidates tiles = bag_index_candidates(&evaluator->bag_index, gaps[i]);
        float useful = share * (pace->closing_rate * tiles.closing +
                                extending_rate * (tiles.fitting - tiles.closing));
        float chance = at_least_once(useful) * in_time / (1 + pace->gap_risk);

        evaluation->chance *= chance;
        filled += chance;
        wait += 1 / (useful + TINY);
        fitting += tiles.fitting;
    }
    evaluation->openness = saturating(fitting, (float)evaluator->bag_index.tiles / 2 + 1);
    evaluation->release = evaluation->chance / (1 + pace->wait * wait);

    struct stakes stakes = carcassonne_stakes(evaluator->game, feature, count);

    evaluation->worth = stakes.now + evaluation->chance * (stakes.complete - stakes.now);
    /* Gaps that are filled while others stay open pay too, unless it is all or nothing. */
    if (stakes.now > 0)
        evaluation->worth += filled - evaluation->chance * (float)count;
}

/* Adds what a city may pay to a field that borders it. */
static void weigh_farmed_city(struct evaluator *evaluator, int city, struct evaluation *field)
{
    float points = (float)evaluator->game->options[OPTION_FIELD_POINTS];
    int index = 0;

    if (city == THE_TOWN || feature_is_complete(evaluator->board, city))
        field->secured += points;
    else
        points *= evaluate(evaluator, city).chance;
    field->worth += points;

    while (index < evaluator->city_count && evaluator->cities[index] != city)
        index++;
    if (index == MAX_CITIES)
        return;
    evaluator->city_count += index == evaluator->city_count;
    evaluator->cities[index] = city;
    evaluator->farm_points[index] = points;
    field->cities |= (uint64_t)1 << index;
}

static void weigh_field(struct evaluator *evaluator, int field, struct evaluation *evaluation)
{
    struct bordered_cities cities;
    int open = board_nodes(evaluator->board)[field].open - 1; /* a field's never falls to 0 */

    cities_start(&cities, evaluator->game, field);
    for (int city; cities_next(&cities, &city);)
        weigh_farmed_city(evaluator, city, evaluation);
    evaluation->openness = saturating((float)open, evaluator->weights->open_field);
}

struct evaluation evaluate(struct evaluator *evaluator, int feature)
{
    for (int i = 0; i < evaluator->count; i++)
        if (evaluator->features[i] == feature)
            return evaluator->known[i];

    struct evaluation evaluation = {.contest = contest_for(evaluator, feature)};

    holders_add_feature(&evaluation.holders, &evaluator->game->table, feature);
    evaluation.majority = holders_majority(&evaluation.holders);
    if (segment_terrain(evaluator->board, feature) == &carcassonne_field)
        weigh_field(evaluator, feature, &evaluation);
    else if (!segment_terrain(evaluator->board, feature)->never_pays)
        weigh_feature(evaluator, feature, &evaluation);
    evaluation.worth += evaluation.contest->growth * evaluation.openness *
                        saturating(evaluator->turns, evaluation.contest->growth_time);
    if (evaluator->count < MAX_EVALUATIONS) {
        evaluator->features[evaluator->count] = feature;
        evaluator->known[evaluator->count++] = evaluation;
    }
    return evaluation;
}

struct evaluation evaluate_joined(const struct evaluator *evaluator, const struct evaluation *one,
                                  const struct evaluation *other)
{
    struct evaluation both = *one;

    for (int seat = 0; seat < MAX_TILE_SEATS; seat++)
        both.holders.strength[seat] += other->holders.strength[seat];
    both.majority = holders_majority(&both.holders);
    both.openness = one->openness > other->openness ? one->openness : other->openness;
    both.worth += other->worth;
    for (uint64_t shared = one->cities & other->cities; shared; shared &= shared - 1)
        both.worth -= evaluator->farm_points[__builtin_ctzll(shared)];
    return both;
}
