#include "api/notices/mail/smtp.h"

#include <string.h>
#include <time.h>

#include "api/accounts/secrets.h"
#include "api/base/base64.h"
#include "api/base/log.h"
#include "api/base/utf8.h"
#include "api/notices/outgoing.h"

enum { BYTES_A_LINE = 57 }; /* which make the 76 characters that MIME allows */

static const char *sender_of(const struct settings *settings)
{
    return settings->mail_from ? settings->mail_from : "Bastide <bastide@localhost>";
}

/* The address in "Name <address>", or all of it. */
static const char *bare_address(struct arena *arena, const char *mailbox)
{
    const char *bracket = strrchr(mailbox, '<');
    const char *start = bracket ? bracket + 1 : mailbox;

    return arena_copy(arena, start, strcspn(start, ">"));
}

static void add_headers(struct buffer *out, struct arena *arena, const char *sender,
                        const struct letter *letter)
{
    const char *domain = strrchr(bare_address(arena, sender), '@');
    char date[sizeof "Fri, 25 Dec 2026 18:00:00 +0000"];
    struct tm now;

    (void)strftime(date, sizeof date, "%a, %d %b %Y %H:%M:%S +0000",
                   gmtime_r(&(time_t){time(NULL)}, &now));
    buffer_format(out, "Date: %s\r\nFrom: %s\r\nTo: %s\r\nSubject: %s\r\nMessage-ID: <%s%s>\r\n",
                  date, sender, letter->to, letter->subject, new_link_code(arena),
                  domain ? domain : "@localhost");
    buffer_add_string(out, "Auto-Submitted: auto-generated\r\n");
    if (letter->unsubscribe) /* RFC 8058 */
        buffer_format(out,
                      "List-Unsubscribe: <%s>\r\n"
                      "List-Unsubscribe-Post: List-Unsubscribe=One-Click\r\n",
                      letter->unsubscribe);
}

static void add_body(struct buffer *out, struct arena *arena, const char *text)
{
    size_t length = strlen(text);
    bool is_ascii = utf8_count(text) == length;

    buffer_format(out,
                  "MIME-Version: 1.0\r\nContent-Type: text/plain; charset=utf-8\r\n"
                  "Content-Transfer-Encoding: %s\r\n\r\n%s",
                  is_ascii ? "7bit" : "base64", is_ascii ? text : "");
    for (size_t at = 0; !is_ascii && at < length; at += BYTES_A_LINE)
        buffer_format(out, "%s\r\n", base64(arena, text + at, strnlen(text + at, BYTES_A_LINE)));
}

static size_t read_text(char *out, size_t size, size_t count, void *argument)
{
    const char **unsent = argument;
    size_t length = strnlen(*unsent, size * count);

    memcpy(out, *unsent, length);
    *unsent += length;
    return length;
}

/* A password travels only under TLS. Without one the server is taken to be a relay nearby. */
static long tls_for(const char *url)
{
    return strchr(url, '@') ? CURLUSESSL_ALL : CURLUSESSL_NONE;
}

static bool judge(CURL *curl, CURLcode code)
{
    long status = 0;

    if (code == CURLE_OK)
        return true;
    curl_easy_getinfo(curl, CURLINFO_RESPONSE_CODE, &status);
    log_event(LOG_WARNING, "mail_failed", "%s. The mail server's last code was %ld.",
              curl_easy_strerror(code), status);
    return status >= 550;
}

bool send_letter(struct job *job, const struct letter *letter)
{
    const struct settings *settings = &job->service->settings;
    CURL *curl = outgoing_open(job, settings->smtp_url, "smtp,smtps");
    struct buffer message = {0};

    if (!curl)
        return false;
    add_headers(&message, job->arena, sender_of(settings), letter);
    add_body(&message, job->arena, letter->text);

    const char *unsent = buffer_string(&message);

    curl_easy_setopt(curl, CURLOPT_USE_SSL, tls_for(settings->smtp_url));
    curl_easy_setopt(curl, CURLOPT_MAIL_FROM, bare_address(job->arena, sender_of(settings)));
    curl_easy_setopt(curl, CURLOPT_MAIL_RCPT,
                     outgoing_list(job->arena, (const char *const[]){letter->to, NULL}));
    curl_easy_setopt(curl, CURLOPT_UPLOAD, 1L);
    curl_easy_setopt(curl, CURLOPT_READFUNCTION, read_text);
    curl_easy_setopt(curl, CURLOPT_READDATA, &unsent);

    bool settled = judge(curl, curl_easy_perform(curl));

    curl_easy_cleanup(curl);
    buffer_free(&message);
    return settled;
}
