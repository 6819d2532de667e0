#include "api/play/invitations.h"

#include "api/play/seating.h"
#include "db/invitations.h"

static bool check_welcome(const struct invitee *invitee, const char *pointer,
                          struct problem *problem)
{
    if (invitee->blocks_host)
        return fail_at(problem, PROBLEM_BLOCKED, pointer, "%s takes no invitations from you.",
                       invitee->name);
    if (invitee->blocked_by_host) {
        fail_at(problem, PROBLEM_BLOCKED, pointer, "You have blocked %s. Unblock them first.",
                invitee->name);
        return fail_because(problem, "blocked_by_you");
    }
    if (invitee->blocked_among_guests) {
        fail_at(problem, PROBLEM_BLOCKED, pointer,
                "%s and another player of this game do not play together.", invitee->name);
        return fail_because(problem, "between_guests");
    }
    return invitee->invitations < MAX_STANDING_INVITATIONS ||
           fail_limit(problem, "invitations", MAX_STANDING_INVITATIONS,
                      "%s has not answered %d invitations to your games, which is the most. Wait "
                      "for an answer, or leave one of those games.",
                      invitee->name, MAX_STANDING_INVITATIONS);
}

bool invitation_check(struct play *play, struct seat *seats, int count, int number,
                      const char *pointer)
{
    struct seat *seat = &seats[number];
    int64_t guests[MAX_SEATS];
    struct invitee invitee;

    for (int i = 0; i < count; i++)
        guests[i] = seats[i].person.id;
    if (!play_queried(play,
                      invitations_find_invitee(play->db, seat->person.id, seat->person.name,
                                               play->caller.id, guests, (size_t)count, &invitee)))
        return false;
    if (!invitee.id) {
        fail_at(&play->problem, PROBLEM_INVALID_FIELD, pointer,
                "There is no player named \"%.40s\".", seat->person.name);
        return fail_because(&play->problem, "no_such_player");
    }
    seat->person = (struct person){.id = invitee.id};
    if (invitee.deleted)
        *seat = (struct seat){.status = SEAT_OPEN};
    else if (invitee.id == play->caller.id)
        seat->status = SEAT_PLAYING;
    return seat->status != SEAT_INVITED || check_welcome(&invitee, pointer, &play->problem);
}

bool invitations_follow_blocks(struct play *play, struct game *game)
{
    struct rows guests;

    if (game->status != GAME_OPEN || !game_seats_with(game, SEAT_INVITED))
        return true;
    if (!play_queried(play, invitations_blocked(play->db, game->id, &guests)))
        return false;
    while (rows_next(&guests))
        if (game_invitations_of(game, row_int(&guests, 0)))
            seating_withdraw(game, row_int(&guests, 0));
    return true;
}
