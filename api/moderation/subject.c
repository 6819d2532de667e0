#include "api/moderation/subject.h"

#include "api/accounts/account.h"
#include "api/play/store.h"
#include "db/messages.h"
#include "db/moderated_names.h"

static bool find_game(struct play *play, const char *id, bool must_be_visible,
                      struct found_subject *found)
{
    found->game = store_load(play, id, GAME_SUMMARY);
    if (!found->game)
        return false;
    if (must_be_visible && !game_is_visible_to(found->game, play->caller.id))
        return store_fail_not_found(play);
    found->ids.game = found->game->id;
    found->ids.player = found->game->terms.creator.id;
    return true;
}

static bool find_message(struct play *play, int64_t id, struct found_subject *found)
{
    struct message message;

    if (!found->game)
        return fail_at(&play->problem, PROBLEM_MISSING_FIELD, "/game",
                       "With a message, send the id of its game too.");
    if (!play_queried(play, messages_load(play->db, found->game->id, id, &message)))
        return false;
    found->ids.message = message.id;
    found->ids.player = message.author;
    found->message_text = message.text;
    return message.id || fail_at(&play->problem, PROBLEM_NOT_FOUND, "/message",
                                 "The game has no such message. It may have been removed.");
}

static bool find_club_or_tournament(struct play *play, const struct subject_names *names,
                                    bool must_be_visible, struct found_subject *found)
{
    const char *pointer = names->club ? "/club" : "/tournament";
    struct moderated_name name;

    if (names->game || (names->club && names->tournament))
        return fail_at(&play->problem, PROBLEM_INVALID_FIELD, pointer,
                       "Name only one of a game, a club and a tournament.");
    if (!play_queried(play, names->club ? moderated_names_of_club(play->db, names->club,
                                                                  play->caller.id, &name)
                                        : moderated_names_of_tournament(play->db, names->tournament,
                                                                        play->caller.id, &name)))
        return false;
    if (!name.id || (must_be_visible && !name.visible))
        return fail_at(&play->problem, PROBLEM_NOT_FOUND, pointer, "There is no such %s.",
                       pointer + 1);
    *(names->club ? &found->ids.club : &found->ids.tournament) = name.id;
    found->ids.player = name.organiser;
    found->name = name.text;
    return true;
}

bool find_subject(struct play *play, const struct subject_names *names, bool must_be_visible,
                  struct found_subject *found)
{
    struct account player;

    *found = (struct found_subject){0};
    if (((names->club || names->tournament) &&
         !find_club_or_tournament(play, names, must_be_visible, found)) ||
        (names->game && !find_game(play, names->game, must_be_visible, found)) ||
        (names->message && !find_message(play, names->message, found)))
        return false;
    if (!names->player)
        return true;
    if (!find_account(play->db, names->player, &player, &play->problem))
        return false;
    if (names->message && player.id != found->ids.player)
        return fail_at(&play->problem, PROBLEM_INVALID_FIELD, "/player",
                       "That player did not write the message. Leave player out.");
    found->ids.player = player.id;
    return true;
}
