/* Whom the caller takes no invitations, seats or messages from. */
#include "api/routes/accounts.h"

#include "api/accounts/sign_in.h"
#include "api/http/feed.h"
#include "api/play/upkeep.h"
#include "db/blocks.h"
#include "db/invitations.h"

enum { MAX_BLOCKS = 1000 };

/* GET /v1/me/blocks */
void route_blocks(struct request *request, struct reply *reply)
{
    struct problem problem;
    struct feed feed;
    struct rows rows;
    struct writer *out;

    if (!feed_start(&feed, request, reply, &problem)) {
        reply_problem(reply, &problem);
    } else if (!blocks_list(request_db(request), request->caller.player, feed.after, feed.limit + 1,
                            &rows)) {
        reply_database_failure(reply);
    } else {
        while (rows_next(&rows) && (out = feed_item(&feed, row_int(&rows, 0))))
            write_string(out, "name", row_text(&rows, 1));
        feed_finish(&feed, NULL, NULL);
    }
}

static bool find_other(struct request *request, struct account *other, struct problem *problem)
{
    const char *name = request_parameter(request, "name");

    if (!players_find(request_db(request), name, other))
        return fail_database(problem, request_db(request));
    if (other->id == request->caller.player)
        return fail_at(problem, PROBLEM_INVALID_FIELD, "name", "You cannot block yourself.");
    return other->id || fail(problem, PROBLEM_NOT_FOUND, "No player is named %.40s.", name);
}

/* Each of these games has a job for the same, in case this fails or the server dies. */
static void end_invitations(struct request *request, struct rows *games)
{
    for (bool done = true; done && rows_next(games);) {
        struct arena arena = {0};
        struct play play = {request->service, request_db(request), &arena,
                            .caller.id = request->caller.player};

        done = play_upkeep(&play, row_text(games, 0));
        arena_free(&arena);
    }
}

static bool block(struct request *request, int64_t other, struct problem *problem)
{
    struct db *db = request_db(request);
    int64_t player = request->caller.player;
    struct account account;
    struct rows games;
    bool stands;

    db_begin(db);
    if (!lock_account(db, player, &account, problem))
        return false;
    if (!blocks_add(db, player, other, MAX_BLOCKS, &stands))
        return fail_database(problem, db);
    invitations_review(db, player, other, &games);
    if (!db_commit(db))
        return fail_database(problem, db);
    end_invitations(request, &games);
    return stands || fail_limit(problem, "blocks", MAX_BLOCKS,
                                "You have blocked %d players. Unblock one first.", MAX_BLOCKS);
}

/* PUT /v1/me/blocks/{name} */
void route_block(struct request *request, struct reply *reply)
{
    struct problem problem;
    struct account other;

    if (find_other(request, &other, &problem) && block(request, other.id, &problem))
        reply_empty(reply, 204);
    else
        reply_problem(reply, &problem);
}

/* DELETE /v1/me/blocks/{name} */
void route_unblock(struct request *request, struct reply *reply)
{
    struct problem problem;
    struct account other;

    if (!find_other(request, &other, &problem))
        reply_problem(reply, &problem);
    else if (!blocks_remove(request_db(request), request->caller.player, other.id))
        reply_database_failure(reply);
    else
        reply_empty(reply, 204);
}
