/* The links with which moderators let people sign up on a closed server. */
#include "api/routes/moderation.h"

#include "api/accounts/sign_up.h"
#include "api/base/time.h"
#include "api/http/feed.h"
#include "api/http/input.h"
#include "api/routes/path.h"
#include "api/views/moderation.h"

/* GET /v1/moderation/invitations */
void route_invitations(struct request *request, struct reply *reply)
{
    struct problem problem;
    struct feed feed;
    struct rows rows;
    struct sign_up_invitation invitation;
    struct writer *out;

    if (!check_moderator(request, &problem) || !feed_start(&feed, request, reply, &problem)) {
        reply_problem(reply, &problem);
    } else if (!invitations_list(request_db(request), feed.after, feed.limit + 1, &rows)) {
        reply_database_failure(reply);
    } else {
        while (invitations_next(&rows, &invitation) && (out = feed_item(&feed, invitation.id)))
            view_invitation_fields(out, &invitation);
        feed_finish(&feed, NULL, NULL);
    }
}

/* POST /v1/moderation/invitations */
void route_add_invitation(struct request *request, struct reply *reply)
{
    struct sign_up_invitation invitation = {.uses_left = 1};
    int64_t seconds = DEFAULT_INVITATION_DAYS * (DAY / SECOND);
    const struct input fields[] = {
        {"label", .text = &invitation.label, .trim = true, .max = MAX_LABEL_LENGTH},
        {"uses", .integer = &invitation.uses_left, .min = 1, .max = MAX_INVITATION_USES},
        {"expires_in", .integer = &seconds, .min = 1, .max = MAX_INVITATION_DAYS * (DAY / SECOND)},
        {0},
    };
    struct problem problem;
    const char *code = NULL;

    if (check_moderator(request, &problem) && input_body(request, fields, &problem))
        code = make_invitation(request_db(request), request->arena, &invitation, seconds, &problem);
    if (!code) {
        reply_problem(reply, &problem);
        return;
    }

    struct writer *out = reply_json(reply, 201);

    open_object(out, NULL);
    view_invitation_fields(out, &invitation);
    write_string(out, "code", code);
    write_string(out, "url", invitation_url(&request->service->settings, request->arena, code));
    close_object(out);
}

/* DELETE /v1/moderation/invitations/{id} */
void route_remove_invitation(struct request *request, struct reply *reply)
{
    struct problem problem;
    bool found;

    if (!check_moderator(request, &problem))
        reply_problem(reply, &problem);
    else if (!invitations_remove(request_db(request), path_number(request, "id"), &found))
        reply_database_failure(reply);
    else if (!found)
        reply_fail(reply, PROBLEM_NOT_FOUND, "There is no such invitation.");
    else
        reply_empty(reply, 204);
}
