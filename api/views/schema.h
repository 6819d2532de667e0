/* A ruleset's declarations as JSON Schemas. */
#ifndef API_VIEWS_SCHEMA_H
#define API_VIEWS_SCHEMA_H

#include "rules/ruleset.h"

/* Each writes one whole schema under `key`. */
void schema_of_options(struct writer *, const char *key, const struct ruleset *);
void schema_of_moves(struct writer *, const char *key, const struct ruleset *);
void schema_of_events(struct writer *, const char *key, const struct ruleset *);
void schema_of_object(struct writer *, const char *key, const struct field *fields);

#endif
