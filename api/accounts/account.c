#include "api/accounts/account.h"

#include "api/base/time.h"

static bool check_living(const struct account *account, struct problem *problem)
{
    return account->id || fail(problem, PROBLEM_UNAUTHORIZED, "The account has been deleted.");
}

bool load_account(struct db *db, int64_t player, struct account *account, struct problem *problem)
{
    if (!players_load(db, player, account))
        return fail_database(problem, db);
    return check_living(account, problem);
}

bool lock_account(struct db *db, int64_t player, struct account *account, struct problem *problem)
{
    if (!players_lock(db, player, account))
        return fail_database(problem, db);
    return check_living(account, problem);
}

bool find_account(struct db *db, const char *name, struct account *account, struct problem *problem)
{
    if (!players_find(db, name, account))
        return fail_database(problem, db);
    if (account->id)
        return true;
    fail(problem, PROBLEM_NOT_FOUND, "No player is named %.40s.", name);
    return fail_because(problem, "no_such_player");
}

bool check_not_muted(struct db *db, int64_t player, struct problem *problem)
{
    struct account account;
    char until[TIME_TEXT_SIZE];

    if (!load_account(db, player, &account, problem))
        return false;
    if (!account.muted_until)
        return true;
    time_to_text(account.muted_until, until);
    return fail(problem, PROBLEM_MUTED,
                "A moderator has muted you until %s. You can play, but you cannot write messages, "
                "titles or a display name. Your notices give the reason.",
                until);
}

bool fail_suspended(struct problem *problem, int64_t until)
{
    char text[TIME_TEXT_SIZE];

    time_to_text(until, text);
    return fail(problem, PROBLEM_SUSPENDED,
                "A moderator has suspended your account until %s. You can still read, and manage "
                "your tokens. Your notices give the reason.",
                text);
}
