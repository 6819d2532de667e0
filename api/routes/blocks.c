/* Whom the caller takes no invitations, seats or messages from. */
#include "api/routes/accounts.h"

#include "api/accounts/sign_in.h"
#include "api/http/feed.h"
#include "db/blocks.h"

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

static bool block(struct db *db, int64_t player, int64_t other, struct problem *problem)
{
    struct account account;
    bool stands;

    db_begin(db);
    if (!lock_account(db, player, &account, problem))
        return false;
    if (!blocks_add(db, player, other, MAX_BLOCKS, &stands) || !db_commit(db))
        return fail_database(problem, db);
    return stands || fail(problem, PROBLEM_LIMIT_REACHED,
                          "You have blocked %d players. Unblock one first.", MAX_BLOCKS);
}

/* PUT /v1/me/blocks/{name} */
void route_block(struct request *request, struct reply *reply)
{
    struct problem problem;
    struct account other;

    if (find_other(request, &other, &problem) &&
        block(request_db(request), request->caller.player, other.id, &problem))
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
