#include "rules/tiles/scoring.h"

void tally_marks(struct tally *tally, const struct survey *survey, const struct mark *mark,
                 int rate)
{
    int count = survey_count(survey, mark);
    tally_add(tally, mark->name, count, rate * count);
}

int feature_price(const struct table *table, const struct survey *survey, price_function *price)
{
    struct tally tally;

    tally_clear(&tally);
    price(table, survey, &tally);
    return tally.points;
}

seat_set ledger_pay_majority(const struct ledger *ledger, const struct survey *survey,
                             const struct holders *holders, price_function *price)
{
    seat_set majority = holders_majority(holders);
    struct payment payment;

    payment_start(&payment, survey->terrain->name, survey, holders);
    price(ledger->table, survey, &payment.tally);
    ledger_pay(ledger, majority, &payment);
    return majority;
}

bool table_end(struct table *table, struct events *events)
{
    struct ledger ledger = table_ledger(table, events);

    ledger_open_final(&ledger);
    table->game->score_end(table, &ledger);
    table_finish(table);
    return true;
}

void table_scores_if_ended(const void *state, seat_set viewers, int *scores)
{
    const struct table *table = state;

    (void)viewers;
    memcpy(scores, table->scores, (size_t)table->seats * sizeof *scores);
    if (table->actor != NOBODY)
        table->game->score_end(table, &(struct ledger){table, scores, NULL});
}
