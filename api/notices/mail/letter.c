#include "api/notices/mail/letter.h"

#include <string.h>

#include "api/accounts/profile.h"
#include "api/base/buffer.h"
#include "api/base/time.h"
#include "rules/ruleset.h"

enum { GAMES_A_LETTER = 50 };

struct letter confirmation_letter(struct arena *arena, const struct settings *settings,
                                  const struct addressee *to)
{
    return (struct letter){
        .to = arena_string(arena, to->email.address),
        .subject = "Confirm your address for Bastide",
        .text = arena_format(arena,
                             "The player %s asked Bastide to write to this address when a game\r\n"
                             "is waiting. If that is you, confirm it within %d days:\r\n\r\n"
                             "%s/v1/email/confirm/%s\r\n\r\n"
                             "If not, ignore this mail, and no others will follow.\r\n",
                             to->player, CONFIRM_DAYS, settings_site_url(settings, arena),
                             to->email.confirm_code),
    };
}

static void add_reminder(struct buffer *text, const char *site, const struct reminder *reminder)
{
    const struct ruleset *ruleset = ruleset_find(reminder->ruleset);
    char deadline[TIME_TEXT_SIZE];

    buffer_format(text, "%s %s", reminder->invitation ? "You are invited to" : "It is your turn in",
                  ruleset ? ruleset->title : reminder->ruleset);
    if (reminder->name)
        buffer_format(text, ", \"%s\"", reminder->name);
    buffer_add_string(text, ".\r\n");
    if (reminder->deadline && !reminder->invitation) {
        time_to_text(reminder->deadline, deadline);
        buffer_format(text, "Move by %.10s %.5s UTC.\r\n", deadline, strchr(deadline, 'T') + 1);
    }
    buffer_format(text, "%s/games/%s\r\n\r\n", site, reminder->game);
}

static const char *subject_for(struct arena *arena, struct rows reminders)
{
    struct reminder only;

    if (reminders.count > 1 || !mail_next_reminder(&reminders, &only))
        return arena_format(arena, "%d games are waiting for you", reminders.count);
    return only.invitation ? "You are invited to a game" : "It is your turn";
}

struct letter reminder_letter(struct arena *arena, const struct settings *settings,
                              const struct addressee *to, struct rows reminders)
{
    const char *site = settings_site_url(settings, arena);
    struct letter letter = {
        .to = arena_string(arena, to->email.address),
        .subject = subject_for(arena, reminders),
        .unsubscribe =
            arena_format(arena, "%s/v1/email/unsubscribe/%s", site, to->email.unsubscribe_code),
    };
    struct buffer text = {0};
    struct reminder reminder;

    buffer_format(&text, "Hello %s,\r\n\r\n", to->player);
    for (int i = 0; i < GAMES_A_LETTER && mail_next_reminder(&reminders, &reminder); i++)
        add_reminder(&text, site, &reminder);
    if (reminders.count > GAMES_A_LETTER)
        buffer_format(&text, "And %d more:\r\n%s/\r\n\r\n", reminders.count - GAMES_A_LETTER, site);
    buffer_format(&text, "-- \r\nTo get no more of these mails:\r\n%s\r\n", letter.unsubscribe);
    letter.text = arena_copy(arena, text.bytes, text.length);
    buffer_free(&text);
    return letter;
}
