/* New games, rematches and forks, and the seats of a game that has not started. */
#include "api/routes/games.h"

#include "api/decoding/proposal.h"
#include "api/http/limiter.h"
#include "api/play/change.h"
#include "api/play/rematch.h"
#include "api/play/seating.h"
#include "api/routes/game_context.h"
#include "api/views/game.h"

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
    return context_read_preconditions(context) && play_check_readable(play, context->game) &&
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

static struct game *rematch(struct game_context *context)
{
    struct problem *problem = &context->play.problem;

    if (!context_read_preconditions(context))
        return NULL;

    /* Asking again is no error, so unlike other repeats this one must be looked for first. */
    struct game *earlier = play_find_earlier_result(&context->play);

    if (earlier || problem->code)
        return earlier;
    if (!preconditions_hold(&context->preconditions, context->game->version, problem) ||
        !input_body(context->request, (const struct input[]){{0}}, problem) ||
        !limit_player(context->request, &creations, problem))
        return NULL;
    return play_rematch(&context->play, context->game);
}

/* POST /v1/games/{id}/rematch */
void route_rematch(struct request *request, struct reply *reply)
{
    struct game_context context;

    if (!context_load_game(&context, request, reply, GAME_SUMMARY))
        return;

    struct game *game = rematch(&context);

    context_reply_change(&context, game && game_has_new_entry(game, ENTRY_CREATE) ? 201 : 200,
                         game);
}

static bool change_seat(struct play *play, struct game *game, const void *argument)
{
    const struct game_context *context = argument;
    int64_t number = 0;
    const struct input seat = {"seat", .integer = &number, .max = game_seat_count(game) - 1};
    struct seat holder;

    return preconditions_hold(&context->preconditions, game->version, &play->problem) &&
           input_text(request_parameter(context->request, "seat"), &seat, &play->problem) &&
           decode_holder(context->request, &holder, &play->problem) &&
           play_change_seat(play, game, (int)number, &holder);
}

/* PUT /v1/games/{id}/seats/{seat}. It can invite somebody, so it counts as a new game does. */
void route_change_seat(struct request *request, struct reply *reply)
{
    struct game_context context;
    struct game *game = NULL;

    if (!context_load_game(&context, request, reply, GAME_WHOLE))
        return;
    if (context_read_preconditions(&context) &&
        limit_player(request, &creations, &context.play.problem))
        game = play_change(&context.play, context.game, change_seat, &context);
    context_reply_change(&context, 200, game);
}

static bool check_invitation(struct game_context *context)
{
    const struct game *game = context->game;
    struct play *play = &context->play;
    const char *code = request_query(context->request, "join_code");

    if (seating_code_fits(game, code) || game_involves(game, play->caller.id))
        return true;
    if (!game_is_visible_to(game, play->caller.id))
        return store_fail_not_found(play);
    return !code || game->terms.visibility == PUBLIC ||
           fail_at(&play->problem, PROBLEM_WRONG_JOIN_CODE, "join_code",
                   "That is not the game's join code. Ask its creator for the link again.");
}

/* GET /v1/games/{id}/invitation */
void route_invitation(struct request *request, struct reply *reply)
{
    struct game_context context;

    if (!context_load_any_game(&context, request, reply, GAME_SUMMARY))
        return;
    if (!check_invitation(&context)) {
        context_refuse(&context);
        return;
    }

    struct writer *out = reply_json(reply, 200);

    open_object(out, NULL);
    view_game_fields(out, context.game, play_viewer(&context.play), VIEW_CLOCKS);
    close_object(out);
}
