#include "api/accounts/email_address.h"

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

bool is_mail_address(const char *text)
{
    const char *at = skip_dotted(text, ALPHANUMERIC "#$&'*+-/=?^_`{|}~");
    const char *end = at && *at == '@' ? skip_dotted(at + 1, ALPHANUMERIC "-") : NULL;

    return end && !*end;
}
