#include "api/routes/once.h"

#include "api/accounts/sign_in.h"

bool once_begin(struct request *request, struct guard *guard, int64_t *made,
                struct problem *problem)
{
    struct db *db = request_db(request);
    struct request_outcome first = {0};
    struct account account;

    db_begin(db);
    if (!guard_read(request, guard, problem) ||
        !lock_account(db, request->caller.player, &account, problem))
        return false;
    if (guard->key && !request_keys_find(db, guard->key, &first))
        return fail_database(problem, db);
    *made = first.first_version;
    return !first.game || first.same_request ||
           fail(problem, PROBLEM_IDEMPOTENCY_KEY_REUSED,
                "This Idempotency-Key was used for another request. Make a new key for each.");
}

bool once_commit(struct request *request, const struct guard *guard, int64_t made,
                 struct problem *problem)
{
    struct db *db = request_db(request);

    if (guard->key)
        request_keys_add(db, guard->key, "", made, made);
    return db_commit(db) || fail_database(problem, db);
}
