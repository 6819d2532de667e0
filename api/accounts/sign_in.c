#include "api/accounts/sign_in.h"

#include <string.h>

#include "api/accounts/secrets.h"

bool check_living(const struct account *account, struct problem *problem)
{
    return account->id || fail(problem, PROBLEM_UNAUTHORIZED, "The account has been deleted.");
}

bool lock_account(struct db *db, int64_t player, struct account *account, struct problem *problem)
{
    if (!players_lock(db, player, account))
        return fail_database(problem, db);
    return check_living(account, problem);
}

bool set_password(struct account *account, struct arena *arena, const char *password,
                  struct problem *problem)
{
    account->password_hash = hash_password(arena, password);
    return account->password_hash ||
           fail(problem, PROBLEM_SERVER_BUSY, "The server is short of memory. Try again.");
}

/* Ends the transaction that each way to a token begins. */
static bool issue(struct db *db, struct arena *arena, const struct account *account,
                  struct grant *grant, struct problem *problem)
{
    struct secret_hash hash;

    grant->token.player = account->id;
    grant->token.player_name = account->name;
    grant->secret = new_token(arena);
    hash = hash_token(grant->secret);
    return (tokens_add(db, &grant->token, &hash) && db_commit(db)) || fail_database(problem, db);
}

static bool check_name(const char *name, struct problem *problem)
{
    static const char allowed[] =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_-";

    return name[strspn(name, allowed)] == '\0' ||
           fail_at(problem, PROBLEM_INVALID_FIELD, "/name",
                   "A name takes only A to Z, a to z, digits, _ and -. Anything else can go in "
                   "display_name.");
}

bool sign_up(struct db *db, struct arena *arena, const struct credentials *credentials,
             const char *display_name, struct grant *grant, struct problem *problem)
{
    struct account account = {.name = credentials->name, .display_name = display_name};
    struct secret_hash recovery;

    if (!check_name(account.name, problem) ||
        (credentials->password && !set_password(&account, arena, credentials->password, problem)))
        return false;
    grant->recovery_code = new_recovery_code(arena);
    recovery = hash_recovery_code(grant->recovery_code);

    db_begin(db);
    if (!players_add(db, &account, &recovery))
        return fail_database(problem, db);
    if (!account.id)
        return fail_at(problem, PROBLEM_NAME_TAKEN, "/name",
                       "The name %s is taken, in this or another letter case. Choose another.",
                       account.name);
    return issue(db, arena, &account, grant, problem);
}

static bool wrong_credentials(const struct credentials *credentials, struct problem *problem)
{
    return fail(problem, PROBLEM_WRONG_CREDENTIALS, "%s",
                credentials->password ? "That name and password do not go together."
                                      : "That name and recovery code do not go together. A code "
                                        "works once, and the answer holds the next.");
}

static bool spend_recovery_code(struct db *db, struct arena *arena, int64_t player,
                                const struct credentials *credentials, struct grant *grant,
                                struct problem *problem)
{
    struct secret_hash spent = hash_recovery_code(credentials->recovery_code), fresh;
    bool matched;

    grant->recovery_code = new_recovery_code(arena);
    fresh = hash_recovery_code(grant->recovery_code);
    if (!players_recover(db, player, &spent, &fresh, &matched))
        return fail_database(problem, db);
    return matched || wrong_credentials(credentials, problem);
}

static bool opens(const struct account *account, const char *password)
{
    return account->password_hash && password_matches(account->password_hash, password);
}

bool sign_in(struct db *db, struct arena *arena, const struct credentials *credentials,
             struct grant *grant, struct problem *problem)
{
    struct account account;
    int64_t count;

    if (!players_find(db, credentials->name, &account))
        return fail_database(problem, db);
    if (!account.id || (credentials->password && !opens(&account, credentials->password)))
        return wrong_credentials(credentials, problem);

    db_begin(db);
    if (!lock_account(db, account.id, &account, problem) ||
        (!credentials->password &&
         !spend_recovery_code(db, arena, account.id, credentials, grant, problem)))
        return false;
    if (!tokens_count(db, account.id, &count))
        return fail_database(problem, db);
    if (count >= MAX_TOKENS) /* refusing would lock out one who holds none of them */
        tokens_remove_oldest(db, account.id);
    return issue(db, arena, &account, grant, problem);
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
        return fail(problem, PROBLEM_LIMIT_REACHED, "You have %d tokens. Revoke one first.",
                    MAX_TOKENS);
    return issue(db, arena, &account, grant, problem);
}
