/* Finding where a claim departs from the truth, both as JSON. */
#ifndef API_AUDIT_DIFFERENCE_H
#define API_AUDIT_DIFFERENCE_H

#include <jansson.h>

#include "api/problem.h"

/* Later releases add fields and reword sentences, so the truth's objects may have more fields, and
 * sentences and profiles are passed over. Either value may be NULL. `pointer` says where they are.
 */
bool no_difference(json_t *claim, json_t *truth, const char *pointer, struct problem *);

#endif
