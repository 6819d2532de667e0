#include "api/accounts/profile.h"

#include <stdlib.h>
#include <string.h>

#include "api/accounts/secrets.h"
#include "api/accounts/sign_in.h"
#include "api/base/time.h"
#include "db/jobs.h"
#include "db/mailboxes.h"
#include "db/vacations.h"

static bool read_vacation_left(struct db *db, int64_t player, int64_t *left)
{
    int64_t used;

    if (!vacations_used(db, player, &used))
        return false;
    *left = used < VACATION_DAYS * DAY ? VACATION_DAYS * DAY - used : 0;
    return true;
}

bool load_profile(struct db *db, int64_t player, struct profile *profile, struct problem *problem)
{
    if (!players_load(db, player, &profile->account) || !mail_load(db, player, &profile->email) ||
        !read_vacation_left(db, player, &profile->vacation_left) ||
        !mailboxes_last_notice(db, player, &profile->last_notice))
        return fail_database(problem, db);
    return check_living(&profile->account, problem);
}

/* The result is the caller's to free. */
static char *merged_preferences(const char *stored, json_t *change)
{
    json_t *merged = change ? json_loads(stored, 0, NULL) : json_object();
    const char *key;
    json_t *value;

    json_object_foreach(change, key, value)
    {
        if (json_is_null(value))
            json_object_del(merged, key);
        else
            json_object_set(merged, key, value);
    }

    char *text = json_dumps(merged, JSON_COMPACT | JSON_REAL_PRECISION(15));

    json_decref(merged);
    return text;
}

static bool change_preferences(struct account *account, struct arena *arena, json_t *change,
                               struct problem *problem)
{
    char *merged = merged_preferences(account->preferences, change);

    account->preferences = arena_string(arena, merged);
    free(merged);
    return (account->preferences && strlen(account->preferences) <= MAX_PREFERENCES_BYTES) ||
           fail_at(problem, PROBLEM_INVALID_FIELD, "/preferences",
                   "All preferences together may take %d bytes as JSON. Remove some with null.",
                   MAX_PREFERENCES_BYTES);
}

static bool begin_vacation(struct db *db, const struct account *account, int64_t until,
                           struct problem *problem)
{
    char latest[TIME_TEXT_SIZE];
    int64_t left;

    if (until <= account->now)
        return fail_at(problem, PROBLEM_INVALID_FIELD, "/vacation_until",
                       "vacation_until must lie ahead. Send null to end a vacation.");
    if (!read_vacation_left(db, account->id, &left))
        return fail_database(problem, db);
    time_to_text(account->now + left, latest);
    if (until > account->now + left)
        return fail_at(problem, PROBLEM_INVALID_FIELD, "/vacation_until",
                       "You have %d days of vacation a year, and what is left lasts until %s.",
                       VACATION_DAYS, latest);
    vacations_begin(db, account->id, until);
    return true;
}

static bool change_vacation(struct db *db, const struct account *account,
                            const struct profile_change *change, struct problem *problem)
{
    vacations_end(db, account->id);
    return change->sent.vacation_until == INPUT_NULL ||
           begin_vacation(db, account, change->vacation_until, problem);
}

/* Giving an unconfirmed address again sends its mail again. */
static bool change_email(struct db *db, struct arena *arena, const struct account *account,
                         const char *address, struct problem *problem)
{
    struct mail_address old, fresh = {.address = address,
                                      .confirm_code = new_link_code(arena),
                                      .unsubscribe_code = new_link_code(arena)};

    if (!mail_load(db, account->id, &old))
        return fail_database(problem, db);
    if (!address)
        mail_remove(db, account->id);
    else if (!old.confirmed || strcmp(old.address, address) != 0)
        mail_set(db, account->id, &fresh, account->now + CONFIRM_DAYS * DAY);
    return true;
}

static bool change_account(struct db *db, struct arena *arena, struct account *account,
                           const struct profile_change *change, struct problem *problem)
{
    if (change->sent.display_name)
        account->display_name = change->display_name;
    if (change->sent.email_notices)
        account->email_notices = change->email_notices;
    if (change->sent.password == INPUT_NULL)
        account->password_hash = NULL;
    if ((change->password && !set_password(account, arena, change->password, problem)) ||
        (change->sent.preferences &&
         !change_preferences(account, arena, change->preferences, problem)))
        return false;
    players_save(db, account);
    return true;
}

bool change_profile(struct db *db, struct arena *arena, int64_t player,
                    const struct profile_change *change, struct problem *problem)
{
    struct account account;

    db_begin(db);
    if (!lock_account(db, player, &account, problem) ||
        !change_account(db, arena, &account, change, problem) ||
        (change->sent.vacation_until && !change_vacation(db, &account, change, problem)) ||
        (change->sent.email && !change_email(db, arena, &account, change->email, problem)))
        return false;
    mailboxes_refresh(db, player);
    if (change->sent.vacation_until)
        jobs_schedule_for(db, "absence", player);
    if (change->email)
        jobs_schedule_for(db, "mail", player);
    return db_commit(db) || fail_database(problem, db);
}

const char *renew_recovery_code(struct db *db, struct arena *arena, int64_t player,
                                struct problem *problem)
{
    const char *code = new_recovery_code(arena);
    struct secret_hash hash = hash_recovery_code(code);
    struct account account;

    db_begin(db);
    if (!lock_account(db, player, &account, problem))
        return NULL;
    players_set_recovery(db, player, &hash);
    return db_commit(db) || fail_database(problem, db) ? code : NULL;
}

bool delete_account(struct db *db, int64_t player, struct problem *problem)
{
    struct account account;

    db_begin(db);
    if (!lock_account(db, player, &account, problem))
        return false;
    players_erase(db, player);
    jobs_schedule_for(db, "absence", player);
    return db_commit(db) || fail_database(problem, db);
}
