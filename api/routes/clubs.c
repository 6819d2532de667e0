/* Making, finding, joining and running clubs. */
#include "api/routes/tournaments.h"

#include "api/accounts/account.h"
#include "api/contests/clubs.h"
#include "api/http/feed.h"
#include "api/http/input.h"
#include "api/http/limiter.h"
#include "api/play/codes.h"
#include "api/routes/idempotent.h"
#include "api/views/club.h"

static const struct rate foundings = {"new clubs by one player", 20, 86400};

bool read_join_code(struct request *request, const char **code, struct problem *problem)
{
    const struct input fields[] = {{"join_code", .text = code, .trim = true}, {0}};

    *code = NULL;
    return input_body(request, fields, problem);
}

static const char *club_id(const struct game_context *context)
{
    return request_parameter(context->request, "id");
}

static void reply_club(struct game_context *context, int status, const struct club *club)
{
    struct rows table;

    if (!clubs_table(context->play.db, club->id, &table)) {
        reply_database_failure(context->reply);
        return;
    }
    view_club(reply_json(context->reply, status), club, &table);
    if (status == 201)
        reply_header_format(context->reply, "Location", "/v1/clubs/%s", club->id);
}

/* Ends a change's transaction, and answers with the club, or with nothing if `status` is 204. */
static void finish(struct game_context *context, bool changed, int status)
{
    struct play *play = &context->play;
    struct club club;

    if (!changed || !play_queried(play, db_commit(play->db)) ||
        (status != 204 &&
         !play_queried(play, clubs_load(play->db, club_id(context), play->caller.id, &club))))
        context_refuse(context);
    else if (status == 204)
        reply_empty(context->reply, 204);
    else if (!club.id)
        reply_fail(context->reply, PROBLEM_NOT_FOUND, "The club has just been deleted.");
    else
        reply_club(context, status, &club);
}

/* The account's lock keeps it from being deleted meanwhile, and makes its limits exact. */
static bool begin(struct game_context *context, struct request *request, struct reply *reply)
{
    struct account account;

    context_open(context, request, reply);
    db_begin(context->play.db);
    return lock_account(context->play.db, request->caller.player, &account, &context->play.problem);
}

/* A field that is left out keeps the club's value. `has_text` says whether any text was sent. */
static bool read_club(struct game_context *context, struct club *club, bool *has_text)
{
    const char *description = NULL;
    enum presence name_sent, description_sent;
    int visibility = -1;
    bool new_code = false;
    const struct input fields[] = {
        {"name", .text = &club->name, .required = !club->name, .trim = true, .min = 1,
         .max = MAX_CLUB_NAME_LENGTH, .presence = &name_sent},
        {"description", .text = &description, .trim = true, .multiline = true,
         .max = MAX_CLUB_DESCRIPTION_LENGTH, .presence = &description_sent},
        {"visibility", .choice = &visibility, .choices = visibility_names},
        {"new_join_code", .boolean = &new_code},
        {0},
    };

    if (!input_body(context->request, fields, &context->play.problem))
        return false;
    if (description_sent)
        club->description = description && *description ? description : NULL;
    if (visibility >= 0)
        club->visibility = visibility_names[visibility];
    if (new_code)
        club->join_code = new_join_code(context->play.arena);
    *has_text = name_sent == INPUT_GIVEN || description;
    return true;
}

static bool found_club(struct game_context *context, int64_t *number)
{
    struct club club = {.visibility = visibility_names[UNLISTED]};
    bool has_text;

    if (!read_club(context, &club, &has_text) ||
        !limit_player(context->request, &foundings, &context->play.problem) ||
        !club_create(&context->play, &club))
        return false;
    *number = club.number;
    return idempotent_commit(context->request, &context->preconditions, club.number,
                             &context->play.problem);
}

/* POST /v1/clubs */
void route_create_club(struct request *request, struct reply *reply)
{
    struct game_context context;
    struct play *play = &context.play;
    struct club club;
    struct rows rows;
    int64_t number = 0;

    context_open(&context, request, reply);
    if (!idempotent_begin(request, &context.preconditions, &number, &play->problem) ||
        (!number && !found_club(&context, &number)) ||
        !play_queried(play, clubs_list(play->db, play->caller.id, true, number + 1, 1, &rows)))
        context_refuse(&context);
    else if (clubs_next(&rows, &club) && club.number == number)
        reply_club(&context, 201, &club);
    else
        reply_fail(reply, PROBLEM_NOT_FOUND, "You made that club, and have since left it.");
}

