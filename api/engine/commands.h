/* What the engine can be asked to do. */
#ifndef API_ENGINE_COMMANDS_H
#define API_ENGINE_COMMANDS_H

#include "api/engine/call.h"

struct engine_command {
    const char *name;
    /* Writes the answer's fields. Or it fills in the call's problem, and has changed no game. */
    bool (*run)(struct engine_call *);
};

extern const struct engine_command engine_commands[]; /* ends with a NULL name */

#endif
