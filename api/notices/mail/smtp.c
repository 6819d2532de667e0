#include "api/notices/mail/smtp.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "api/base/log.h"
#include "api/base/time.h"
#include "api/notices/outgoing.h"

/* RFC 5321, section 4.5.3.2, has a client wait this long. A client that gives up sooner on the
 * answer to the final dot sends the mail a second time. */
enum { GREETING_SECONDS = 300, REPLY_SECONDS = 600 };

/* How long a server that is stopping waits for the answer to a mail that it has sent in full. */
#define STOPPING_GRACE (5 * SECOND)

enum { MAX_REPLY_LENGTH = 200, STATUS_NEEDS_LOGIN = 530 };

/* libcurl reports a refused sender and a refused recipient alike, so the dialogue is followed here.
 */
struct dialogue {
    const struct job *job;
    enum { STAGE_OPENING, STAGE_RECIPIENT, STAGE_DATA_COMMAND, STAGE_CONTENT } stage;
    bool has_quit;
    char reply[MAX_REPLY_LENGTH + 1]; /* the last before QUIT */
    int64_t interrupted_at;
    const char *unsent;
};

static bool starts_with(const char *bytes, size_t length, const char *start)
{
    return length >= strlen(start) && memcmp(bytes, start, strlen(start)) == 0;
}

static void note_command(struct dialogue *dialogue, const char *line, size_t length)
{
    if (starts_with(line, length, "RCPT ")) {
        dialogue->stage = STAGE_RECIPIENT;
    } else if (starts_with(line, length, "DATA\r")) {
        dialogue->stage = STAGE_DATA_COMMAND;
    } else if (starts_with(line, length, "QUIT\r")) {
        dialogue->has_quit = true;
    }
}

static void note_reply(struct dialogue *dialogue, const char *line, size_t length)
{
    size_t kept = 0;

    for (size_t i = 0; i < length && kept < MAX_REPLY_LENGTH; i++)
        if (isprint((unsigned char)line[i]))
            dialogue->reply[kept++] = line[i];
    dialogue->reply[kept] = '\0';
    if (dialogue->stage == STAGE_DATA_COMMAND && starts_with(line, length, "354"))
        dialogue->stage = STAGE_CONTENT;
}

static int follow(CURL *curl, curl_infotype kind, char *bytes, size_t length, void *argument)
{
    struct dialogue *dialogue = argument;

    (void)curl;
    if (kind == CURLINFO_HEADER_OUT)
        note_command(dialogue, bytes, length);
    else if (kind == CURLINFO_HEADER_IN && !dialogue->has_quit)
        note_reply(dialogue, bytes, length);
    return 0;
}

static int check_interrupted(void *argument, curl_off_t to_receive, curl_off_t received,
                             curl_off_t to_send, curl_off_t sent)
{
    struct dialogue *dialogue = argument;

    (void)to_receive, (void)received, (void)to_send, (void)sent;
    if (dialogue->has_quit) /* the answer to QUIT changes nothing, so it is not waited for */
        return true;
    if (!job_interrupted(dialogue->job))
        return false;
    if (!dialogue->interrupted_at)
        dialogue->interrupted_at = time_monotonic();
    return dialogue->stage != STAGE_CONTENT ||
           time_monotonic() - dialogue->interrupted_at > STOPPING_GRACE;
}

static size_t read_message(char *out, size_t size, size_t count, void *argument)
{
    struct dialogue *dialogue = argument;
    size_t length = strnlen(dialogue->unsent, size * count);

    memcpy(out, dialogue->unsent, length);
    dialogue->unsent += length;
    return length;
}

/* Many relays hold back a refusal of the client or the sender until RCPT. Their enhanced status
 * code (RFC 3463) then tells it from a refusal of the recipient. */
static bool blames_operator(const char *reply)
{
    static const char *const codes[] = {"5.7.", "5.3.", "5.5.1 ", "5.5.2 ", "5.1.7 ", "5.1.8 "};
    const char *code = reply + strnlen(reply, strlen("550 "));

    if (starts_with(code, strlen(code), "5.1.1 ")) /* no such mailbox, whatever its words are */
        return false;
    for (size_t i = 0; i < sizeof codes / sizeof *codes; i++)
        if (starts_with(code, strlen(code), codes[i]))
            return true;
    return strtol(reply, NULL, 10) == STATUS_NEEDS_LOGIN ||
           strcasestr(reply, "relay not permitted") || strcasestr(reply, "sender");
}

static struct smtp_result read_result(struct arena *arena, CURLcode code,
                                      const struct dialogue *dialogue)
{
    struct smtp_result result = {SMTP_TRY_LATER, arena_string(arena, dialogue->reply)};
    bool is_permanent = result.reply[0] == '5';

    if (dialogue->stage == STAGE_CONTENT && result.reply[0] == '2')
        result.outcome = SMTP_SENT;
    else if (dialogue->stage == STAGE_CONTENT && is_permanent)
        result.outcome = SMTP_MAIL_REFUSED;
    else if (dialogue->stage == STAGE_RECIPIENT && is_permanent && !blames_operator(result.reply))
        result.outcome = SMTP_ADDRESS_REFUSED;
    /* Only the code is logged from RCPT on, since the words may hold a player's address. */
    if (result.outcome != SMTP_SENT)
        log_event(LOG_WARNING, "mail_failed", "%s. The mail server's last reply was \"%.*s\".",
                  curl_easy_strerror(code),
                  dialogue->stage == STAGE_OPENING ? MAX_REPLY_LENGTH
                                                   : (int)strspn(result.reply, "0123456789 .-"),
                  result.reply);
    return result;
}

