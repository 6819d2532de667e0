/* The requests that change a game, and the preview, which shows a change and saves nothing. */
#include "api/routes/games.h"

#include "api/decoding/moves.h"
#include "api/http/limiter.h"
#include "api/play/change.h"
#include "api/play/plans.h"
#include "api/play/ready.h"
#include "api/play/referee.h"
#include "api/play/seating.h"
#include "api/play/takebacks.h"
#include "api/routes/game_context.h"

static const struct rate ready_changes = {"changes of readiness by one player", 120, 3600};
static const struct rate takebacks = {"takeback requests and answers from one player", 120, 3600};

/* One of those requests. If another save comes first, it is tried again from the start. */
struct game_action {
    struct game_context *context;
    bool (*act)(struct game_context *, struct game *);
    const char *join_code; /* opens a private game to a stranger */
};

static bool check_access(const struct game_action *action, const struct game *game)
{
    struct play *play = &action->context->play;

    return game_is_visible_to(game, play->caller.id) ||
           seating_code_fits(game, action->join_code) || store_fail_not_found(play);
}

static bool try_action(struct play *play, struct game *game, const void *argument)
{
    const struct game_action *action = argument;

    return check_access(action, game) &&
           preconditions_hold(&action->context->preconditions, game->version, &play->problem) &&
           action->act(action->context, game);
}

static void perform(const struct game_action *action)
{
    struct game_context *context = action->context;

    if (!context_read_preconditions(context)) {
        check_access(action,
                     context->game); /* if that fails too, it is all that the caller learns */
        context_refuse(context);
    } else if (!context_defer_to_worker(context)) {
        context_reply_change(context, 200,
                             play_change(&context->play, context->game, try_action, action));
    }
}

static void change(struct request *request, struct reply *reply,
                   bool (*act)(struct game_context *, struct game *))
{
    struct game_context context;

    if (context_load_any_game(&context, request, reply, GAME_WHOLE))
        perform(&(struct game_action){&context, .act = act});
}

static bool read_no_body(struct game_context *context)
{
    return input_body(context->request, (const struct input[]){{0}}, &context->play.problem);
}

struct joining {
    const char *code;
    int64_t seat;
};

static bool read_joining(struct request *request, struct joining *joining, struct problem *problem)
{
    const struct input fields[] = {
        {"join_code", .text = &joining->code},
        {"seat", .integer = &joining->seat, .max = MAX_SEATS - 1},
        {0},
    };

    *joining = (struct joining){request_query(request, "join_code"), NOBODY};
    return input_body(request, fields, problem);
}

static bool join(struct game_context *context, struct game *game)
{
    struct joining joining;

    return read_joining(context->request, &joining, &context->play.problem) &&
           play_join(&context->play, game, (int)joining.seat, joining.code);
}

/* POST /v1/games/{id}/join */
void route_join(struct request *request, struct reply *reply)
{
    struct joining joining;
    struct game_context context;

    if (!context_load_any_game(&context, request, reply, GAME_WHOLE))
        return;

    /* A fault in the body is told later, and only to one who may know that the game is there. */
    read_joining(request, &joining, &context.play.problem);
    perform(&(struct game_action){&context, join, joining.code});
}

static bool leave(struct game_context *context, struct game *game)
{
    return read_no_body(context) && play_leave(&context->play, game);
}

/* POST /v1/games/{id}/leave */
void route_leave(struct request *request, struct reply *reply)
{
    change(request, reply, leave);
}

static bool say_ready(struct game_context *context, struct game *game)
{
    bool is_ready = true;
    const struct input fields[] = {{"ready", .boolean = &is_ready}, {0}};

    return input_body(context->request, fields, &context->play.problem) &&
           limit_player(context->request, &ready_changes, &context->play.problem) &&
           play_ready(&context->play, game, is_ready);
}

/* POST /v1/games/{id}/ready */
void route_ready(struct request *request, struct reply *reply)
{
    change(request, reply, say_ready);
}

static bool move(struct game_context *context, struct game *game)
{
    struct sent_moves sent;

    return context_read_seat(context) && play_check_turn(&context->play, game) &&
           decode_moves(context->request, game->terms.ruleset, &sent, &context->play.problem) &&
           play_moves(&context->play, game, &sent);
}

/* POST /v1/games/{id}/moves */
void route_moves(struct request *request, struct reply *reply)
{
    change(request, reply, move);
}

static bool preview(struct game_context *context)
{
    struct game *game = context->game;
    int version = game->version;

    if (!context_read_seat(context))
        return false;

    struct viewer viewer = play_viewer(&context->play);
    int ahead = game_awaits_viewer(game, viewer) ? NOBODY : plans_seat_ahead(game, viewer);

    game->mode = GAME_PREVIEW;
    if (ahead != NOBODY)
        referee_look_ahead(game, ahead);
    if (!preconditions_hold(&context->preconditions, version, &context->play.problem) ||
        !move(context, game))
        return false;
    game->version = version; /* which the client needs for If-Match, to send the same moves */
    return true;
}

/* POST /v1/games/{id}/preview */
void route_preview(struct request *request, struct reply *reply)
{
    struct game_context context;

    if (!context_load_game(&context, request, reply, GAME_WHOLE))
        return;

    bool readable = context_read_preconditions(&context);

    if (readable && context_defer_to_worker(&context))
        return;
    if (readable && preview(&context))
        context_reply_view(&context, 200, context.game);
    else
        context_refuse(&context);
}

static bool undo(struct game_context *context, struct game *game)
{
    return context_read_seat(context) && read_no_body(context) && play_undo(&context->play, game);
}

/* POST /v1/games/{id}/undo */
void route_undo(struct request *request, struct reply *reply)
{
    change(request, reply, undo);
}

static bool takeback(struct game_context *context, struct game *game)
{
    struct play *play = &context->play;
    enum presence answer = INPUT_ABSENT;
    bool agrees = false;
    const struct input fields[] = {{"accept", .boolean = &agrees, .presence = &answer}, {0}};

    if (!context_read_seat(context) || !input_body(context->request, fields, &play->problem) ||
        !limit_player(context->request, &takebacks, &play->problem))
        return false;
    return answer == INPUT_GIVEN ? play_answer_takeback(play, game, agrees)
                                 : play_ask_takeback(play, game);
}

/* POST /v1/games/{id}/takeback */
void route_takeback(struct request *request, struct reply *reply)
{
    change(request, reply, takeback);
}

static bool resign(struct game_context *context, struct game *game)
{
    int64_t seat = NOBODY;
    const struct input fields[] = {{"seat", .integer = &seat, .max = MAX_SEATS - 1}, {0}};

    return context_read_seat(context) &&
           input_body(context->request, fields, &context->play.problem) &&
           play_resign(&context->play, game, (int)seat);
}

/* POST /v1/games/{id}/resign */
void route_resign(struct request *request, struct reply *reply)
{
    change(request, reply, resign);
}
