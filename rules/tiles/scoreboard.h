/* Paying points to seats, and reporting each payment with its causes. */
#ifndef RULES_TILES_SCOREBOARD_H
#define RULES_TILES_SCOREBOARD_H

#include "rules/tiles/figures.h"

/* The scores that payments are added to. A caller that passes an array of its own can try the final
 * scoring without changing the game. */
struct scoreboard {
    const struct table *table;
    int *scores;
    struct events *events;
};

static inline struct scoreboard table_scoreboard(struct table *table, struct events *events)
{
    return (struct scoreboard){table, table->scores, events};
}

/* What a payment is for. */
struct payment {
    const char *source;                    /* such as "road" or "fairy" */
    const struct feature_summary *summary; /* the feature that pays, or NULL */
    const struct holders *holders;         /* who stood there, or NULL */
    struct tally tally;
};

static inline void payment_start(struct payment *payment, const char *source,
                                 const struct feature_summary *summary,
                                 const struct holders *holders)
{
    payment->source = source;
    payment->summary = summary;
    payment->holders = holders;
    tally_clear(&payment->tally);
}

/* Pays each of some seats in full. */
void scoreboard_pay(const struct scoreboard *, seat_set, const struct payment *);

/* Pays for `count` things of one cause that belong to no feature. */
void scoreboard_award(const struct scoreboard *, int seat, const char *source, const char *cause,
                      int count, int points);

/* Announces the final scoring. */
void scoreboard_open_final(const struct scoreboard *);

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
