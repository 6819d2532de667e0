#include "api/accounts/profile.h"

#include <string.h>

#include "api/accounts/account.h"
#include "api/accounts/account_mail.h"
#include "api/accounts/names.h"
#include "api/accounts/preferences.h"
#include "api/accounts/secrets.h"
#include "api/base/time.h"
#include "db/jobs.h"
#include "db/mailboxes.h"
#include "db/moderation.h"
#include "db/personal_data.h"
#include "db/recovery_codes.h"
#include "db/sign_in_links.h"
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
    return load_account(db, player, &profile->account, problem) &&
           ((mail_load(db, player, &profile->email) &&
             read_vacation_left(db, player, &profile->vacation_left) &&
             orders_load_default(db, player, &profile->orders) &&
             mailboxes_last_notice(db, player, &profile->last_notice) &&
             moderation_list_own(db, player, &profile->moderation)) ||
            fail_database(problem, db));
}

static bool begin_vacation(struct db *db, const struct account *account, int64_t until,
                           const char *pointer, struct problem *problem)
{
    char latest[TIME_TEXT_SIZE];
    int64_t left;

    if (until <= account->now)
        return fail_at(problem, PROBLEM_INVALID_FIELD, pointer,
                       "vacation_until must lie ahead. Send null to end a vacation.");
    if (!read_vacation_left(db, account->id, &left))
        return fail_database(problem, db);
    time_to_text(account->now + left, latest);
    if (until > account->now + left) {
        fail_at(problem, PROBLEM_INVALID_FIELD, pointer,
                "You have %d days of vacation a year, and what is left lasts until %s.",
                VACATION_DAYS, latest);
        return fail_because(problem, "vacation_used_up");
    }
    vacations_begin(db, account->id, until);
    return true;
}

static bool change_vacation(struct db *db, const struct account *account,
                            const struct profile_change *change, struct problem *problem)
{
    vacations_end(db, account->id);
    if (change->vacation_for)
        return begin_vacation(db, account, account->now + change->vacation_for * SECOND,
                              "/vacation_for", problem);
    return change->sent.vacation == INPUT_NULL ||
           begin_vacation(db, account, change->vacation_until, "/vacation_until", problem);
}

bool asks_for_confirmation(const struct profile_change *change, const struct mail_address *present)
{
    return change->email && (!present->confirmed || strcmp(present->address, change->email) != 0);
}

/* Giving an unconfirmed address again sends it a new link. Returns whether anything changed. */
static bool change_email(struct db *db, struct arena *arena, const struct account *account,
                         const struct profile_change *change, const struct mail_address *present)
{
    struct mail_address fresh = {.address = change->email,
                                 .spelling = change->email_spelling,
                                 .confirm_code = new_link_code(arena),
                                 .unsubscribe_code = new_link_code(arena)};

    if (asks_for_confirmation(change, present))
        mail_set(db, account->id, &fresh, account->now + CONFIRM_DAYS * DAY);
    else if (change->sent.email == INPUT_NULL)
        mail_remove(db, account->id);
    else
        return false;
    return true;
}

static bool change_account(struct db *db, struct arena *arena, struct account *account,
                           const struct profile_change *change, struct problem *problem)
{
    if (change->sent.display_name)
        account->display_name = change->display_name;
    if (change->sent.email_notices)
        account->email_notices = change->email_notices;
    if (change->sent.bot)
        account->bot = change->bot;
    if (change->sent.password == INPUT_NULL)
        account->password_hash = NULL;
    if ((change->display_name && !check_not_muted(db, account->id, problem)) ||
        (change->password &&
         !hash_password(arena, change->password, &account->password_hash, problem)) ||
        (change->sent.preferences &&
         !merge_preferences(arena, &account->preferences, change->preferences, problem)))
        return false;
    players_save(db, account);
    return true;
}

bool change_profile(struct db *db, struct arena *arena, const struct settings *settings,
                    int64_t player, const struct profile_change *change, struct problem *problem)
{
    const char *site = settings_site_url(settings, arena);
    struct account account;
    struct mail_address old;

    db_begin(db);
    if (!lock_account(db, player, &account, problem))
        return false;
    if (!mail_load(db, player, &old))
        return fail_database(problem, db);

    bool new_password = change->password || (change->sent.password && account.password_hash);

    if (!change_account(db, arena, &account, change, problem) ||
        (change->sent.vacation && !change_vacation(db, &account, change, problem)))
        return false;

    bool new_address = change_email(db, arena, &account, change, &old);

    if (new_address && old.confirmed)
        sign_in_links_remove_all(db, player); /* one may lie in the old mailbox */
    mailboxes_refresh(db, player);
    if (change->sent.orders)
        orders_change_default(db, player, &change->orders);
    if (change->sent.vacation || change->sent.orders)
        jobs_schedule_for(db, "absence", player);
    if (change->email)
        jobs_schedule_for(db, "mail", player);
    if (new_password && old.confirmed)
        mail_password_changed(db, arena, &account, old.address, site);
    if (new_address && old.confirmed)
        mail_address_changed(db, arena, &account, old.address, site);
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
    recovery_codes_replace(db, player, &hash);
    return db_commit(db) || fail_database(problem, db) ? code : NULL;
}

bool delete_account(struct db *db, struct arena *arena, int64_t player, bool anonymize,
                    struct problem *problem)
{
    struct account account;

    db_begin(db);
    if (!lock_account(db, player, &account, problem))
        return false;
    personal_data_erase(db, player);
    if (anonymize)
        players_rename(db, player, random_name(arena, "former"));
    /* A change of name locks the player's games, and games are locked before mailboxes. */
    mailboxes_erase(db, player);
    jobs_schedule_for(db, "absence", player);
    return db_commit(db) || fail_database(problem, db);
}
