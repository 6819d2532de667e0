/* A game's log: by the page, as one file, and how far the caller has read it. */
#include "api/routes/games.h"

#include <sys/param.h>

#include "api/http/compress.h"
#include "api/http/feed.h"
#include "api/http/input.h"
#include "api/routes/visit.h"
#include "api/views/export.h"
#include "api/views/log.h"
#include "db/game_players.h"

static bool read_page(struct visit *visit, struct feed *feed, struct entries *page)
{
    if (!feed_start(feed, visit->request, visit->reply, &visit->play.problem))
        return false;

    int64_t after = MIN(MAX(feed->after, 0), visit->game->version);

    return store_read_log(&visit->play, visit->game, after, after + feed->limit + 1, page);
}

/* GET /v1/games/{id}/log */
void route_log(struct request *request, struct reply *reply)
{
    struct entries page;
    struct visit visit;
    struct writer *out;
    struct feed feed;

    if (!visit_game(&visit, request, reply, GAME_SUMMARY))
        return;
    if (!read_page(&visit, &feed, &page)) {
        visit_refuse(&visit);
        return;
    }

    seat_set eyes = game_eyes_of(visit.game, visit.play.caller.id);

    for (size_t i = 0; i < page.count && (out = feed_item(&feed, page.items[i].version)); i++)
        view_entry_fields(out, visit.game, &page.items[i], eyes);
    feed.ended = game_has_ended(visit.game);
    feed_finish(&feed, &game_topic, visit.game->id);
    if (!feed.streaming)
        reply_allow_gzip(reply);
}

static bool read_finished_log(struct visit *visit, struct entries *log)
{
    const struct game *game = visit->game;

    if (game->status != GAME_FINISHED)
        return fail(&visit->play.problem, PROBLEM_GAME_NOT_FINISHED,
                    "The game is %s. An export holds its secret, so it must be finished.",
                    game_status_names[game->status]);
    return store_read_log(&visit->play, game, 0, game->version, log);
}

/* GET /v1/games/{id}/export */
void route_export(struct request *request, struct reply *reply)
{
    struct entries log;
    struct visit visit;

    if (!visit_game(&visit, request, reply, GAME_WHOLE))
        return;
    if (!read_finished_log(&visit, &log)) {
        visit_refuse(&visit);
        return;
    }
    view_export(reply_json(reply, 200), visit.game, &log);
    visit_tag(&visit, visit.game);
    reply_header(reply, "Content-Disposition", "attachment; filename=\"%s-%s.json\"",
                 visit.game->terms.ruleset->name, visit.game->id);
}

static bool check_involved(struct visit *visit)
{
    return game_involves(visit->game, visit->play.caller.id) ||
           fail(&visit->play.problem, PROBLEM_NOT_YOUR_SEAT,
                "Read marks are kept for those who have a part in the game.");
}

static void reply_mark(struct visit *visit, bool found, int64_t seen)
{
    if (!found) {
        visit_refuse(visit);
        return;
    }

    struct writer *out = reply_json(visit->reply, 200);

    open_object(out, NULL);
    write_integer(out, "version", seen);
    close_object(out);
}

/* GET /v1/games/{id}/seen */
void route_seen(struct request *request, struct reply *reply)
{
    struct visit visit;
    struct play *play = &visit.play;
    int64_t seen = 0;

    if (!visit_game(&visit, request, reply, GAME_SUMMARY))
        return;

    bool found = check_involved(&visit) &&
                 play_queried(play, game_players_read_mark(play->db, visit.game->id,
                                                           play->caller.id, &seen));

    reply_mark(&visit, found, seen);
}

static bool mark(struct visit *visit, int64_t *seen)
{
    struct play *play = &visit->play;
    const struct input fields[] = {
        {"version", .integer = seen, .required = true, .max = visit->game->version}, {0}};

    return check_involved(visit) && visit_read_guard(visit) &&
           guard_allows(&visit->guard, visit->game->version, &play->problem) &&
           input_body(visit->request, fields, &play->problem) &&
           play_queried(play, game_players_mark(play->db, visit->game->id, play->caller.id, seen));
}

/* PUT /v1/games/{id}/seen */
void route_mark_seen(struct request *request, struct reply *reply)
{
    struct visit visit;
    int64_t seen = 0;

    if (!visit_game(&visit, request, reply, GAME_SUMMARY))
        return;

    bool marked = mark(&visit, &seen);

    reply_mark(&visit, marked, seen);
}
