/* Asking for an opponent. */
#include "api/routes/ratings.h"

#include "api/contests/seeks.h"
#include "api/decoding/proposal.h"
#include "api/http/feed.h"
#include "api/http/limiter.h"
#include "api/play/names.h"
#include "api/routes/game_context.h"
#include "api/routes/idempotent.h"
#include "api/routes/path.h"
#include "api/views/game.h"

static const struct rate new_seeks = {"seeks by one player", 120, 3600};

static void write_seek_fields(struct writer *out, const struct request *request,
                              const struct seek *seek, const struct terms *terms)
{
    write_integer(out, "id", seek->id);
    write_string(out, "status", seek->game ? "paired" : "waiting");
    write_string(out, "game", seek->game);
    view_person(out, names_read(request->arena, seek->profile).items);
    write_boolean(out, "mine", seek->player == request->caller.player);
    write_integer(out, "rating", seek->rating);
    write_boolean(out, "provisional", seek->provisional);
    write_string(out, "ruleset", seek->ruleset);
    open_object(out, "options");
    setup_describe(terms->ruleset, &terms->setup, out);
    close_object(out);
    view_clock_terms(out, &terms->clock);
    write_boolean(out, "rated", terms->rated);
    open_object(out, "range");
    write_integer(out, "min", seek->min_rating);
    write_integer(out, "max", seek->max_rating);
    close_object(out);
    write_moment(out, "created", seek->created);
    write_moment(out, "expires", seek->expires);
}

static bool check_own(const struct request *request, const struct seek *seek,
                      struct problem *problem)
{
    return (seek->player == request->caller.player && (seek->waits || seek->game)) ||
           fail(problem, PROBLEM_NOT_FOUND,
                "You have no such seek. It may have expired, or been deleted.");
}

static void reply_seek(struct request *request, struct reply *reply, int status,
                       const struct seek *seek)
{
    struct terms terms;

    if (!seek_terms(seek, &terms)) {
        reply_fail(reply, PROBLEM_SERVER_OUTDATED, "A newer release made this seek.");
        return;
    }

    struct writer *out = reply_json(reply, status);

    open_object(out, NULL);
    write_seek_fields(out, request, seek, &terms);
    close_object(out);
    if (status == 201)
        reply_header_format(reply, "Location", "/v1/seeks/%lld", (long long)seek->id);
}

/* GET /v1/seeks */
void route_seeks(struct request *request, struct reply *reply)
{
    bool mine = false;
    const struct input query[] = {{"mine", .boolean = &mine}, {0}};
    struct problem problem;
    struct feed feed;
    struct rows rows;
    struct seek seek;
    struct terms terms;
    struct writer *out;

    if (!input_query(request, query, &problem) || !feed_start(&feed, request, reply, &problem)) {
        reply_problem(reply, &problem);
    } else if (!seeks_list(request_db(request), request->caller.player, mine, feed.after,
                           feed.limit + 1, &rows)) {
        reply_database_failure(reply);
    } else {
        while (seeks_next(&rows, &seek))
            if (seek_terms(&seek, &terms) && (out = feed_item(&feed, seek.id)))
                write_seek_fields(out, request, &seek, &terms);
        feed_finish(&feed, NULL, NULL);
    }
}

static bool read_range(json_t *json, struct rating_range *range, struct problem *problem)
{
    const struct input fields[] = {{"min", .integer = &range->min, .max = MAX_RATING},
                                   {"max", .integer = &range->max, .max = MAX_RATING},
                                   {0}};

    *range = (struct rating_range){-1, -1};
    if (json && !input_object(json, "/range", fields, problem))
        return false;
    return range->max < 0 || range->min <= range->max ||
           fail_at(problem, PROBLEM_INVALID_FIELD, "/range/min", "min must not be above max.");
}

/* `made` is false if the caller was waiting with the same terms already. */
static bool add_seek(struct game_context *context, int64_t *id, bool *made)
{
    struct request *request = context->request;
    struct problem *problem = &context->play.problem;
    struct proposal proposal;
    struct rating_range range;
    json_t *range_json = NULL;

    if (!idempotent_begin(request, &context->preconditions, id, problem))
        return false;
    *made = *id != 0;
    if (*made)
        return play_queried(&context->play, db_commit(context->play.db));
    return decode_seek(request, &proposal, &range_json, problem) &&
           read_range(range_json, &range, problem) && limit_player(request, &new_seeks, problem) &&
           seek_add(&context->play, &proposal, range, id, made) &&
           idempotent_commit(request, &context->preconditions, *id, problem);
}

/* POST /v1/seeks */
void route_add_seek(struct request *request, struct reply *reply)
{
    struct game_context context;
    struct seek seek;
    int64_t id;
    bool made;

    context_open(&context, request, reply);
    if (add_seek(&context, &id, &made) && seek_try_pairing(&context.play, id, &seek) &&
        check_own(request, &seek, &context.play.problem))
        reply_seek(request, reply, made ? 201 : 200, &seek);
    else
        context_refuse(&context);
}

static bool find_own(struct request *request, struct seek *seek, struct problem *problem)
{
    if (!seeks_find(request_db(request), path_number(request, "id"), seek))
        return fail_database(problem, request_db(request));
    return check_own(request, seek, problem);
}

/* GET /v1/seeks/{id} */
void route_seek(struct request *request, struct reply *reply)
{
    struct problem problem;
    struct seek seek;

    if (find_own(request, &seek, &problem))
        reply_seek(request, reply, 200, &seek);
    else
        reply_problem(reply, &problem);
}

/* If the seek could not be removed, it has been paired or another request has removed it. */
static bool remove_seek(struct request *request, struct problem *problem)
{
    struct seek seek;
    bool removed;

    if (!find_own(request, &seek, problem))
        return false;
    if (!seeks_remove(request_db(request), seek.id, &removed))
        return fail_database(problem, request_db(request));
    if (removed || !find_own(request, &seek, problem))
        return removed;
    fail(problem, PROBLEM_CONFLICT, "The seek has been paired. Its game is %s.", seek.game);
    return fail_because(problem, "paired");
}

/* DELETE /v1/seeks/{id} */
void route_remove_seek(struct request *request, struct reply *reply)
{
    struct problem problem;

    if (remove_seek(request, &problem))
        reply_empty(reply, 204);
    else
        reply_problem(reply, &problem);
}
