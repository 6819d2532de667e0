/* Finding where a claim departs from the truth, both as JSON. */
#ifndef API_AUDIT_DIFFERENCE_H
#define API_AUDIT_DIFFERENCE_H

#include <jansson.h>

#include "api/problem.h"

/* Later releases add fields and reword sentences, so the truth's objects may have more fields, and
 * those named "text" are passed over. Either value may be NULL. `name` starts the pointer. */
bool no_difference(json_t *claim, json_t *truth, const char *name, struct problem *);

#endif
