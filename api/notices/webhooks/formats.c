#include "api/notices/webhooks/formats.h"

#include <inttypes.h>
#include <string.h>

#include "api/base/json_writer.h"
#include "api/base/time.h"
#include "api/notices/text.h"
#include "api/notices/types.h"
#include "api/notices/view.h"
#include "api/notices/webhooks/signature.h"

/* Discord takes 2,000 characters and a section in Slack 3,000. This many bytes of escaped text
 * leave room for the link in both. No notice's text reaches the 4,096 bytes that ntfy takes. */
enum { MAX_CHAT_TEXT = 1600 };

enum { DISCORD_SUPPRESS_EMBEDS = 1 << 2 };

const char *const webhook_format_names[] = {"standard", "discord", "slack", "ntfy", NULL};

enum webhook_format webhook_format_named(const char *name)
{
    for (enum webhook_format format = 0; webhook_format_names[format]; format++)
        if (strcmp(webhook_format_names[format], name) == 0)
            return format;
    return WEBHOOK_STANDARD;
}

/* Discord's Markdown shows any punctuation after a backslash as it is. The colon and the slash are
 * here so that a title cannot become a link. */
static const char *discord_escape(struct arena *arena, char character)
{
    return strchr("\\*_~`|<>[]()#@:/", character) ? arena_format(arena, "\\%c", character) : NULL;
}

/* Slack's mentions and links all stand in angle brackets. */
static const char *slack_escape(struct arena *arena, char character)
{
    (void)arena;
    switch (character) {
    case '&':
        return "&amp;";
    case '<':
        return "&lt;";
    case '>':
        return "&gt;";
    default:
        return NULL;
    }
}

/* One line of at most MAX_CHAT_TEXT bytes. `escape` gives what replaces a character, or NULL. */
static const char *chat_text(struct arena *arena, const char *text,
                             const char *(*escape)(struct arena *, char))
{
    struct buffer line = {0};

    for (; *text; text++) {
        const char *replacement = (unsigned char)*text < ' ' ? " " : escape(arena, *text);
        bool starts_character = (*text & 0xC0) != 0x80;

        if (starts_character && line.length >= MAX_CHAT_TEXT - strlen("&amp;…")) {
            buffer_add_string(&line, "…");
            break;
        }
        buffer_add(&line, replacement ? replacement : text, replacement ? strlen(replacement) : 1);
    }
    return buffer_move_to_arena(&line, arena);
}

/* Discord is told to mention nobody, and not to fetch the link for a preview. */
static void write_discord(struct writer *out, struct arena *arena, const char *text,
                          const char *url)
{
    write_string(out, "content",
                 arena_format(arena, "%s\n%s", chat_text(arena, text, discord_escape), url));
    open_object(out, "allowed_mentions");
    open_list(out, "parse");
    close_list(out);
    close_object(out);
    write_integer(out, "flags", DISCORD_SUPPRESS_EMBEDS);
}

static void write_slack_section(struct writer *out, const char *type, const char *text)
{
    open_object(out, NULL);
    write_string(out, "type", "section");
    open_object(out, "text");
    write_string(out, "type", type);
    write_string(out, "text", text);
    close_object(out);
    close_object(out);
}

/* Slack shows the blocks, and `text` in its own notifications. */
static void write_slack(struct writer *out, struct arena *arena, const char *text, const char *url)
{
    const char *line = chat_text(arena, text, slack_escape);
    const char *link = arena_format(arena, "<%s>", chat_text(arena, url, slack_escape));

    write_string(out, "text", arena_format(arena, "%s\n%s", line, link));
    write_boolean(out, "mrkdwn", false);
    write_boolean(out, "unfurl_links", false);
    open_list(out, "blocks");
    write_slack_section(out, "plain_text", line);
    write_slack_section(out, "mrkdwn", link);
    close_list(out);
}

static const char *json_body(struct arena *arena, const struct settings *settings,
                             enum webhook_format format, const struct notice *notice)
{
    struct buffer body = {0};
    struct json_writer json;
    struct writer *out = json_writer_start(&json, &body);

    open_object(out, NULL);
    if (format == WEBHOOK_STANDARD)
        view_notice_fields(out, arena, settings, notice);
    else
        (format == WEBHOOK_DISCORD ? write_discord : write_slack)(
            out, arena, notice_text(arena, notice), notice_url(arena, settings, notice));
    close_object(out);
    return buffer_move_to_arena(&body, arena);
}

/* ntfy shows its body as plain text, and no header holds a user's words. */
static struct post ntfy_post(struct arena *arena, const struct settings *settings,
                             const struct notice *notice)
{
    const struct notice_definition *type = notice_type_named(notice->type);
    const char *url = notice_url(arena, settings, notice);
    const char *body = arena_format(arena, "%s\n%s", notice_text(arena, notice), url);

    return (struct post){
        .headers = {"Content-Type: text/plain; charset=utf-8",
                    arena_format(arena, "Title: %s", type->headline),
                    arena_format(arena, "Click: %s", url),
                    type->urgent ? "Priority: high" : "Priority: default"},
        .body = {body, strlen(body)},
    };
}

struct post webhook_post(struct arena *arena, const struct settings *settings,
                         const struct webhook *webhook, const struct notice *notice)
{
    enum webhook_format format = webhook_format_named(webhook->format);

    if (format == WEBHOOK_NTFY)
        return ntfy_post(arena, settings, notice);

    const char *body = json_body(arena, settings, format, notice);
    const char *id = arena_format(arena, "msg_%" PRId64 "_%" PRId64, webhook->id, notice->id);
    const char *timestamp = arena_format(arena, "%" PRId64, time_now() / SECOND);
    const char *signature = webhook_signature(arena, webhook->secret, id, timestamp, body);

    return (struct post){
        .headers = {"Content-Type: application/json", arena_format(arena, "webhook-id: %s", id),
                    arena_format(arena, "webhook-timestamp: %s", timestamp),
                    arena_format(arena, "webhook-signature: %s", signature)},
        .body = {body, strlen(body)},
    };
}
