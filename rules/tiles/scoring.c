#include "rules/tiles/scoring.h"

void tally_marks(struct tally *tally, const struct feature_summary *summary,
                 const struct mark *mark, int rate)
{
    int count = summary_count(summary, mark);
    tally_add(tally, mark->name, count, rate * count);
}

int feature_price(const struct table *table, const struct feature_summary *summary,
                  price_function *price)
{
    struct tally tally;

    tally_clear(&tally);
    price(table, summary, &tally);
    return tally.points;
}

seat_set scoreboard_pay_majority(const struct scoreboard *scoreboard,
                                 const struct feature_summary *summary,
                                 const struct holders *holders, price_function *price)
{
    seat_set majority = holders_majority(holders);
    struct payment payment;

    payment_start(&payment, summary->terrain->name, summary, holders);
    price(scoreboard->table, summary, &payment.tally);
    scoreboard_pay(scoreboard, majority, &payment);
    return majority;
}

bool table_end(struct table *table, struct events *events)
{
    struct scoreboard scoreboard = table_scoreboard(table, events);

    scoreboard_open_final(&scoreboard);
    table->game->score_end(table, &scoreboard);
    table_finish(table);
    return true;
}

void table_scores_if_ended(const void *state, seat_set viewers, int *scores)
{
    const struct table *table = state;

    (void)viewers;
    memcpy(scores, table->scores, (size_t)table->seats * sizeof *scores);
    if (table->actor != NOBODY)
        table->game->score_end(table, &(struct scoreboard){table, scores, NULL});
}
