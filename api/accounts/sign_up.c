#include "api/accounts/sign_up.h"

#include "api/accounts/names.h"
#include "api/accounts/secrets.h"

enum { MAX_INVITATIONS = 1000 };

static bool use_invitation(struct db *db, const char *code, struct problem *problem)
{
    struct secret_hash hash = hash_token(code ? code : "");
    bool used;

    if (!code)
        return fail_at(problem, PROBLEM_INVITATION_NEEDED, "/invitation",
                       "This server is for invited players. Ask its operator for an invitation "
                       "link, and send the link's code as invitation.");
    if (!invitations_use(db, &hash, &used))
        return fail_database(problem, db);
    if (used)
        return true;
    fail_at(problem, PROBLEM_INVITATION_NEEDED, "/invitation",
            "That invitation is used up, has expired or is mistyped. Ask for a new one.");
    return fail_because(problem, "invitation_expired");
}

bool sign_up(struct db *db, struct arena *arena, const struct settings *settings,
             const struct newcomer *newcomer, struct grant *grant, struct problem *problem)
{
    struct account account = {
        .name = newcomer->name, .display_name = newcomer->display_name, .bot = newcomer->bot};
    struct secret_hash recovery;

    if (!check_name(account.name, problem) ||
        (newcomer->password &&
         !hash_password(arena, newcomer->password, &account.password_hash, problem)))
        return false;
    grant->recovery_code = new_recovery_code(arena);
    recovery = hash_recovery_code(grant->recovery_code);

    db_begin(db);
    if (settings->sign_up_by_invitation && !use_invitation(db, newcomer->invitation, problem))
        return false;
    if (!players_add(db, &account, &recovery))
        return fail_database(problem, db);
    if (!account.id)
        return fail_name_taken(problem, account.name);

    /* This comes after the insert, which has waited for any rename that was freeing the name. */
    return check_name_is_free(db, account.name, 0, problem) &&
           issue_token(db, arena, &account, grant, problem) &&
           (db_commit(db) || fail_database(problem, db));
}

const char *make_invitation(struct db *db, struct arena *arena,
                            struct sign_up_invitation *invitation, int64_t seconds,
                            struct problem *problem)
{
    const char *code = new_link_code(arena);
    struct secret_hash hash = hash_token(code);

    if (!invitations_add(db, invitation, &hash, seconds, MAX_INVITATIONS))
        fail_database(problem, db);
    else if (!invitation->id)
        fail_limit(problem, "sign_up_invitations", MAX_INVITATIONS,
                   "%d invitations are open. Withdraw one first.", MAX_INVITATIONS);
    else
        return code;
    return NULL;
}

const char *invitation_url(const struct settings *settings, struct arena *arena, const char *code)
{
    return arena_format(arena, "%s/?invitation=%s", settings_site_url(settings, arena), code);
}
