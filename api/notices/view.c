#include "api/notices/view.h"

#include "api/base/json_writer.h"

void view_notice_fields(struct writer *out, const struct notice *notice)
{
    write_integer(out, "id", notice->id);
    write_string(out, "type", notice->type);
    write_string(out, "game", notice->game);
    write_integer(out, "version", notice->version);
    write_moment(out, "time", notice->time);
}

void view_webhook_fields(struct writer *out, const struct webhook *webhook)
{
    write_integer(out, "id", webhook->id);
    write_string(out, "url", webhook->url);
    write_boolean(out, "active", !webhook->disabled_reason);
    write_string(out, "disabled_reason", webhook->disabled_reason);
    write_moment(out, "created", webhook->created);
}

static void view_delivery(struct writer *out, const struct delivery *delivery)
{
    open_object(out, NULL);
    open_object(out, "notice");
    view_notice_fields(out, &delivery->notice);
    close_object(out);
    write_string(out, "status", delivery->status);
    write_integer(out, "attempts", delivery->attempts);
    write_moment(out, "last_attempt", delivery->attempted);
    write_moment(out, "next_attempt", delivery->retry_at);
    if (delivery->http_status)
        write_integer(out, "http_status", delivery->http_status);
    else
        write_null(out, "http_status");
    write_string(out, "error", delivery->error);
    close_object(out);
}

void view_deliveries(struct writer *out, struct rows *deliveries)
{
    struct delivery delivery;

    open_list(out, "deliveries");
    while (deliveries_next(deliveries, &delivery))
        view_delivery(out, &delivery);
    close_list(out);
}
