/* New games, rematches and forks. */
#include "api/routes/games.h"

#include "api/http/input_proposal.h"
#include "api/http/limiter.h"
#include "api/routes/visit.h"

static const struct rate creations = {"new games by one player", 600, 3600};

static struct game *create(struct visit *visit, struct proposal *proposal)
{
    if (!limit_player(visit->request, &creations, &visit->play.problem))
        return NULL;
    return play_create(&visit->play, proposal);
}

/* POST /v1/games */
void route_create_game(struct request *request, struct reply *reply)
{
    struct proposal proposal;
    struct visit visit;

    visit_open(&visit, request, reply);

    bool proposed =
        visit_read_guard(&visit) && input_new_game(request, &proposal, &visit.play.problem);

    visit_reply_change(&visit, 201, proposed ? create(&visit, &proposal) : NULL);
}

static bool propose(struct visit *visit, struct proposal *proposal)
{
    struct play *play = &visit->play;
    int64_t at;

    propose_rematch(proposal, visit->game, play->caller);
    return visit_read_guard(visit) &&
           guard_allows(&visit->guard, visit->game->version, &play->problem) &&
           input_fork(visit->request, proposal, &at, &play->problem) &&
           (at < 0 || propose_fork(play, proposal, visit->game, at));
}

/* POST /v1/games/{id}/fork */
void route_fork(struct request *request, struct reply *reply)
{
    struct proposal proposal;
    struct visit visit;

    if (visit_game(&visit, request, reply, GAME_WHOLE))
        visit_reply_change(&visit, 201,
                           propose(&visit, &proposal) ? create(&visit, &proposal) : NULL);
}
