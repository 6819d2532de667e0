#include "rules/core/refusal.h"

void refusal_set(struct refusal *why, const char *field, const char *reason, const char *format,
                 ...)
{
    struct text detail = text_in(why->detail, sizeof why->detail);
    va_list arguments;

    why->reason = reason;
    why->field = field;
    va_start(arguments, format);
    text_add_list(&detail, format, arguments);
    va_end(arguments);
}
