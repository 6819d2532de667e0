#include "api/accounts/email_address.h"

#include <idn2.h>
#include <string.h>

#define ALPHANUMERIC "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789"

/* Skips words with single dots between them. NULL if one is empty. */
static const char *skip_dotted(const char *text, const char *allowed)
{
    for (;; text++) {
        size_t length = strspn(text, allowed);

        if (length == 0)
            return NULL;
        text += length;
        if (*text != '.')
            return text;
    }
}

/* Only the plain form in ASCII, so that an address can stand in a header or an SMTP command as it
 * is: no name, comment, quotes or second address. */
static bool is_mail_address(const char *text)
{
    const char *at = skip_dotted(text, ALPHANUMERIC "#$&'*+-/=?^_`{|}~");
    const char *end = at && *at == '@' ? skip_dotted(at + 1, ALPHANUMERIC "-") : NULL;

    return end && !*end;
}

static const char *with_ascii_domain(struct arena *arena, const char *typed)
{
    const char *at = strrchr(typed, '@');
    char *domain;

    if (is_mail_address(typed) || !at ||
        idn2_to_ascii_8z(at + 1, &domain, IDN2_NFC_INPUT | IDN2_NONTRANSITIONAL) != IDN2_OK)
        return typed;

    const char *address = arena_format(arena, "%.*s@%s", (int)(at - typed), typed, domain);

    idn2_free(domain);
    return address;
}

bool read_mail_address(struct arena *arena, const char *typed, const char **address,
                       struct problem *problem)
{
    *address = with_ascii_domain(arena, typed);
    return (is_mail_address(*address) && strlen(*address) <= MAX_ADDRESS_LENGTH) ||
           fail_at(problem, PROBLEM_INVALID_FIELD, "/email",
                   "email must be one plain address, such as ada@example.org, with only ASCII "
                   "before the @.");
}
