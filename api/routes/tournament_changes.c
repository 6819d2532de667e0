/* Joining and leaving a tournament, and what its organisers do. */
#include "api/routes/tournaments.h"

#include "api/accounts/names.h"
#include "api/contests/organiser.h"
#include "api/contests/tournament_entry.h"
#include "api/contests/tournament_job.h"
#include "api/http/input.h"
#include "api/http/limiter.h"
#include "api/routes/idempotent.h"

static const struct rate changes = {"changes to tournaments by one player", 600, 3600};
static const struct rate nudges = {"nudges in one game", 3, 86400};

struct tournament_change {
    struct game_context context;
    struct tournament tournament;
    struct notice_batch notices;
};

static bool commit(struct tournament_change *change)
{
    struct game_context *context = &change->context;
    struct play *play = &context->play;

    if (!tournament_save(play, &change->tournament) ||
        !idempotent_commit(context->request, &context->preconditions,
                           change->tournament.row.version, &play->problem))
        return false;
    tournament_announce(play, &change->tournament);
    notice_batch_announce(&change->notices, play->service->waker);
    return true;
}

/* Makes a change once, under the tournament's lock. With `runs`, the answer shows what follows from
 * it, such as new games. */
static void change_tournament(struct request *request, struct reply *reply,
                              bool (*make)(struct tournament_change *), bool runs)
{
    const char *id = request_parameter(request, "id");
    struct tournament_change change = {0};
    struct game_context *context = &change.context;
    struct play *play = &context->play;
    int64_t made_before = 0;

    context_open(context, request, reply);
    if (!idempotent_begin(request, &context->preconditions, &made_before, &play->problem) ||
        (!made_before &&
         !(limit_player(request, &changes, &play->problem) &&
           tournament_lock(play, id, &change.tournament) && make(&change) && commit(&change)))) {
        context_refuse(context);
        return;
    }
    db_rollback(play->db);
    if (runs)
        tournament_run_now(play, id);
    reply_tournament(context, 200, id);
}

static bool join(struct tournament_change *change)
{
    struct play *play = &change->context.play;
    const char *code;

    return read_join_code(change->context.request, &code, &play->problem) &&
           tournament_join(play, &change->tournament, code);
}

/* POST /v1/tournaments/{id}/join */
void route_join_tournament(struct request *request, struct reply *reply)
{
    change_tournament(request, reply, join, false);
}

static bool leave(struct tournament_change *change)
{
    return tournament_leave(&change->context.play, &change->tournament);
}

/* POST /v1/tournaments/{id}/leave */
void route_leave_tournament(struct request *request, struct reply *reply)
{
    change_tournament(request, reply, leave, true);
}

static bool start(struct tournament_change *change)
{
    return organiser_start(&change->context.play, &change->tournament);
}

/* POST /v1/tournaments/{id}/start */
void route_start_tournament(struct request *request, struct reply *reply)
{
    change_tournament(request, reply, start, true);
}

static bool cancel(struct tournament_change *change)
{
    return organiser_cancel(&change->context.play, &change->tournament);
}

/* POST /v1/tournaments/{id}/cancel */
void route_cancel_tournament(struct request *request, struct reply *reply)
{
    change_tournament(request, reply, cancel, true);
}

static bool act(struct tournament_change *change)
{
    struct request *request = change->context.request;
    struct play *play = &change->context.play;
    struct organiser_act wanted = {.replay = true};
    int type = 0;
    const struct input fields[] = {
        {"type", .choice = &type, .choices = organiser_act_names, .required = true},
        {"game", .text = &wanted.game, .trim = true},
        {"player", .text = &wanted.player, .trim = true, .max = MAX_NAME_LENGTH},
        {"seconds", .integer = &wanted.seconds, .min = 1, .max = MAX_ORGANISER_SECONDS},
        {"replay", .boolean = &wanted.replay},
        {"reason", .text = &wanted.reason, .trim = true, .max = MAX_NOTICE_DETAIL},
        {0},
    };

    if (!input_body(request, fields, &play->problem))
        return false;
    wanted.type = type;
    return organiser_act(play, &change->tournament, &wanted, &change->notices) &&
           (type != ACT_NUDGE || limit_name(request, &nudges, wanted.game, &play->problem));
}

/* POST /v1/tournaments/{id}/actions */
void route_organiser_act(struct request *request, struct reply *reply)
{
    change_tournament(request, reply, act, true);
}
