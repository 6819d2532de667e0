#include "api/accounts/sign_in.h"

#include "api/accounts/secrets.h"
#include "db/recovery_codes.h"
#include "db/sign_in_links.h"

enum { MAX_PENDING_RECOVERY_CODES = 10 };

bool issue_token(struct db *db, struct arena *arena, const struct account *account,
                 struct grant *grant, struct problem *problem)
{
    struct secret_hash hash;
    int64_t count;

    if (!tokens_count(db, account->id, &count))
        return fail_database(problem, db);
    if (count >= MAX_TOKENS)
        tokens_remove_oldest(db, account->id);
    grant->token.player = account->id;
    grant->token.player_name = account->name;
    grant->secret = new_token(arena);
    hash = hash_token(grant->secret);
    return tokens_add(db, &grant->token, &hash, grant->lifetime) || fail_database(problem, db);
}

static bool commit(struct db *db, struct problem *problem)
{
    return db_commit(db) || fail_database(problem, db);
}

bool sign_in_by_password(struct db *db, struct arena *arena, const char *name, const char *password,
                         struct grant *grant, struct problem *problem)
{
    struct account account;

    if (!players_find_by_any_name(db, name, &account))
        return fail_database(problem, db);
    if (!account.password_hash || !password_matches(account.password_hash, password))
        return fail(problem, PROBLEM_WRONG_CREDENTIALS,
                    "That name and password do not go together.");
    db_begin(db);
    return lock_account(db, account.id, &account, problem) &&
           issue_token(db, arena, &account, grant, problem) && commit(db, problem);
}

/* Locks the account of that name, if the code is one of its own. */
static bool lock_by_recovery_code(struct db *db, const char *name, const char *code,
                                  struct account *account, struct problem *problem)
{
    struct secret_hash hash = hash_recovery_code(code);
    struct recovery_match match;

    if (!players_find_by_any_name(db, name, account) || !players_lock(db, account->id, account) ||
        !recovery_codes_match(db, account->id, &hash, &match))
        return fail_database(problem, db);
    if (match.token) /* whoever sends a pending code has received it */
        recovery_codes_settle(db, account->id, match.token);
    return match.valid || fail(problem, PROBLEM_WRONG_CREDENTIALS,
                               "That name and recovery code do not go together. A code works once, "
                               "and the answer holds the next.");
}

bool sign_in_by_recovery_code(struct db *db, struct arena *arena, const char *name,
                              const char *code, struct grant *grant, struct problem *problem)
{
    const char *next_code = new_recovery_code(arena);
    struct secret_hash next_hash = hash_recovery_code(next_code);
    struct account account;

    db_begin(db);
    if (!lock_by_recovery_code(db, name, code, &account, problem) ||
        !issue_token(db, arena, &account, grant, problem))
        return false;
    grant->recovery_code = next_code;
    recovery_codes_add_pending(db, &grant->token, &next_hash, MAX_PENDING_RECOVERY_CODES);
    return commit(db, problem);
}

bool sign_in_by_link(struct db *db, struct arena *arena, const char *code, struct grant *grant,
                     struct problem *problem)
{
    struct secret_hash hash = hash_token(code);
    struct account account;
    int64_t player;
    bool spent;

    db_begin(db);
    if (!sign_in_links_find(db, &hash, &player) || !players_lock(db, player, &account) ||
        !sign_in_links_spend(db, &hash, &spent))
        return fail_database(problem, db);
    if (!account.id || !spent) {
        fail(problem, PROBLEM_WRONG_CREDENTIALS,
             "That sign-in link has been used, has expired or is mistyped. Ask for a new one.");
        return fail_because(problem, "link_expired");
    }
    return issue_token(db, arena, &account, grant, problem) && commit(db, problem);
}

bool add_token(struct db *db, struct arena *arena, int64_t player, struct grant *grant,
               struct problem *problem)
{
    struct account account;
    int64_t count;

    db_begin(db);
    if (!lock_account(db, player, &account, problem))
        return false;
    if (!tokens_count(db, player, &count))
        return fail_database(problem, db);
    if (count >= MAX_TOKENS)
        return fail_limit(problem, "tokens", MAX_TOKENS, "You have %d tokens. Revoke one first.",
                          MAX_TOKENS);
    return issue_token(db, arena, &account, grant, problem) && commit(db, problem);
}
