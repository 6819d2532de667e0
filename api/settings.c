#include "api/settings.h"

#include <ctype.h>
#include <curl/curl.h>
#include <stddef.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>
#include <unistd.h>

#include "api/base/log.h"
#include "db/pool.h"

struct setting {
    const char *name;
    const char *fallback; /* NULL: it stays unset */
    const char *about;
    size_t offset;

    /* Stores the value, or else adds what it should have been to `wanted`. */
    bool (*read)(const struct setting *, const char *text, void *value, struct text *wanted);
    int min, max;
    const char *const *words; /* choices, or a URL's schemes; ends with NULL */
};

static bool read_number(const struct setting *setting, const char *text, void *value,
                        struct text *wanted)
{
    char *end;
    long number = strtol(text, &end, 10);

    *(int *)value = (int)number;
    text_add(wanted, "a whole number from %d to %d", setting->min, setting->max);
    return end != text && !*end && number >= setting->min && number <= setting->max;
}

static bool read_choice(const struct setting *setting, const char *text, void *value,
                        struct text *wanted)
{
    text_add(wanted, "one of");
    for (int i = 0; setting->words[i]; i++) {
        if (same_name(text, setting->words[i])) {
            *(int *)value = i;
            return true;
        }
        text_add(wanted, "%s %s", i ? "," : "", setting->words[i]);
    }
    return false;
}

static bool read_switch(const struct setting *setting, const char *text, void *value,
                        struct text *wanted)
{
    bool on = same_name(text, "1") || same_name(text, "true") || same_name(text, "yes");

    (void)setting;
    *(bool *)value = on;
    text_add(wanted, "1 or 0");
    return on || same_name(text, "0") || same_name(text, "false") || same_name(text, "no");
}

/* A choice of two words, of which the second stands for true. */
static bool read_either(const struct setting *setting, const char *text, void *value,
                        struct text *wanted)
{
    int choice = 0;
    bool known = read_choice(setting, text, &choice, wanted);

    *(bool *)value = choice == 1;
    return known;
}

static bool is_one_line(const char *text)
{
    for (; *text; text++)
        if (iscntrl((unsigned char)*text))
            return false;
    return true;
}

static bool read_url(const struct setting *setting, const char *text, void *value,
                     struct text *wanted)
{
    *(const char **)value = text;
    text_add(wanted, "a URL that starts with");
    for (const char *const *scheme = setting->words; *scheme; scheme++) {
        if (strncasecmp(text, *scheme, strlen(*scheme)) == 0 && text[strlen(*scheme)] &&
            is_one_line(text) && !strchr(text, ' '))
            return true;
        text_add(wanted, "%s %s", scheme == setting->words ? "" : " or", *scheme);
    }
    return false;
}

static bool read_database(const struct setting *setting, const char *text, void *value,
                          struct text *wanted)
{
    (void)setting;
    *(const char **)value = text;
    text_add(wanted, "a URL such as postgresql://USER:PASSWORD@HOST/DATABASE");
    return db_url_is_readable(text);
}

/* libcurl would otherwise find fault with the URL only at the first mail. */
static bool read_smtp_url(const struct setting *setting, const char *text, void *value,
                          struct text *wanted)
{
    CURLU *parts = curl_url();
    bool readable = read_url(setting, text, value, wanted) &&
                    strchr(text, '@') == strrchr(text, '@') && parts &&
                    curl_url_set(parts, CURLUPART_URL, text, 0) == CURLUE_OK;

    curl_url_cleanup(parts);
    text_add(wanted,
             ", and names a host. Give a login as BASTIDE_SMTP_USER and BASTIDE_SMTP_PASSWORD");
    return readable;
}

static bool read_line(const struct setting *setting, const char *text, void *value,
                      struct text *wanted)
{
    (void)setting;
    *(const char **)value = text;
    text_add(wanted, "one line of text");
    return is_one_line(text);
}

static bool read_path(const struct setting *setting, const char *text, void *value,
                      struct text *wanted)
{
    (void)setting;
    *(const char **)value = text;
    text_add(wanted, "the path of a file that can be read");
    return access(text, R_OK) == 0;
}

static bool read_mailbox(const struct setting *setting, const char *text, void *value,
                         struct text *wanted)
{
    const char *bracket = strrchr(text, '<');

    (void)setting;
    *(const char **)value = text;
    text_add(wanted, "an e-mail address, alone or as NAME <ADDRESS>");
    return strchr(bracket ? bracket : text, '@') && is_one_line(text);
}

static bool read_endpoint(const struct setting *setting, const char *text, void *value,
                          struct text *wanted)
{
    (void)setting;
    text_add(wanted, "an IP address and a port, such as 127.0.0.1:8080 or [::]:8080");
    return endpoint_from_text(text, value);
}

static bool read_networks(const struct setting *setting, const char *text, void *value,
                          struct text *wanted)
{
    (void)setting;
    text_add(wanted, "up to %d addresses or ranges, such as 127.0.0.1,10.0.0.0/8", MAX_NETWORKS);
    return networks_from_text(text, value);
}

#define AT(member) .offset = offsetof(struct settings, member)
#define NUMBER(least, most) .read = read_number, .min = (least), .max = (most)
#define WORDS(...)                                                                                 \
    .words = (const char *const[])                                                                 \
    {                                                                                              \
        __VA_ARGS__, NULL                                                                          \
    }

