/* Reading an export whose log may be too long for memory. */
#ifndef API_AUDIT_EXPORT_FILE_H
#define API_AUDIT_EXPORT_FILE_H

#include <jansson.h>
#include <stdio.h>

#include "api/base/buffer.h"
#include "api/problem.h"

/* For one entry, and for all of an export but its log. The largest game needs far less. */
enum { MAX_EXPORT_PART_MEGABYTES = 64 };

/* Opens a file, or standard input for "-", as UTF-8 that can be read more than once. A pipe, and
 * text in UTF-16 or UTF-32, go through a temporary file. */
FILE *export_file_open(const char *path, struct problem *);

typedef bool entry_reader(void *context, size_t index, const struct buffer *text, struct problem *);

/* Goes through the file from its start, and hands on the text of each entry of the log. Unless
 * `rest` is NULL, it gets all else, with an empty log. The caller owns that. */
bool export_file_read(FILE *, entry_reader *, void *context, json_t **rest, struct problem *);

json_t *export_file_parse_entry(size_t index, const struct buffer *text, struct problem *);

#endif
