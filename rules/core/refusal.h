/* Why something was refused, as a stable reason for programs and a sentence for people. */
#ifndef RULES_CORE_REFUSAL_H
#define RULES_CORE_REFUSAL_H

#include <stdbool.h>

#include "rules/core/text.h"

enum { REFUSAL_DETAIL_SIZE = 320 };

struct refusal {
    const char *reason; /* such as "edge_mismatch" */
    const char *field;  /* the option or move field at fault, or NULL */
    char detail[REFUSAL_DETAIL_SIZE];
};

/* Callers use the two macros below. */
void refusal_set(struct refusal *why, const char *field, const char *reason, const char *format,
                 ...) PRINTF_LIKE(4, 5);

static inline bool refusal_is_wanted(const struct refusal *why)
{
    return why != NULL;
}

static inline bool refusal_result(void)
{
    return false;
}

/* Both are false, and fill in `why` unless it is NULL. Listing moves asks the rules without a
 * `why`, so then the other arguments are not even evaluated. */
#define refuse_field(why, ...)                                                                     \
    (refusal_is_wanted(why) ? refusal_set((why), __VA_ARGS__) : (void)0, refusal_result())
#define refuse(why, ...) refuse_field((why), NULL, __VA_ARGS__)

#endif