static bool is_full_name(const char *host)
{
    struct address address;

    return host && strchr(host, '.') && !address_from_text(host, strlen(host), &address) &&
           !host[strspn(host, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-")];
}

/* libcurl greets with the URL's path, or else with the machine's short name, which relays refuse.
 */
static const char *url_with_greeting(struct arena *arena, const struct settings *settings,
                                     const struct mail_sender *sender)
{
    const char *url = settings->smtp_url, *path = url_part(arena, url, CURLUPART_PATH, 0);
    const char *name = url_part(arena, settings_site_url(settings, arena), CURLUPART_HOST, 0);

    if (path && strlen(path) > 1)
        return url;
    if (!is_full_name(name))
        name = is_full_name(sender->domain) ? sender->domain : "%5B127.0.0.1%5D";
    return arena_format(arena, "%s%s%s", url, url[strlen(url) - 1] == '/' ? "" : "/", name);
}

/* A password travels only under TLS, to a server whose certificate is good. With no password,
 * STARTTLS is used if it is offered, whatever the certificate: a relay nearby often has one of its
 * own making, and the other choice would be no encryption at all (RFC 7435). */
static void choose_security(CURL *curl, struct arena *arena, const struct settings *settings)
{
    bool logs_in = settings->smtp_user || url_part(arena, settings->smtp_url, CURLUPART_USER, 0);

    if (settings->smtp_user) {
        curl_easy_setopt(curl, CURLOPT_USERNAME, settings->smtp_user);
        curl_easy_setopt(curl, CURLOPT_PASSWORD,
                         settings->smtp_password ? settings->smtp_password : "");
    }
    if (logs_in || strncasecmp(settings->smtp_url, "smtps:", strlen("smtps:")) == 0) {
        curl_easy_setopt(curl, CURLOPT_USE_SSL, (long)CURLUSESSL_ALL);
        return;
    }
    curl_easy_setopt(curl, CURLOPT_USE_SSL, (long)CURLUSESSL_TRY);
    curl_easy_setopt(curl, CURLOPT_SSL_VERIFYPEER, 0L);
    curl_easy_setopt(curl, CURLOPT_SSL_VERIFYHOST, 0L);
}

static void follow_dialogue(CURL *curl, struct dialogue *dialogue)
{
    curl_easy_setopt(curl, CURLOPT_VERBOSE, 1L);
    curl_easy_setopt(curl, CURLOPT_DEBUGFUNCTION, follow);
    curl_easy_setopt(curl, CURLOPT_DEBUGDATA, dialogue);
    curl_easy_setopt(curl, CURLOPT_XFERINFOFUNCTION, check_interrupted);
    curl_easy_setopt(curl, CURLOPT_XFERINFODATA, dialogue);
    curl_easy_setopt(curl, CURLOPT_READFUNCTION, read_message);
    curl_easy_setopt(curl, CURLOPT_READDATA, dialogue);
    curl_easy_setopt(curl, CURLOPT_FORBID_REUSE, 1L); /* so that QUIT is part of the dialogue */
}

struct smtp_result smtp_send(struct job *job, const struct mail *mail)
{
    const struct settings *settings = &job->service->settings;
    struct arena *arena = job->arena;
    struct mail_sender sender = mime_sender(arena, settings);
    struct dialogue dialogue = {job, .unsent = mime_message(arena, &sender, mail)};
    struct curl_slist *recipients = outgoing_list(arena, (const char *const[]){mail->to, NULL});
    CURL *curl = outgoing_open(job, url_with_greeting(arena, settings, &sender), "smtp,smtps");

    if (!curl)
        return (struct smtp_result){SMTP_TRY_LATER, ""};
    choose_security(curl, arena, settings);
    follow_dialogue(curl, &dialogue);
    curl_easy_setopt(curl, CURLOPT_CONNECTTIMEOUT, (long)GREETING_SECONDS);
    curl_easy_setopt(curl, CURLOPT_SERVER_RESPONSE_TIMEOUT, (long)REPLY_SECONDS);
    curl_easy_setopt(curl, CURLOPT_TIMEOUT, 3L * REPLY_SECONDS);
    curl_easy_setopt(curl, CURLOPT_MAIL_FROM, sender.address);
    curl_easy_setopt(curl, CURLOPT_MAIL_RCPT, recipients);
    curl_easy_setopt(curl, CURLOPT_UPLOAD, 1L);

    CURLcode code = curl_easy_perform(curl);

    curl_easy_cleanup(curl);
    return read_result(arena, code, &dialogue);
}
