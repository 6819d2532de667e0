/* Reports, acts of moderation and invitations to sign up, as JSON. Each fills an open object. */
#ifndef API_VIEWS_MODERATION_H
#define API_VIEWS_MODERATION_H

#include "db/moderation.h"
#include "db/sign_up.h"
#include "rules/core/writer.h"

void view_report_fields(struct writer *, const struct report *);
void view_action_fields(struct writer *, const struct moderation_record *);
void view_invitation_fields(struct writer *, const struct sign_up_invitation *);

#endif
