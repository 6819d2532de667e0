/* What a move or a step of luck did, told as it happens. */
#ifndef RULES_CORE_EVENTS_H
#define RULES_CORE_EVENTS_H

#include "rules/core/field.h"
#include "rules/core/seats.h"
#include "rules/core/text.h"
#include "rules/core/writer.h"

enum { EVENT_TEXT_SIZE = 400, MAX_CAUSES = 12 };

struct event_type {
    const char *name;
    const char *about;
    const struct field *fields; /* besides "type" and "text" */
};

/* Whatever receives the events. open() returns the writer for an event's fields. An event is seen
 * whole or not at all. If `seen_by` is ALL_SEATS, everyone sees it, watchers too. Otherwise only
 * those seats do, until the game is finished. So a secret goes in an event of its own. */
struct events {
    struct writer *(*open)(struct events *, const struct event_type *, seat_set seen_by);
    void (*close)(struct events *, const char *text);
};

static inline struct writer *event_open(struct events *events, const struct event_type *type,
                                        seat_set seen_by)
{
    return events->open(events, type, seen_by);
}

/* Ends an event with its sentence. Sentences call a seat "Seat 2" or "seat 2", so that a frontend
 * can put a name in its place. */
void event_close(struct events *, const char *format, ...) PRINTF_LIKE(2, 3);

/* Points by cause, such as 4 of "tile" for 8 and 1 of "pennant" for 2. */
struct tally {
    int points;
    int cause_count;
    struct cause {
        const char *name;
        int count, points;
    } causes[MAX_CAUSES];
};

static inline void tally_clear(struct tally *tally)
{
    tally->points = 0;
    tally->cause_count = 0;
}

/* Adds `count` things that are worth `points` together. A count of 0 adds nothing. */
void tally_add(struct tally *, const char *cause, int count, int points);

/* Adds another tally, cause by cause. */
void tally_merge(struct tally *, const struct tally *more);

/* Adds " (4 tiles: 8, 1 pennant: 2)" to a sentence. */
void tally_to_text(const struct tally *, struct text *);

/* Writes the list `causes`, whose items have these fields. */
void tally_describe(const struct tally *, struct writer *);
extern const struct field cause_fields[];

/* Every change of a score is one public event named "score" that starts with these fields. */
#define SCORE_EVENT_FIELDS                                                                         \
    {"seat", "The seat whose score changes.", .kind = FIELD_INTEGER},                              \
        {"points", "The change, which is the sum of the causes.", .kind = FIELD_INTEGER},          \
        {"source", "What scored, such as a city or a trick.", .kind = FIELD_STRING},               \
    {                                                                                              \
        "causes", "The points by cause.", FIELD_OBJECT, FIELD_LIST, .fields = cause_fields         \
    }

/* Opens such an event and writes those fields. */
struct writer *event_open_score(struct events *, const struct event_type *, int seat,
                                const char *source, const struct tally *);

#endif
