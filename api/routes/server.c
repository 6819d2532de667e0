#include "api/routes/server.h"

#include "api/base/base64.h"
#include "api/notices/push/vapid.h"
#include "api/notices/webhooks/formats.h"
#include "api/version.h"

/* GET /v1/server */
void route_server(struct request *request, struct reply *reply)
{
    const struct settings *settings = &request->service->settings;
    struct p256_key key;

    if (!vapid_load_key(request_db(request), &key)) {
        reply_database_failure(reply);
        return;
    }

    struct writer *out = reply_json(reply, 200);

    open_object(out, NULL);
    write_string(out, "version", BASTIDE_VERSION);
    write_string(out, "url", settings_site_url(settings, request->arena));
    write_string(out, "sign_up", settings->sign_up_by_invitation ? "invitation" : "open");
    write_boolean(out, "email_available", settings->smtp_url != NULL);
    write_string(out, "vapid_public_key",
                 base64url(request->arena, key.public_key, sizeof key.public_key));
    open_list(out, "webhook_formats");
    for (const char *const *format = webhook_format_names; *format; format++)
        write_string(out, NULL, *format);
    close_list(out);
    close_object(out);
}
