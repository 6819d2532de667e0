#include "api/notices/choices.h"

#include <jansson.h>
#include <string.h>

#include "api/base/json_writer.h"

const char *const channel_names[CHANNEL_COUNT] = {"mail", "push", "webhook"};

static bool is_sent_by_default(enum channel_id channel, const struct notice_definition *type)
{
    switch (channel) {
    case CHANNEL_MAIL:
        return type->mailed;
    case CHANNEL_PUSH:
        return type->pushed;
    default:
        return true;
    }
}

struct notice_choices choices_from_json(const char *json)
{
    json_t *stored = json ? json_loads(json, 0, NULL) : NULL;
    struct notice_choices choices;

    for (enum channel_id channel = 0; channel < CHANNEL_COUNT; channel++) {
        const json_t *types = json_object_get(stored, channel_names[channel]);

        for (int type = 0; type < NOTICE_TYPE_COUNT; type++) {
            const json_t *choice = json_object_get(types, notice_types[type].name);

            choices.sent[channel][type] =
                choice ? json_is_true(choice) : is_sent_by_default(channel, &notice_types[type]);
        }
    }
    json_decref(stored);
    return choices;
}

const char *choices_to_json(struct arena *arena, const struct notice_choices *choices)
{
    struct buffer text = {0};
    struct json_writer json;
    struct writer *out = json_writer_start(&json, &text);

    open_object(out, NULL);
    for (enum channel_id channel = 0; channel < CHANNEL_COUNT; channel++) {
        open_object(out, channel_names[channel]);
        for (int type = 0; type < NOTICE_TYPE_COUNT; type++)
            if (choices->sent[channel][type] != is_sent_by_default(channel, &notice_types[type]))
                write_boolean(out, notice_types[type].name, choices->sent[channel][type]);
        close_object(out);
    }
    close_object(out);
    return buffer_move_to_arena(&text, arena);
}

bool choices_allow(const struct notice_choices *choices, enum channel_id channel, const char *type)
{
    for (int known = 0; known < NOTICE_TYPE_COUNT; known++)
        if (strcmp(notice_types[known].name, type) == 0)
            return choices->sent[channel][known];
    return is_sent_by_default(channel, notice_type_named(type));
}
