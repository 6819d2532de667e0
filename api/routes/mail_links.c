/* The links in mails. Opening one changes nothing, because mail scanners open every link: its page
 * has a button that posts to the same address, as a mail program's own Unsubscribe does. */
#include "api/routes/accounts.h"

#include "api/accounts/sign_in.h"
#include "db/mail.h"
#include "db/mailboxes.h"

static const struct {
    const char *question, *button, *outcome;
} wording[] = {
    [LINK_CONFIRM] = {"Should Bastide write to this address when a game is waiting for you?",
                      "Confirm", "Your address is confirmed."},
    [LINK_UNSUBSCRIBE] =
        {"Should Bastide stop writing when a game is waiting for you?", "Unsubscribe",
         "You will get no more mail. Your account's settings can turn it on again."},
};

/* No user's text goes into a page. */
static void reply_page(struct reply *reply, int status, const char *sentence, const char *button)
{
    struct buffer *page = reply_body(reply, status, "text/html; charset=utf-8");

    reply_header(reply, "Content-Security-Policy",
                 "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'");
    reply_header(reply, "Referrer-Policy", "no-referrer");
    buffer_format(page,
                  "<!doctype html>\n<html lang=en><meta charset=utf-8><title>Bastide</title>\n"
                  "<meta name=viewport content='width=device-width'>\n"
                  "<style>:root{color-scheme:light dark;font:1.1rem/1.5 system-ui,sans-serif}"
                  "main{max-width:28rem;margin:15vh auto;padding:1rem}"
                  "button{font:inherit;padding:.5rem 1.5rem}</style>\n"
                  "<main><h1>Bastide</h1><p>%s</p>",
                  sentence);
    if (button)
        buffer_format(page, "<form method=post><button>%s</button></form>", button);
    buffer_add_string(page, "<p><a href=/>Your games</a></p></main></html>\n");
}

/* The player whom the link is for. With 0 the request has been answered. */
static int64_t find_link(struct request *request, struct reply *reply, enum mail_link link)
{
    int64_t player = 0;

    if (!mail_find_link(request_db(request), link, request_parameter(request, "code"), &player))
        reply_database_failure(reply);
    else if (!player)
        reply_page(reply, 404,
                   "This link has expired, or the address has been changed since. Your account's "
                   "settings show how things stand.",
                   NULL);
    return player;
}

static bool apply_link(struct db *db, enum mail_link link, const char *code, int64_t player,
                       struct problem *problem)
{
    struct account account;

    db_begin(db);
    if (!lock_account(db, player, &account, problem))
        return false;
    if (link == LINK_CONFIRM) {
        mail_confirm(db, code);
    } else {
        account.email_notices = false;
        players_save(db, &account);
    }
    mailboxes_refresh(db, player);
    return db_commit(db) || fail_database(problem, db);
}

static void ask(struct request *request, struct reply *reply, enum mail_link link)
{
    if (find_link(request, reply, link))
        reply_page(reply, 200, wording[link].question, wording[link].button);
}

static void follow(struct request *request, struct reply *reply, enum mail_link link)
{
    int64_t player = find_link(request, reply, link);
    struct problem problem;

    if (!player)
        return;
    if (apply_link(request_db(request), link, request_parameter(request, "code"), player, &problem))
        reply_page(reply, 200, wording[link].outcome, NULL);
    else
        reply_problem(reply, &problem);
}

/* GET /v1/email/confirm/{code} */
void route_confirm_page(struct request *request, struct reply *reply)
{
    ask(request, reply, LINK_CONFIRM);
}

/* POST /v1/email/confirm/{code} */
void route_confirm(struct request *request, struct reply *reply)
{
    follow(request, reply, LINK_CONFIRM);
}

/* GET /v1/email/unsubscribe/{code} */
void route_unsubscribe_page(struct request *request, struct reply *reply)
{
    ask(request, reply, LINK_UNSUBSCRIBE);
}

/* POST /v1/email/unsubscribe/{code} */
void route_unsubscribe(struct request *request, struct reply *reply)
{
    follow(request, reply, LINK_UNSUBSCRIBE);
}
