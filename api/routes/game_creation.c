/* New games, rematches and forks. */
#include "api/routes/games.h"

#include "api/decoding/proposal.h"
#include "api/http/limiter.h"
#include "api/routes/game_context.h"

static const struct rate creations = {"new games by one player", 600, 3600};

static struct game *create(struct game_context *context, struct proposal *proposal)
{
    if (!limit_player(context->request, &creations, &context->play.problem))
        return NULL;
    return play_create(&context->play, proposal);
}

/* POST /v1/games */
void route_create_game(struct request *request, struct reply *reply)
{
    struct proposal proposal;
    struct game_context context;

    context_open(&context, request, reply);

    bool proposed = context_read_preconditions(&context) &&
                    decode_new_game(request, &proposal, &context.play.problem);

    context_reply_change(&context, 201, proposed ? create(&context, &proposal) : NULL);
}

static bool propose(struct game_context *context, struct proposal *proposal)
{
    struct play *play = &context->play;
    int64_t at;

    propose_rematch(proposal, context->game, play->caller);
    return context_read_preconditions(context) &&
           preconditions_hold(&context->preconditions, context->game->version, &play->problem) &&
           decode_fork(context->request, proposal, &at, &play->problem) &&
           (at < 0 || propose_fork(play, proposal, context->game, at));
}

/* POST /v1/games/{id}/fork */
void route_fork(struct request *request, struct reply *reply)
{
    struct proposal proposal;
    struct game_context context;

    if (context_load_game(&context, request, reply, GAME_WHOLE))
        context_reply_change(&context, 201,
                             propose(&context, &proposal) ? create(&context, &proposal) : NULL);
}
