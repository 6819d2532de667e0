/* The review of a finished game, and the positions that it compares. */
#include "api/routes/games.h"

#include "api/http/compress.h"
#include "api/http/input.h"
#include "api/http/limiter.h"
#include "api/play/history.h"
#include "api/play/referee.h"
#include "api/reviews/stored.h"
#include "api/routes/game_context.h"
#include "api/views/game.h"
#include "api/views/review.h"

enum { MOST_TURNS_ON_HTTP_THREAD = 300 };

static const struct rate reviews = {"reviews that one player asks for", 20, 3600};

static void reply_review(struct game_context *context, int status, const struct review *review)
{
    if (review->count > MOST_TURNS_ON_HTTP_THREAD && reply_on_worker(context->reply))
        return;
    view_review(reply_json(context->reply, status), context->game, review);
    reply_allow_gzip(context->reply);
}

/* Asking for a review that is under way wakes its job again, in case that was set aside. */
static bool ask(struct game_context *context, struct review *review)
{
    struct play *play = &context->play;

    if (!input_body(context->request, (const struct input[]){{0}}, &play->problem))
        return false;
    if (review_load(play, context->game, review))
        return review_is_done(review) || review_ask(play, context->game);
    return play->problem.code == PROBLEM_NOT_FOUND && play_check_readable(play, context->game) &&
           limit_player(context->request, &reviews, &play->problem) &&
           review_ask(play, context->game);
}

/* POST /v1/games/{id}/review */
void route_ask_review(struct request *request, struct reply *reply)
{
    struct game_context context;
    struct review review;

    if (!context_load_game(&context, request, reply, GAME_SUMMARY))
        return;
    if (ask(&context, &review))
        reply_review(&context, review_is_done(&review) ? 200 : 202, &review);
    else
        context_refuse(&context);
}

/* GET /v1/games/{id}/review */
void route_review(struct request *request, struct reply *reply)
{
    int64_t after = MAX_REVIEWED_ENTRIES;
    const struct input query[] = {{"after", .integer = &after, .max = INT64_MAX}, {0}};
    struct game_context context;
    struct review review;

    if (!context_load_game(&context, request, reply, GAME_SUMMARY))
        return;
    if (!input_query(request, query, &context.play.problem) ||
        !review_load(&context.play, context.game, &review)) {
        context_refuse(&context);
        return;
    }
    if (review_is_done(&review) || review.count > after ||
        !reply_wait(reply, &review_topic, context.game->id, review_cursor(&review)))
        reply_review(&context, 200, &review);
}

/* Finds the turn and the line that the path names. */
static bool find_line(struct game_context *context, int64_t *version, struct line *line)
{
    static const char *const lines[] = {"played", "best", NULL};
    struct problem *problem = &context->play.problem;
    int best = 0;
    const struct input version_field = {"version", .integer = version, .max = INT64_MAX};
    const struct input line_field = {"line", .choice = &best, .choices = lines};
    struct review review;

    if (!input_text(request_parameter(context->request, "version"), &version_field, problem) ||
        !input_text(request_parameter(context->request, "line"), &line_field, problem) ||
        !review_load(&context->play, context->game, &review))
        return false;
    for (int i = 0; i < review.count; i++) {
        if (review.turns[i].version == *version) {
            *line = best ? review.turns[i].loss.best : review.turns[i].played;
            return true;
        }
    }
    return fail(problem, PROBLEM_NOT_FOUND, "The review has no turn that begins at that version.");
}

static struct game *preview_line(struct game_context *context)
{
    int64_t version = 0;
    struct line line = {0};
    struct refusal why;

    if (!context_read_parts(context) || !find_line(context, &version, &line))
        return NULL;

    struct game *game = history_at(&context->play, context->game, version - 1);

    if (!game)
        return NULL;
    game->mode = GAME_PREVIEW;
    game->terms.clock = (struct clock_terms){0}; /* the past has no clocks */
    game->time = context->game->time;
    for (int i = 0; i < line.count && game->turn.seat >= 0; i++) {
        if (!game->terms.ruleset->check(game->state, &line.moves[i], &why)) {
            fail(&context->play.problem, PROBLEM_HISTORY_UNAVAILABLE, "The review is damaged. %s",
                 why.detail);
            return NULL;
        }
        referee_record(game, (struct entry){ENTRY_MOVE, game->turn.seat, .move = line.moves[i]});
    }
    game->version = (int)version - 1;
    return game;
}

/* GET /v1/games/{id}/review/{version}/{line} */
void route_review_line(struct request *request, struct reply *reply)
{
    struct game_context context;

    if (!context_load_game(&context, request, reply, GAME_SUMMARY))
        return;

    const struct game *game = preview_line(&context);

    context.parts |= VIEW_ENTRIES;
    if (game)
        context_reply_view(&context, 200, game);
    else
        context_refuse(&context);
}
