/* Bodies that are encoded as an HTML form is: name=value&name=value. OAuth prescribes them. */
#ifndef API_HTTP_FORM_H
#define API_HTTP_FORM_H

#include "api/base/arena.h"

/* Gives the decoded value of a field, or NULL if it is absent or empty. It fails if the field is
 * given twice, or if its value is not UTF-8 or holds a NUL. */
bool form_field(struct arena *, const char *body, const char *name, const char **value);

/* Encodes any text as the value of a form's or a query's field. */
const char *form_encode(struct arena *, const char *text);

#endif
