#include "api/notices/mail/mime.h"

#include <ctype.h>
#include <sodium.h>
#include <string.h>
#include <time.h>

#include "api/base/base64.h"
#include "api/base/buffer.h"
#include "api/base/utf8.h"

enum {
    BYTES_A_LINE = 57,  /* which make the 76 characters of base 64 that MIME allows */
    BYTES_A_WORD = 39,  /* which keep a line with an encoded word within 76 characters */
    LONGEST_LINE = 900, /* SMTP allows 998 characters */
    MESSAGE_ID_BYTES = 18,
};

/* The text between two pointers, without the spaces round it. */
static char *trimmed(struct arena *arena, const char *start, const char *end)
{
    while (start < end && *start == ' ')
        start++;
    while (end > start && end[-1] == ' ')
        end--;
    return arena_copy(arena, start, (size_t)(end - start));
}

/* An operator may have written the name as a header would have it: "Club, e.V." in quotes. */
static const char *unquoted(char *name)
{
    size_t length = strlen(name);
    char *out = name;

    if (length < 2 || name[0] != '"' || name[length - 1] != '"')
        return name;
    for (size_t i = 1; i < length - 1; i++) {
        i += name[i] == '\\' && i < length - 2;
        *out++ = name[i];
    }
    *out = '\0';
    return name;
}

struct mail_sender mime_sender(struct arena *arena, const struct settings *settings)
{
    const char *text = settings->mail_from ? settings->mail_from : "Bastide <bastide@localhost>";
    const char *bracket = strrchr(text, '<');
    const char *start = bracket ? bracket + 1 : text;
    const char *address = trimmed(arena, start, start + strcspn(start, ">"));
    const char *at = strrchr(address, '@');

    return (struct mail_sender){
        .name = bracket ? unquoted(trimmed(arena, text, bracket)) : "",
        .address = address,
        .domain = at ? at + 1 : "localhost",
    };
}

/* Whether a header or a body can hold the text as it is. */
static bool is_plain(const char *text, bool allow_lines)
{
    size_t column = 0;

    for (; *text; text++) {
        bool ends_line = allow_lines && *text == '\n';

        column = ends_line ? 0 : column + 1;
        if (column > LONGEST_LINE || (!ends_line && !isprint((unsigned char)*text)))
            return false;
    }
    return true;
}

/* RFC 2047. Each word holds whole characters, and stands on a line of its own. */
static void add_encoded_words(struct buffer *out, struct arena *arena, const char *text)
{
    while (*text) {
        size_t room = strnlen(text, BYTES_A_WORD), length = utf8_valid_length(text, room);

        length = length ? length : room;
        buffer_format(out, "=?UTF-8?B?%s?=%s", base64(arena, text, length),
                      text[length] ? "\r\n " : "");
        text += length;
    }
}

static void add_quoted(struct buffer *out, const char *text)
{
    buffer_add_string(out, "\"");
    for (; *text; text++)
        buffer_format(out, "%s%c", *text == '"' || *text == '\\' ? "\\" : "", *text);
    buffer_add_string(out, "\"");
}

static void add_from(struct buffer *out, struct arena *arena, const struct mail_sender *sender)
{
    buffer_add_string(out, "From: ");
    if (!is_plain(sender->name, false))
        add_encoded_words(out, arena, sender->name);
    else if (strpbrk(sender->name, "()<>[]:;@\\,.\""))
        add_quoted(out, sender->name);
    else
        buffer_add_string(out, sender->name);
    buffer_format(out, *sender->name ? " <%s>\r\n" : "%s\r\n", sender->address);
}

static void add_headers(struct buffer *out, struct arena *arena, const struct mail_sender *sender,
                        const struct mail *mail)
{
    char date[sizeof "Fri, 25 Dec 2026 18:00:00 +0000"];
    uint8_t id[MESSAGE_ID_BYTES];
    struct tm now;

    (void)strftime(date, sizeof date, "%a, %d %b %Y %H:%M:%S +0000",
                   gmtime_r(&(time_t){time(NULL)}, &now));
    crypto_generichash(id, sizeof id, (const uint8_t *)mail->identity, strlen(mail->identity), NULL,
                       0);
    add_from(out, arena, sender);
    buffer_format(out, "To: %s\r\nDate: %s\r\nMessage-ID: <%s@%s>\r\nSubject: ", mail->to, date,
                  base64url(arena, id, sizeof id), sender->domain);
    if (is_plain(mail->subject, false))
        buffer_add_string(out, mail->subject);
    else
        add_encoded_words(out, arena, mail->subject);
    buffer_add_string(out, "\r\nAuto-Submitted: auto-generated\r\n");
    if (mail->unsubscribe) /* RFC 8058 */
        buffer_format(out,
                      "List-Unsubscribe: <%s>\r\n"
                      "List-Unsubscribe-Post: List-Unsubscribe=One-Click\r\n",
                      mail->unsubscribe);
}

static const char *with_crlf(struct arena *arena, const char *text)
{
    struct buffer lines = {0};

    while (*text) {
        size_t length = strcspn(text, "\n");

        buffer_format(&lines, "%.*s\r\n", (int)length, text);
        text += length + (text[length] == '\n');
    }
    return buffer_move_to_arena(&lines, arena);
}

static void add_body(struct buffer *out, struct arena *arena, const char *text)
{
    const char *lines = with_crlf(arena, text);
    size_t length = strlen(lines);
    bool plain = is_plain(text, true);

    buffer_format(out,
                  "MIME-Version: 1.0\r\nContent-Type: text/plain; charset=utf-8\r\n"
                  "Content-Transfer-Encoding: %s\r\n\r\n%s",
                  plain ? "7bit" : "base64", plain ? lines : "");
    for (size_t at = 0; !plain && at < length; at += BYTES_A_LINE)
        buffer_format(out, "%s\r\n", base64(arena, lines + at, strnlen(lines + at, BYTES_A_LINE)));
}

const char *mime_message(struct arena *arena, const struct mail_sender *sender,
                         const struct mail *mail)
{
    struct buffer message = {0};

    add_headers(&message, arena, sender, mail);
    add_body(&message, arena, mail->text);
    return buffer_move_to_arena(&message, arena);
}
