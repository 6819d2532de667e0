#include "rules/bots/sampling.h"

/* Between two candidates, the variance that one shuffle leaves in the change of the nth turn ahead
 * is about n squared times this, where the variance of the true change is 1. It was measured over
 * 337 positions of two-seat games. */
#define NOISE 0.05F

void shuffle_make(struct shuffle *shuffle, int count, struct dice *dice)
{
    shuffle->count = count;
    for (int i = 0; i < count; i++) {
        uint32_t other = dice_roll(dice, (uint32_t)i + 1);

        if (other < (uint32_t)i)
            shuffle->places[i] = shuffle->places[other];
        shuffle->places[other] = (uint16_t)i;
    }
}

/* An item moves up one place for each that was drawn from before it. */
void shuffle_words(const struct shuffle *shuffle, int scenario, int turns, uint32_t *words)
{
    for (int turn = 0; turn < turns; turn++) {
        int first_place = shuffle->places[(scenario + turn) % shuffle->count], place = first_place;

        for (int earlier = 0; earlier < turn; earlier++)
            place -= shuffle->places[(scenario + earlier) % shuffle->count] < first_place;
        words[turn] = (uint32_t)((place + 0.5) / (shuffle->count - turn) * UINT32_MAX);
    }
}

void samples_add(struct samples *samples, struct lookahead *lookahead,
                 const struct searcher *searcher, const struct whole_turn *turn, int seat,
                 const struct shuffle *shuffle, int turns)
{
    struct seat_outlook outlooks[MAX_SAMPLED_TURNS + 1];
    uint32_t words[MAX_SAMPLED_TURNS];
    float share = 1 / (float)shuffle->count;

    for (int scenario = 0; scenario < shuffle->count && !searcher->spent; scenario++) {
        shuffle_words(shuffle, scenario, turns, words);
        lookahead_simulate(lookahead, turn, words, turns, outlooks);
        for (int i = 0; i < turns; i++) {
            struct worth *change = &samples->turns[i].change;

            change->lead += share * (outlooks[i + 1].leads[seat] - outlooks[i].leads[seat]);
            change->aim += share * (outlooks[i + 1].aims[seat] - outlooks[i].aims[seat]);
        }
    }
    for (int i = 0; i < turns; i++)
        samples->turns[i].shuffles++;
}

/* A mean over few shuffles is largely noise, so it counts only for a part. The first turn is left
 * out, because the outlook already holds it exactly. */
struct worth samples_correction(const struct samples *samples)
{
    struct worth correction = {0};

    for (int ahead = 2; ahead <= MAX_SAMPLED_TURNS; ahead++) {
        const struct sampled_turn *turn = &samples->turns[ahead - 1];
        float divisor = (float)turn->shuffles + NOISE * (float)(ahead * ahead);

        correction.lead += turn->change.lead / divisor;
        correction.aim += turn->change.aim / divisor;
    }
    return correction;
}
