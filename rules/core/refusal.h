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

/* Both fill in `why` unless it is NULL, and return false. */
bool refuse(struct refusal *why, const char *reason, const char *format, ...) PRINTF_LIKE(3, 4);
bool refuse_field(struct refusal *why, const char *field, const char *reason, const char *format,
                  ...) PRINTF_LIKE(4, 5);

#endif
