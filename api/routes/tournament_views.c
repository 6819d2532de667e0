/* Looking at tournaments. */
#include "api/routes/tournaments.h"

#include "api/http/feed.h"
#include "api/http/input.h"
#include "api/views/tournament.h"

void reply_tournament(struct game_context *context, int status, const char *id)
{
    struct tournament tournament;
    struct play *play = &context->play;
    struct rows organisers;

    if (!tournament_load_whole(play, id, &tournament) ||
        !play_queried(play, tournaments_organisers(play->db, id, &organisers))) {
        context_refuse(context);
        return;
    }
    view_tournament(reply_json(context->reply, status), &tournament, &organisers, play->caller.id);
    if (status == 201)
        reply_header_format(context->reply, "Location", "/v1/tournaments/%s", id);
}

/* Loads the tournament that the path names, without its schedule, or answers and gives false. */
static bool find(struct game_context *context, struct request *request, struct reply *reply,
                 struct tournament *tournament)
{
    context_open(context, request, reply);
    if (tournament_load(&context->play, request_parameter(request, "id"), tournament) &&
        tournament_check_visible(&context->play, tournament, request_query(request, "join_code")))
        return true;
    context_refuse(context);
    return false;
}

/* GET /v1/tournaments/{id} */
void route_tournament(struct request *request, struct reply *reply)
{
    enum { MANY_PLAYERS = 64 };
    int64_t after = -1;
    const struct input fields[] = {{"after", .integer = &after, .max = INT64_MAX}, {0}};
    struct game_context context;
    struct tournament tournament;

    if (!find(&context, request, reply, &tournament))
        return;
    if (!input_query(request, fields, &context.play.problem))
        context_refuse(&context);
    else if (!(tournament.row.version <= after &&
               reply_wait(reply, &tournament_topic, tournament.row.id, after)) &&
             !(tournament.row.size > MANY_PLAYERS && reply_on_worker(reply)))
        reply_tournament(&context, 200, tournament.row.id);
}

/* GET /v1/tournaments/{id}/standings.csv */
void route_standings_csv(struct request *request, struct reply *reply)
{
    struct game_context context;
    struct tournament tournament;

    if (!find(&context, request, reply, &tournament))
        return;
    if (!tournament_load_whole(&context.play, tournament.row.id, &tournament)) {
        context_refuse(&context);
        return;
    }
    view_standings_csv(reply_body(reply, 200, "text/csv; charset=utf-8"), &tournament);
    reply_header(reply, "Content-Disposition", "attachment; filename=\"standings.csv\"");
}

/* GET /v1/tournaments/{id}/actions */
void route_organiser_acts(struct request *request, struct reply *reply)
{
    struct game_context context;
    struct tournament tournament;
    struct organiser_record record;
    struct feed feed;
    struct rows rows;
    struct writer *out;

    if (!find(&context, request, reply, &tournament))
        return;
    if (!feed_start(&feed, request, reply, &context.play.problem)) {
        context_refuse(&context);
    } else if (!tournament_actions_list(context.play.db, tournament.row.id, feed_before(&feed),
                                        feed.limit + 1, &rows)) {
        reply_database_failure(reply);
    } else {
        while (tournament_actions_next(&rows, &record) && (out = feed_item(&feed, record.id)))
            view_organiser_record(out, &record);
        feed_finish(&feed, NULL, NULL);
    }
}

static bool read_filter(struct request *request, const struct feed *feed,
                        struct tournament_filter *filter, struct problem *problem)
{
    const char **statuses = arena_array(request->arena, GAME_STATUSES, sizeof *statuses);
    unsigned wanted = ~0U;
    const struct input fields[] = {
        {"club", .text = &filter->club},
        {"status", .set = &wanted, .choices = game_status_names},
        {0},
    };

    if (!input_query(request, fields, problem))
        return false;
    for (int status = 0; status < GAME_STATUSES; status++)
        if (wanted & 1U << status)
            statuses[filter->status_count++] = game_status_names[status];
    filter->statuses = statuses;
    filter->before = feed_before(feed);
    filter->limit = feed->limit + 1;
    return true;
}

static void list_tournaments(struct request *request, struct reply *reply, bool own)
{
    struct tournament_filter filter = {request->caller.player, .own = own};
    struct tournament_row row;
    struct problem problem;
    struct feed feed;
    struct rows rows;
    struct writer *out;

    if (!feed_start(&feed, request, reply, &problem) ||
        !read_filter(request, &feed, &filter, &problem)) {
        reply_problem(reply, &problem);
    } else if (!tournaments_list(request_db(request), &filter, &rows)) {
        reply_database_failure(reply);
    } else {
        while (tournaments_next(&rows, &row) && (out = feed_item(&feed, row.number)))
            view_tournament_summary(out, &row);
        feed_finish(&feed, NULL, NULL);
    }
}

/* GET /v1/tournaments */
void route_tournaments(struct request *request, struct reply *reply)
{
    list_tournaments(request, reply, false);
}

/* GET /v1/me/tournaments */
void route_my_tournaments(struct request *request, struct reply *reply)
{
    list_tournaments(request, reply, true);
}
