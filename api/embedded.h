/* The files that the build puts into the program: migrations, openapi.yaml and the web client. */
#ifndef API_EMBEDDED_H
#define API_EMBEDDED_H

#include <stddef.h>

struct embedded_file {
    const char *path;  /* as in the source tree: "migrations/001_players.sql" */
    const char *bytes; /* followed by a NUL that `size` does not count */
    size_t size;
};

/* In the order of their paths within each folder; ends with a NULL path. */
extern const struct embedded_file embedded_files[];

/* The file with this path, or NULL. */
const struct embedded_file *embedded_find(const char *path);

#endif
