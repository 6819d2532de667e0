/* Paying points, itemised. */
#ifndef RULES_TILES_LEDGER_H
#define RULES_TILES_LEDGER_H

#include "rules/tiles/figures.h"

/* Where points go. With scores of one's own, the final scoring can be tried at any time. */
struct ledger {
    const struct table *table;
    int *scores;
    struct events *events;
};

static inline struct ledger table_ledger(struct table *table, struct events *events)
{
    return (struct ledger){table, table->scores, events};
}

/* What a payment is for. */
struct payment {
    const char *source;            /* such as "road" or "fairy" */
    const struct survey *survey;   /* the feature that pays, or NULL */
    const struct holders *holders; /* who stood there, or NULL */
    struct tally tally;
};

static inline void payment_start(struct payment *payment, const char *source,
                                 const struct survey *survey, const struct holders *holders)
{
    payment->source = source;
    payment->survey = survey;
    payment->holders = holders;
    tally_clear(&payment->tally);
}

/* Pays each of some seats in full. */
void ledger_pay(const struct ledger *, seat_set, const struct payment *);

/* Pays for `count` things of one cause that belong to no feature. */
void ledger_award(const struct ledger *, int seat, const char *source, const char *cause, int count,
                  int points);

/* Announces the final scoring. */
void ledger_open_final(const struct ledger *);

extern const struct event_type tile_score_event, final_scoring_event;

#define HOLDER_FIELDS                                                                              \
    {"seat", "A seat with followers there.", .kind = FIELD_INTEGER},                               \
        {"followers", "How many they count for.", .kind = FIELD_INTEGER},                          \
    {                                                                                              \
        "majority", "Whether no seat has more.", .kind = FIELD_BOOLEAN                             \
    }

/* Writes those fields for one seat. */
void holder_describe(const struct holders *, int seat, struct writer *);

#endif
