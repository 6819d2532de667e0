/* A form's body, as OAuth's token route reads it. */
#include <string.h>

#include "api/base/utf8.h"
#include "api/http/form.h"
#include "tests/fuzz/targets.h"

static void require_round_trip(struct arena *arena, const char *value)
{
    const char *body = arena_format(arena, "a=1&code=%s&b=2", form_encode(arena, value));
    const char *read;

    require(form_field(arena, body, "code", &read) && read && strcmp(read, value) == 0);
}

static bool run(const uint8_t *bytes, size_t length)
{
    struct arena arena = {0};
    const char *value;
    bool read = form_field(&arena, arena_copy(&arena, bytes, length), "code", &value) && value;

    if (read) {
        require(*value && utf8_valid_length(value, strlen(value)) == strlen(value));
        require_round_trip(&arena, value);
    }
    arena_free(&arena);
    return read;
}

static void seeds(take_seed *take)
{
    take_text(take, "grant_type=authorization_code&code=a-b_c&redirect_uri=app.example%3A%2F\r\n");
    take_text(take, "&&code=Zo%C3%AB+100%&codes=");
}

const struct fuzz_target form_target = {"form", run, seeds};
