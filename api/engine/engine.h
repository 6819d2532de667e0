/* The rules and the bots behind a protocol of JSON lines, which docs/engine.md describes. It needs
 * no database, and does no input or output itself. */
#ifndef API_ENGINE_ENGINE_H
#define API_ENGINE_ENGINE_H

#include "api/base/buffer.h"
#include "api/engine/games.h"

enum { MAX_LINE_BYTES = 1024 * 1024 };

struct engine {
    struct held_games held;
    int64_t most_think_ms, most_positions;
    struct dice seeds; /* for the requests that give none */
};

/* An engine with the usual limits. It ends with engine_close(). */
struct engine engine_open(uint64_t seed);
void engine_close(struct engine *);

/* Appends one line that answers this one. Returns false if the answer is an error, and then no game
 * has changed. */
bool engine_answer(struct engine *, const char *line, size_t length, struct buffer *out);

/* Appends the answer to a line of more than MAX_LINE_BYTES. */
void engine_refuse_long_line(struct buffer *out);

#endif
