/* Another program, which is spoken to in lines and never waited for past a deadline. Deadlines are
 * moments of time_monotonic(). */
#ifndef API_ENGINE_PROCESS_H
#define API_ENGINE_PROCESS_H

#include <sys/types.h>

#include "api/base/lines.h"

/* Starts as {0}, which is a process that does not run. */
struct process {
    pid_t id; /* also that of its process group */
    int input;
    struct lines output;
};

enum process_status { PROCESS_OK, PROCESS_LATE, PROCESS_GONE, PROCESS_LINE_TOO_LONG };

/* Runs a command with /bin/sh, and our standard error. It and its children are killed if a signal
 * ends us. Returns false, with errno set, if the system can start no process. */
bool process_start(struct process *, const char *command, size_t longest_line);

enum process_status process_write(struct process *, const char *bytes, size_t count,
                                  int64_t deadline);

/* The line lasts until the next call. */
enum process_status process_read(struct process *, const char **line, size_t *length,
                                 int64_t deadline);

/* Closes its input, gives it until the deadline to end, and then kills it and its children. */
void process_stop(struct process *, int64_t deadline);

#endif
