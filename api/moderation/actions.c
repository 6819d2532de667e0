#include "api/moderation/actions.h"

#include "api/accounts/names.h"
#include "api/play/seating.h"
#include "db/jobs.h"
#include "db/messages.h"
#include "db/moderated_names.h"
#include "db/players.h"

const char *const action_names[] = {
    [ACTION_WARN] = "warn",
    [ACTION_MUTE] = "mute",
    [ACTION_UNMUTE] = "unmute",
    [ACTION_SUSPEND] = "suspend",
    [ACTION_REINSTATE] = "reinstate",
    [ACTION_RENAME] = "rename",
    [ACTION_REMOVE_DISPLAY_NAME] = "remove_display_name",
    [ACTION_REMOVE_MESSAGE] = "remove_message",
    [ACTION_REMOVE_TITLE] = "remove_title",
    [ACTION_REMOVE_CLUB_NAME] = "remove_club_name",
    [ACTION_REMOVE_TOURNAMENT_NAME] = "remove_tournament_name",
    [ACTION_CANCEL_GAME] = "cancel_game",
    [ACTION_DISMISS] = "dismiss",
    [ACTION_APPOINT] = "appoint",
    [ACTION_DEMOTE] = "demote",
    [ACTION_TYPES] = NULL,
};

static bool need(struct play *play, const struct action *action, bool is_there, const char *pointer)
{
    return is_there || fail_at(&play->problem, PROBLEM_MISSING_FIELD, pointer, "%s needs a %s.",
                               action_names[action->type], pointer + 1);
}

/* An act on a report is about what the report is about, unless it names something else. */
static bool find_target(struct play *play, const struct action *action, struct found_subject *found)
{
    struct subject_names names = action->names;
    struct report report = {0};

    if (action->report && !play_queried(play, reports_load(play->db, action->report, &report)))
        return false;
    if (action->report && !report.id)
        return fail_at(&play->problem, PROBLEM_NOT_FOUND, "/report", "There is no such report.");
    if (names.player || names.game || names.message || names.club || names.tournament)
        return find_subject(play, &names, false, found);
    names.game = report.subject.game;
    if (action->type == ACTION_REMOVE_MESSAGE)
        names.message = report.subject.message;
    if (action->type == ACTION_REMOVE_CLUB_NAME)
        names.club = report.subject.club;
    if (action->type == ACTION_REMOVE_TOURNAMENT_NAME)
        names.tournament = report.subject.tournament;
    if (!find_subject(play, &names, false, found))
        return false;
    found->ids.player = report.subject.player;
    return true;
}

static int64_t sanction_end(const struct action *action, const struct account *account)
{
    return account->now +
           (action->seconds ? action->seconds * SECOND : DEFAULT_SANCTION_DAYS * DAY);
}

static bool rename_player(struct play *play, struct action *action, const struct account *account)
{
    const char *name = action->new_name ? action->new_name : random_name(play->arena, "player");

    if (!check_name(name, &play->problem) ||
        !check_name_is_free(play->db, name, account->id, &play->problem))
        return false;
    action->record.removed = account->name;
    players_rename(play->db, account->id, name);
    if (db_flush(play->db))
        return true;
    return db_failure(play->db)->kind == DB_DUPLICATE ? fail_name_taken(&play->problem, name)
                                                      : play_queried(play, false);
}

static bool act_on_player(struct play *play, struct action *action, struct account *account)
{
    switch (action->type) {
    case ACTION_RENAME:
        return rename_player(play, action, account);
    case ACTION_REMOVE_DISPLAY_NAME:
        action->record.removed = account->display_name;
        account->display_name = NULL;
        players_save(play->db, account);
        return true;
    case ACTION_MUTE:
        account->muted_until = action->record.until = sanction_end(action, account);
        break;
    case ACTION_UNMUTE:
        account->muted_until = 0;
        break;
    case ACTION_SUSPEND:
        account->suspended_until = action->record.until = sanction_end(action, account);
        break;
    case ACTION_REINSTATE:
        account->suspended_until = 0;
        break;
    case ACTION_APPOINT:
    case ACTION_DEMOTE:
        account->moderator = action->type == ACTION_APPOINT;
        break;
    default:
        return true; /* a warning changes nothing */
    }
    players_save_standing(play->db, account);
    return true;
}

/* A title and a table are the creator's, whoever was reported. */
static bool act_on_game(struct play *play, struct action *action, const struct game *game)
{
    action->record.subject = (struct moderation_subject){game->terms.creator.id, .game = game->id};
    if (action->type == ACTION_CANCEL_GAME)
        return !game_has_ended(game) ||
               fail(&play->problem, PROBLEM_GAME_NOT_ACTIVE, "The game has ended already.");
    action->record.removed = game->terms.name;
    return play_queried(play, moderation_remove_title(play->db, game->id));
}