static void list_clubs(struct request *request, struct reply *reply, bool own)
{
    struct problem problem;
    struct feed feed;
    struct rows rows;
    struct club club;
    struct writer *out;

    if (!feed_start(&feed, request, reply, &problem)) {
        reply_problem(reply, &problem);
    } else if (!clubs_list(request_db(request), request->caller.player, own, feed_before(&feed),
                           feed.limit + 1, &rows)) {
        reply_database_failure(reply);
    } else {
        while (clubs_next(&rows, &club) && (out = feed_item(&feed, club.number)))
            view_club_summary(out, &club);
        feed_finish(&feed, NULL, NULL);
    }
}

/* GET /v1/clubs */
void route_clubs(struct request *request, struct reply *reply)
{
    list_clubs(request, reply, false);
}

/* GET /v1/me/clubs */
void route_my_clubs(struct request *request, struct reply *reply)
{
    list_clubs(request, reply, true);
}

/* GET /v1/clubs/{id} */
void route_club(struct request *request, struct reply *reply)
{
    struct game_context context;
    struct club club;

    context_open(&context, request, reply);
    if (club_load(&context.play, club_id(&context), request_query(request, "join_code"), &club))
        reply_club(&context, 200, &club);
    else
        context_refuse(&context);
}

/* PATCH /v1/clubs/{id} */
void route_change_club(struct request *request, struct reply *reply)
{
    struct game_context context;
    struct play *play = &context.play;
    struct club club;
    bool has_text;
    bool allowed = begin(&context, request, reply) &&
                   club_lock_as_organiser(play, club_id(&context), &club) &&
                   read_club(&context, &club, &has_text) &&
                   (!has_text || check_not_muted(play->db, play->caller.id, &play->problem));

    if (allowed)
        clubs_save(play->db, &club);
    finish(&context, allowed, 200);
}

/* DELETE /v1/clubs/{id} */
void route_delete_club(struct request *request, struct reply *reply)
{
    struct game_context context;
    struct club club;
    bool allowed = begin(&context, request, reply) &&
                   club_lock_as_organiser(&context.play, club_id(&context), &club);

    if (allowed)
        clubs_remove(context.play.db, club.id);
    finish(&context, allowed, 204);
}

/* POST /v1/clubs/{id}/join */
void route_join_club(struct request *request, struct reply *reply)
{
    struct game_context context;
    const char *code;
    bool joined = begin(&context, request, reply) &&
                  read_join_code(request, &code, &context.play.problem) &&
                  club_join(&context.play, club_id(&context), code);

    finish(&context, joined, 200);
}

/* POST /v1/clubs/{id}/leave. Whoever has left may no longer find the club, so a repeat goes by its
 * key. */
void route_leave_club(struct request *request, struct reply *reply)
{
    struct game_context context;
    struct play *play = &context.play;
    int64_t has_left = 0;

    context_open(&context, request, reply);
    if (idempotent_begin(request, &context.preconditions, &has_left, &play->problem) &&
        (has_left || (club_leave(play, club_id(&context)) &&
                      idempotent_commit(request, &context.preconditions, 1, &play->problem))))
        reply_empty(reply, 204);
    else
        context_refuse(&context);
}

/* PUT /v1/clubs/{id}/members/{name} */
void route_change_member(struct request *request, struct reply *reply)
{
    bool organiser = false;
    const struct input fields[] = {{"organiser", .boolean = &organiser, .required = true}, {0}};
    struct game_context context;
    bool changed =
        begin(&context, request, reply) && input_body(request, fields, &context.play.problem) &&
        club_set_membership(&context.play, club_id(&context), request_parameter(request, "name"),
                            organiser ? MEMBERSHIP_ORGANISER : MEMBERSHIP_PLAIN);

    finish(&context, changed, 200);
}

/* DELETE /v1/clubs/{id}/members/{name} */
void route_remove_member(struct request *request, struct reply *reply)
{
    struct game_context context;
    bool removed = begin(&context, request, reply) &&
                   club_set_membership(&context.play, club_id(&context),
                                       request_parameter(request, "name"), MEMBERSHIP_NONE);

    finish(&context, removed, 200);
}
