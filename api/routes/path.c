#include "api/routes/path.h"

#include <stdlib.h>
#include <string.h>

int64_t path_number(const struct request *request, const char *name)
{
    const char *text = request_parameter(request, name);

    return text[strspn(text, "0123456789")] ? 0 : strtoll(text, NULL, 10);
}
