#include "api/routes/idempotent.h"

#include "api/accounts/sign_in.h"

bool idempotent_begin(struct request *request, struct preconditions *preconditions, int64_t *made,
                      struct problem *problem)
{
    struct db *db = request_db(request);
    struct request_outcome first = {0};
    struct account account;

    db_begin(db);
    if (!preconditions_read(request, preconditions, problem) ||
        !lock_account(db, request->caller.player, &account, problem))
        return false;
    if (preconditions->key && !request_keys_find(db, preconditions->key, &first))
        return fail_database(problem, db);
    *made = first.first_version;
    return !first.game || first.same_request ||
           fail(problem, PROBLEM_IDEMPOTENCY_KEY_REUSED,
                "This Idempotency-Key was used for another request. Make a new key for each.");
}

bool idempotent_commit(struct request *request, const struct preconditions *preconditions,
                       int64_t made, struct problem *problem)
{
    struct db *db = request_db(request);

    if (preconditions->key)
        request_keys_add(db, preconditions->key, "", made, made);
    return db_commit(db) || fail_database(problem, db);
}
