#include "rules/core/refusal.h"

PRINTF_LIKE(4, 0)
static void explain(struct refusal *why, const char *field, const char *reason, const char *format,
                    va_list arguments)
{
    if (!why)
        return;

    struct text detail = text_in(why->detail, sizeof why->detail);
    why->reason = reason;
    why->field = field;
    text_add_list(&detail, format, arguments);
}

bool refuse(struct refusal *why, const char *reason, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    explain(why, NULL, reason, format, arguments);
    va_end(arguments);
    return false;
}

bool refuse_field(struct refusal *why, const char *field, const char *reason, const char *format,
                  ...)
{
    va_list arguments;

    va_start(arguments, format);
    explain(why, field, reason, format, arguments);
    va_end(arguments);
    return false;
}
