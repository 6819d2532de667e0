/* One request to the engine, while a command answers it. */
#ifndef API_ENGINE_CALL_H
#define API_ENGINE_CALL_H

#include "api/engine/engine.h"
#include "api/engine/position.h"
#include "api/http/input.h"
#include "api/play/recorder.h"

struct engine_call {
    struct engine *engine;
    json_t *request;
    struct writer *out; /* the open object of the answer */
    struct arena arena;
    struct problem problem;

    /* The fields that several commands share. */
    struct held_game *game;
    json_t *viewer;
    seat_set viewers;
    unsigned parts;
    int64_t seed;
    enum presence seed_presence;

    struct recorder recorder;
};

/* The shared fields that a command takes, beside `command` and `id`. */
enum { TAKES_GAME = 1 << 0, TAKES_VIEW = 1 << 1, TAKES_SEED = 1 << 2 };

/* Reads the request: those shared fields, and the command's own, which may be NULL. */
bool call_read(struct engine_call *, unsigned takes, const struct input *own);

/* Sets `viewers`. call_read() does so itself for a command that takes a game. */
bool call_read_viewer(struct engine_call *, int seats);

/* The request's seed, or else a new one. */
int64_t call_seed(struct engine_call *);

/* Where the rules tell their events: NULL unless the request asks for them. */
struct events *call_events(struct engine_call *);

/* Writes the game's number and position, and returns true. */
bool call_answer_position(struct engine_call *, const struct held_game *);

#endif
