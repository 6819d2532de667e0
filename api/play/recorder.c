#include "api/play/recorder.h"

enum { HEAD_ROOM = 10 }; /* for two packed numbers */

static struct writer *open_event(struct events *events, const struct event_type *type,
                                 seat_set seen_by)
{
    struct recorder *recorder = (struct recorder *)events;
    struct writer *out = json_writer_start(&recorder->json, &recorder->event);

    recorder->seen_by = seen_by;
    open_object(out, NULL);
    write_string(out, "type", type->name);
    return out;
}

static void close_event(struct events *events, const char *text)
{
    struct recorder *recorder = (struct recorder *)events;
    struct buffer *event = &recorder->event;

    write_string(&recorder->json.writer, "text", text);
    close_object(&recorder->json.writer);

    size_t room = HEAD_ROOM + event->length;
    struct packer out = {(uint8_t *)buffer_room(&recorder->all, room), room, 0};

    pack(&out, (int32_t)recorder->seen_by);
    pack_slice(&out, (struct db_slice){event->bytes, event->length});
    recorder->all.length += out.length;
    event->length = 0;
}

struct events *recorder_start(struct recorder *recorder)
{
    *recorder = (struct recorder){.events = {open_event, close_event}};
    return &recorder->events;
}

struct db_slice recorder_finish(struct recorder *recorder, struct arena *arena)
{
    struct db_slice events =
        slice_copy(arena, (struct db_slice){recorder->all.bytes, recorder->all.length});

    recorder_free(recorder);
    return events;
}

void recorder_free(struct recorder *recorder)
{
    buffer_free(&recorder->event);
    buffer_free(&recorder->all);
}

bool recorded_next(struct unpacker *in, seat_set viewers, struct db_slice *json)
{
    while (in->position < in->length && !in->failed) {
        seat_set seen_by = (seat_set)unpack(in, INT32_MIN, INT32_MAX);

        *json = unpack_slice(in);
        if (json->bytes && (seen_by == ALL_SEATS || viewers == ALL_SEATS || (seen_by & viewers)))
            return true;
    }
    return false;
}
