/* Reads a body or a query into variables, by a declaration of its fields:
 *
 *     const char *name = NULL;
 *     int64_t age = 0;
 *     const struct input fields[] = {
 *         {"name", .text = &name, .required = true, .min = 2, .max = 32},
 *         {"age", .integer = &age, .min = 1, .max = 150},
 *         {0},
 *     };
 *
 *     if (!input_body(request, fields, &problem))
 *
 * Names match in any letter case. A variable keeps its value if its field is left out or null. */
#ifndef API_HTTP_INPUT_H
#define API_HTTP_INPUT_H

#include <jansson.h>

#include "api/http/request.h"

enum presence { INPUT_ABSENT, INPUT_NULL, INPUT_GIVEN };

struct input {
    const char *name;

    /* Exactly one of these says what kind of field it is, and where its value goes. */
    const char **text; /* with no control character, unless `multiline` */
    int64_t *integer;  /* 90.0 counts as 90 */
    bool *boolean;
    int *choice;        /* the index in `choices`, in any letter case */
    unsigned *set;      /* in a query, choices with commas between: a bit for each */
    int64_t *timestamp; /* an RFC 3339 time */
    json_t **list;      /* an array, whose items input_item reads */
    json_t **object;    /* for input_object */
    json_t **any;

    bool required;
    bool multiline;             /* line breaks and tabs are allowed */
    bool trim;                  /* in a body, white space round the text is dropped */
    int64_t min, max;           /* of a number, characters or items; none if both are 0 */
    const char *const *choices; /* ends with NULL */
    enum presence *presence;    /* if wanted: tells null from left out */
};

/* Parses the body, which lasts until the handler returns. An empty body is an empty object. */
json_t *input_json(struct request *, struct problem *);

/* The same for any text. The caller owns the result. */
json_t *input_parse(const char *text, size_t length, struct problem *);

/* input_json, then input_object. */
bool input_body(struct request *, const struct input *fields, struct problem *);

/* `pointer` says where the value is in the body: "" for all of it, or such as "/clock". An
 * unknown field is refused, with the nearest known name. */
bool input_object(json_t *, const char *pointer, const struct input *fields, struct problem *);
bool input_item(json_t *list, const char *pointer, size_t index, const struct input *,
                struct problem *);
bool input_value(json_t *, const char *pointer, const struct input *, struct problem *);

/* Whether a value is a whole number, however it is written. */
bool input_whole_number(const json_t *, int64_t *number);

/* Reads one value that came as text, such as a header. Its pointer is the name of the field. */
bool input_text(const char *text, const struct input *, struct problem *);

/* Reads the declared parameters of the query. Others are left alone. */
bool input_query(struct request *, const struct input *fields, struct problem *);

#endif
