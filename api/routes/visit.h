/* A request's visit to a game: what all the routes of games do first and last. */
#ifndef API_ROUTES_VISIT_H
#define API_ROUTES_VISIT_H

#include "api/http/reply.h"
#include "api/play/store.h"
#include "api/routes/guard.h"

struct visit {
    struct request *request;
    struct reply *reply;
    struct play play;
    struct game *game;
    struct guard guard;
    unsigned parts; /* of the view */
};

/* For a route that names no game, and knows its caller from the start. */
void visit_open(struct visit *, struct request *, struct reply *);

/* Loads the game that the path names, in one round trip with the token's look-up. If either fails,
 * or the game is not the caller's to see, this has answered and gives false. */
bool visit_game(struct visit *, struct request *, struct reply *, enum game_depth);

/* The same, leaving it to the handler to ask who may see the game. */
bool visit_any_game(struct visit *, struct request *, struct reply *, enum game_depth);

/* Reads which parts the view is to have: ?include= and Prefer. */
bool visit_read_parts(struct visit *);

/* visit_read_parts and the guard, for a write. */
bool visit_read_guard(struct visit *);

/* If the view would take long to write, asks for a worker and gives true. */
bool visit_later(struct visit *);

void visit_refuse(struct visit *);
void visit_reply_view(struct visit *, int status, const struct game *);

/* Marks an answer as one that holds for this version of the game, and for this caller. */
void visit_tag(struct visit *, const struct game *);

/* Answers a write with the game that it made. If it made none, answers as the first request with
 * its key was answered, or else with the problem. */
void visit_reply_change(struct visit *, int status, struct game *);

#endif
