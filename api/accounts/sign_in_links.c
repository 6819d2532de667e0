#include "api/accounts/sign_in_links.h"

#include <strings.h>

#include "api/accounts/account.h"
#include "api/accounts/account_mail.h"
#include "api/accounts/secrets.h"
#include "api/base/time.h"
#include "db/jobs.h"
#include "db/mail.h"
#include "db/sign_in_links.h"

enum { MAX_SIGN_IN_LINKS = 10, MAX_ACCOUNTS_PER_ADDRESS = 10 };

static struct sign_in_link queue_link(struct db *db, struct arena *arena,
                                      const struct settings *settings,
                                      const struct account *account, int64_t seconds)
{
    const char *code = new_link_code(arena);
    struct secret_hash hash = hash_token(code);
    struct sign_in_link link = {
        .code = code,
        .url =
            arena_format(arena, "%s/account?sign_in=%s", settings_site_url(settings, arena), code),
        .expires = account->now + seconds * SECOND,
    };

    sign_in_links_add(db, account->id, &hash, link.expires, MAX_SIGN_IN_LINKS);
    return link;
}

bool make_sign_in_link(struct db *db, struct arena *arena, const struct settings *settings,
                       int64_t player, int64_t seconds, struct sign_in_link *link,
                       struct problem *problem)
{
    struct account account;

    db_begin(db);
    if (!lock_account(db, player, &account, problem))
        return false;
    *link = queue_link(db, arena, settings, &account, seconds);
    return db_commit(db) || fail_database(problem, db);
}

bool ask_for_sign_in_mail(struct db *db, const char *address, struct problem *problem)
{
    jobs_schedule(db, "sign_in_mail", address);
    if (!db_flush(db))
        return fail_database(problem, db);
    jobs_wake();
    return true;
}

static bool mail_link(struct job *job, int64_t player)
{
    struct db *db = job_db(job);
    struct account account;
    struct mail_address email;

    db_begin(db);
    if (!players_lock(db, player, &account) || !mail_load(db, player, &email))
        return false;

    /* The address may have changed before the account was locked. */
    if (email.confirmed && strcasecmp(email.address, job->subject) == 0) {
        struct sign_in_link link =
            queue_link(db, job->arena, &job->service->settings, &account, SIGN_IN_LINK_SECONDS);

        mail_sign_in_link(db, job->arena, &account, email.address, link.url, SIGN_IN_LINK_SECONDS);
    }
    return db_commit(db);
}

struct job_outcome run_sign_in_mail(struct job *job)
{
    struct rows players;

    if (!sign_in_links_recipients(job_db(job), job->subject, MAX_ACCOUNTS_PER_ADDRESS, &players))
        return job_failed();
    while (rows_next(&players))
        if (!mail_link(job, row_int(&players, 0)))
            return job_failed();
    jobs_wake();
    return job_done();
}
