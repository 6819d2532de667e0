#include "api/notices/view.h"

#include "api/base/json_writer.h"
#include "api/notices/text.h"

void view_notice_fields(struct writer *out, struct arena *arena, const struct settings *settings,
                        const struct notice *notice)
{
    write_integer(out, "id", notice->id);
    write_string(out, "type", notice->type);
    write_string(out, "game", notice->game);
    write_integer(out, "version", notice->version);
    if (notice->tournament)
        write_string(out, "tournament", notice->tournament);
    write_moment(out, "time", notice->time);
    write_string(out, "actor", notice->actor);
    write_string(out, "reason", notice->reason);
    write_string(out, "text", notice_text(arena, notice));
    write_string(out, "url", notice_url(arena, settings, notice));
}

void view_webhook_fields(struct writer *out, const struct webhook *webhook)
{
    write_integer(out, "id", webhook->id);
    write_string(out, "url", webhook->url);
    write_string(out, "format", webhook->format);
    write_boolean(out, "active", !webhook->disabled_reason);
    write_string(out, "disabled_reason", webhook->disabled_reason);
    write_moment(out, "created", webhook->created);
}

static void view_delivery(struct writer *out, struct arena *arena, const struct settings *settings,
                          const struct delivery *delivery)
{
    open_object(out, NULL);
    open_object(out, "notice");
    view_notice_fields(out, arena, settings, &delivery->notice);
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

void view_deliveries(struct writer *out, struct arena *arena, const struct settings *settings,
                     struct rows *deliveries)
{
    struct delivery delivery;

    open_list(out, "deliveries");
    while (deliveries_next(deliveries, &delivery))
        view_delivery(out, arena, settings, &delivery);
    close_list(out);
}

void view_push_subscription_fields(struct writer *out, const struct push_subscription *subscription,
                                   int64_t token)
{
    write_integer(out, "id", subscription->id);
    write_string(out, "endpoint", subscription->endpoint);
    write_boolean(out, "current", subscription->token == token);
    write_moment(out, "created", subscription->created);
    write_string(out, "error", subscription->error);
}
