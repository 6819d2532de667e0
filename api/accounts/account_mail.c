#include "api/accounts/account_mail.h"

#include "db/mail_queue.h"

void mail_sign_in_link(struct db *db, struct arena *arena, const struct account *account,
                       const char *address, const char *url, int seconds)
{
    struct queued_mail mail = {
        .player = account->id,
        .address = address,
        .subject = arena_format(arena, "Sign in to Bastide as %s", account->name),
        .text = arena_format(arena,
                             "Open this link to sign in as %s:\n\n%s\n\n"
                             "It works once, within %d minutes. Do not pass it on.\n"
                             "If you did not ask for it, you need do nothing.\n",
                             account->name, url, seconds / 60),
        .lifetime = seconds,
    };

    mail_queue_add(db, &mail);
}

static void mail_change(struct db *db, struct arena *arena, const struct account *account,
                        const char *address, const char *site, const char *what)
{
    struct queued_mail mail = {
        .player = account->id,
        .address = address,
        .subject = arena_format(arena, "Your %s on Bastide was changed", what),
        .text = arena_format(arena,
                             "The %s of the account %s has just been changed or removed.\n\n"
                             "If you did that, all is well. If you did not, open\n\n"
                             "%s/account\n\n"
                             "and sign in, with your recovery code if need be. Then set a new\n"
                             "password and sign out all other devices. If you cannot get in, ask\n"
                             "the server's operator for a sign-in link.\n",
                             what, account->name, site),
    };

    mail_queue_add(db, &mail);
}

void mail_password_changed(struct db *db, struct arena *arena, const struct account *account,
                           const char *address, const char *site)
{
    mail_change(db, arena, account, address, site, "password");
}

void mail_address_changed(struct db *db, struct arena *arena, const struct account *account,
                          const char *address, const char *site)
{
    mail_change(db, arena, account, address, site, "e-mail address");
}