/* The part of an act that changes no account. */
static bool act_on_content(struct play *play, struct action *action,
                           const struct found_subject *found)
{
    switch (action->type) {
    case ACTION_REMOVE_TITLE:
    case ACTION_CANCEL_GAME:
        return found->game ? act_on_game(play, action, found->game)
                           : need(play, action, false, "/game");
    case ACTION_REMOVE_MESSAGE:
        action->record.removed = found->message_text;
        if (found->ids.message)
            messages_remove(play->db, found->ids.game, found->ids.message);
        return need(play, action, found->ids.message, "/message");
    case ACTION_REMOVE_CLUB_NAME:
        action->record.removed = found->name;
        return need(play, action, found->ids.club, "/club") &&
               play_queried(play, moderated_names_remove_club(play->db, found->ids.club));
    case ACTION_REMOVE_TOURNAMENT_NAME:
        action->record.removed = found->name;
        return need(play, action, found->ids.tournament, "/tournament") &&
               play_queried(play,
                            moderated_names_remove_tournament(play->db, found->ids.tournament));
    case ACTION_DISMISS:
        return need(play, action, action->report, "/report");
    default:
        return need(play, action, found->ids.player, "/player");
    }
}

/* Otherwise one moderator's stolen account could shut out the rest, or bury reports on itself. */
static bool check_rank(struct play *play, const struct action *action, const struct account *target)
{
    bool concerns_staff =
        target->moderator || action->type == ACTION_APPOINT || action->type == ACTION_DEMOTE;

    if (!concerns_staff || !play->caller.id)
        return true;
    fail(&play->problem, PROBLEM_FORBIDDEN,
         "Only the operator can do that, with bastide admin, since it concerns a moderator.");
    return fail_because(&play->problem, "operator_only");
}

static void tell(struct action *action, int64_t player)
{
    for (size_t i = 0; i < action->notices.count; i++)
        if (action->notices.notices[i].player == player)
            return;
    notice_batch_add(&action->notices,
                     (struct due_notice){player, NOTICE_MODERATION, .reason = action->record.type,
                                         .detail = action->reason});
}

/* The notice does not name the moderator, so that nobody is hounded for doing that job. */
static void queue_notices(struct play *play, struct action *action, const struct game *game)
{
    action->notices = (struct notice_batch){play->arena, .game = game ? game->id : NULL,
                                            .version = game ? game->version : 0};
    if (action->type == ACTION_DISMISS)
        return;
    tell(action, action->record.subject.player);
    for (int seat = 0; game && action->type == ACTION_CANCEL_GAME && seat < game_seat_count(game);
         seat++)
        if (game->seats[seat].person.id)
            tell(action, game->seats[seat].person.id);
    notice_batch_queue(&action->notices, play->db);
}

bool action_apply(struct play *play, struct action *action)
{
    struct moderation_record *record = &action->record;
    struct found_subject found = {0};
    struct account target;

    if (!find_target(play, action, &found))
        return false;
    *record = (struct moderation_record){.type = action_names[action->type],
                                         .moderator = play->caller.id,
                                         .subject = found.ids,
                                         .report = action->report,
                                         .reason = action->reason};
    if (!act_on_content(play, action, &found) ||
        !play_queried(play, players_lock(play->db, record->subject.player, &target)) ||
        !check_rank(play, action, &target) ||
        (target.id && !act_on_player(play, action, &target)) ||
        !play_queried(play, moderation_add(play->db, record)))
        return false;
    if (action->report)
        reports_close(play->db, action->report);
    queue_notices(play, action, found.game);
    if (action->type == ACTION_CANCEL_GAME)
        jobs_schedule(play->db, "cancel", record->subject.game);
    return true;
}

void action_finish(struct play *play, struct action *action)
{
    /* It has no caller, since the notice `cancelled` would name the moderator as its actor. */
    struct play unnamed = {play->service, play->db, .arena = play->arena};

    notice_batch_announce(&action->notices, play->service->waker);
    if (action->type == ACTION_CANCEL_GAME)
        play_cancel_by_moderator(&unnamed, action->record.subject.game);
}

struct job_outcome run_cancel(struct job *job)
{
    struct play play = {job->service, job_db(job), .arena = job->arena};

    return play_cancel_by_moderator(&play, job->subject) ? job_done() : job_failed();
}
