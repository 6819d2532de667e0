/* What all the routes of games do first and last: load the game, read the query, and answer. */
#ifndef API_ROUTES_GAME_CONTEXT_H
#define API_ROUTES_GAME_CONTEXT_H

#include "api/http/reply.h"
#include "api/play/store.h"
#include "api/routes/preconditions.h"

struct game_context {
    struct request *request;
    struct reply *reply;
    struct play play;
    struct game *game;
    struct preconditions preconditions;
    unsigned parts; /* of the view */
};

/* For a route that names no game, and knows its caller from the start. */
void context_open(struct game_context *, struct request *, struct reply *);

/* Loads the game that the path names, in one round trip with the token's look-up. If either fails,
 * or the game is not the caller's to see, this has answered and gives false. */
bool context_load_game(struct game_context *, struct request *, struct reply *, enum game_depth);

/* The same, leaving it to the handler to ask who may see the game. */
bool context_load_any_game(struct game_context *, struct request *, struct reply *,
                           enum game_depth);

/* Reads ?seat=, which narrows the request to one of the caller's seats, or with "none" to none. */
bool context_read_seat(struct game_context *);

/* Reads which parts the view is to have: ?include= and Prefer. */
bool context_read_parts(struct game_context *);

/* For a write: context_read_parts, and then If-Match and Idempotency-Key. */
bool context_read_preconditions(struct game_context *);

/* If the view would take long to write, asks for a worker and gives true. */
bool context_defer_to_worker(struct game_context *);

void context_refuse(struct game_context *);
void context_reply_view(struct game_context *, int status, const struct game *);

/* Marks an answer as one that holds for this version of the game, and for this caller. */
void context_set_etag(struct game_context *, const struct game *);

/* Answers a write with the game that it made. If it made none, answers as the first request with
 * its key was answered, or else with the problem. */
void context_reply_change(struct game_context *, int status, struct game *);

#endif