static const struct setting table[] = {
    {"DATABASE_URL", NULL, "the PostgreSQL database", AT(database_url), .read = read_database},
    {"BASTIDE_DATABASE_DIRECT_URL", NULL, "the same, not through a transaction pooler",
     AT(database_direct_url), .read = read_database},
    {"BASTIDE_LISTEN", "127.0.0.1:8080", "address and port to serve on", AT(listen),
     .read = read_endpoint},
    {"BASTIDE_PUBLIC_URL", NULL, "where users reach it, for links", AT(public_url),
     .read = read_url, WORDS("https://", "http://")},
    {"BASTIDE_TRUSTED_PROXIES", NULL, "whose X-Forwarded-For is believed", AT(trusted_proxies),
     .read = read_networks},
    {"BASTIDE_RATE_LIMIT", "1000", "requests a second an address; 0: no rates", AT(rate_limit),
     NUMBER(0, 100000)},
    {"BASTIDE_MAX_CONNECTIONS", "16000", "open connections", AT(max_connections),
     NUMBER(1, 1000000)},
    {"BASTIDE_MAX_WAITERS", "12000", "long polls and streams", AT(max_waiters), NUMBER(1, 1000000)},
    {"BASTIDE_IDLE_TIMEOUT", "30", "seconds to send a request, or to idle", AT(idle_seconds),
     NUMBER(1, 3600)},
    {"BASTIDE_HEARTBEAT", "10", "seconds between an idle stream's comments", AT(heartbeat_seconds),
     NUMBER(1, 3600)},
    {"BASTIDE_THREADS", "16", "threads for ordinary requests", AT(threads), NUMBER(1, MAX_THREADS)},
    {"BASTIDE_BOT_THREADS", NULL, "threads for bots (default: one a core, 2 to 8)", AT(bot_threads),
     NUMBER(1, 64)},
    {"BASTIDE_DATABASE_TIMEOUT_MS", "4000", "longest wait for the database",
     AT(database_timeout_ms), NUMBER(100, 600000)},
    {"BASTIDE_LOG_LEVEL", "info", "info, warning or error", AT(log_level), .read = read_choice,
     WORDS("info", "warning", "error")},
    {"BASTIDE_SIGN_UP", "open", "who may sign up: open or invitation", AT(sign_up_by_invitation),
     .read = read_either, WORDS("open", "invitation")},
    {"BASTIDE_WEBHOOK_ALLOW_PRIVATE", "0", "1 lets webhooks reach private addresses",
     AT(webhook_allow_private), .read = read_switch},
    {"BASTIDE_CA_FILE", NULL, "more certificates for outgoing calls to trust", AT(ca_file),
     .read = read_path},
    {"BASTIDE_SMTP_URL", NULL, "the mail server; no mail without it", AT(smtp_url),
     .read = read_smtp_url, WORDS("smtp://", "smtps://")},
    {"BASTIDE_SMTP_USER", NULL, "the login at the mail server", AT(smtp_user), .read = read_line},
    {"BASTIDE_SMTP_PASSWORD", NULL, "its password", AT(smtp_password), .read = read_line},
    {"BASTIDE_MAIL_FROM", NULL, "the sender of mail", AT(mail_from), .read = read_mailbox},
    {"BASTIDE_MAIL_DELAY", "300", "seconds before a turn is mailed", AT(mail_delay),
     NUMBER(0, 86400)},
    {0},
};

/* The refusal never repeats the value, which may hold a password. */
static bool read_setting(const struct setting *setting, struct settings *settings,
                         struct refusal *why)
{
    const char *text = getenv(setting->name);
    char wanted[REFUSAL_DETAIL_SIZE];
    struct text wanted_text = text_in(wanted, sizeof wanted);

    if (!text || !*text)
        text = setting->fallback;
    return !text ||
           setting->read(setting, text, (char *)settings + setting->offset, &wanted_text) ||
           refuse(why, "bad_setting", "%s must be %s.", setting->name, wanted);
}

/* Only a warning, and only for a near miss: scripts and container hosts set such names too. */
static void warn_if_mistyped(const char *assignment)
{
    char name[64];
    struct text text = text_in(name, sizeof name);
    struct nearest nearest = {.typed = name};

    text_add_chars(&text, assignment, strcspn(assignment, "="));
    for (const struct setting *setting = table; setting->name; setting++) {
        if (strcmp(name, setting->name) == 0)
            return;
        nearest_offer(&nearest, setting->name);
    }
    if (nearest.name && nearest.distance <= 3)
        log_event(LOG_WARNING, "unknown_setting", "%s is not a setting. Did you mean %s?", name,
                  nearest.name);
}

bool settings_read(struct settings *settings, struct refusal *why)
{
    long cores = sysconf(_SC_NPROCESSORS_ONLN);

    *settings = (struct settings){
        .bot_threads = (int)MAX(2, MIN(8, cores)),
    };
    for (char **assignment = environ; *assignment; assignment++)
        if (strncmp(*assignment, "BASTIDE_", strlen("BASTIDE_")) == 0)
            warn_if_mistyped(*assignment);
    for (const struct setting *setting = table; setting->name; setting++)
        if (!read_setting(setting, settings, why))
            return false;
    return settings->database_url || refuse(why, "bad_setting",
                                            "DATABASE_URL must be set, to a URL such as "
                                            "postgresql://USER:PASSWORD@HOST/DATABASE.");
}

const char *settings_site_url(const struct settings *settings, struct arena *arena)
{
    const char *url = settings->public_url;
    char place[ENDPOINT_TEXT_SIZE];

    if (url)
        return arena_copy(arena, url, strlen(url) - (url[strlen(url) - 1] == '/'));
    endpoint_to_text(&settings->listen, place);
    return arena_format(arena, "http://%s", place);
}

void settings_describe(FILE *out)
{
    for (const struct setting *setting = table; setting->name; setting++) {
        (void)fprintf(out, "  %-30s %s", setting->name, setting->about);
        if (setting->fallback)
            (void)fprintf(out, " (%s)", setting->fallback);
        (void)fputc('\n', out);
    }
}
