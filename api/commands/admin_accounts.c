/* The tasks of `bastide admin` that let people in: links, invitations and reserved names. */
#include "api/commands/admin.h"

#include "api/accounts/names.h"
#include "api/accounts/sign_in_links.h"
#include "api/accounts/sign_up.h"

enum { MAX_LINK_DAYS = 14 };

static bool read_days(struct admin *admin, int most, int64_t *seconds)
{
    if (admin->days)
        *seconds = admin->days * (DAY / SECOND);
    return admin->days <= most ||
           fail(&admin->play.problem, PROBLEM_INVALID_FIELD, "--days may be at most %d.", most);
}

bool admin_link(struct admin *admin)
{
    struct play *play = &admin->play;
    int64_t seconds = SIGN_IN_LINK_SECONDS;
    struct sign_in_link link;
    struct account account;

    if (!read_days(admin, MAX_LINK_DAYS, &seconds) ||
        !find_account(play->db, admin->words[0], &account, &play->problem) ||
        !make_sign_in_link(play->db, play->arena, &play->service->settings, account.id, seconds,
                           &link, &play->problem))
        return false;
    puts(link.url);
    return true;
}

bool admin_invite(struct admin *admin)
{
    struct play *play = &admin->play;
    struct sign_up_invitation invitation = {.label = admin->words[0],
                                            .uses_left = admin->uses ? admin->uses : 1};
    int64_t seconds = DEFAULT_INVITATION_DAYS * (DAY / SECOND);

    if (!read_days(admin, MAX_INVITATION_DAYS, &seconds))
        return false;

    const char *code = make_invitation(play->db, play->arena, &invitation, seconds, &play->problem);

    if (code)
        puts(invitation_url(&play->service->settings, play->arena, code));
    return code;
}

static bool list_reserved(struct play *play)
{
    struct rows names;

    if (!play_queried(play, reserved_names_list(play->db, &names)))
        return false;
    while (rows_next(&names))
        puts(row_text(&names, 0));
    return true;
}

bool admin_reserve(struct admin *admin)
{
    struct play *play = &admin->play;
    const char *name = admin->words[0];
    struct account holder;

    if (!name)
        return list_reserved(play);
    if (!check_name(name, &play->problem) ||
        !play_queried(play,
                      reserved_names_add(play->db, name) && players_find(play->db, name, &holder)))
        return false;
    printf("%s is reserved.%s\n", name,
           holder.id ? " A player has that name now, and keeps it unless you rename them." : "");
    return true;
}

bool admin_unreserve(struct admin *admin)
{
    struct play *play = &admin->play;
    bool found;

    if (!play_queried(play, reserved_names_remove(play->db, admin->words[0], &found)))
        return false;
    if (!found)
        return fail(&play->problem, PROBLEM_NOT_FOUND, "%s is not reserved.", admin->words[0]);
    printf("%s is no longer reserved.\n", admin->words[0]);
    return true;
}
