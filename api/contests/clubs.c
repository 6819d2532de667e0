#include "api/contests/clubs.h"

#include <string.h>

#include "api/accounts/account.h"
#include "api/play/codes.h"

enum { MAX_CLUBS = 50, MAX_MEMBERS = 2000 };

static bool has_visibility(const struct club *club, enum visibility visibility)
{
    return strcmp(club->visibility, visibility_names[visibility]) == 0;
}

bool club_load(struct play *play, const char *id, const char *join_code, struct club *club)
{
    if (!play_queried(play, clubs_load(play->db, id, play->caller.id, club)))
        return false;
    if (club->id &&
        (!has_visibility(club, PRIVATE) || club->member || code_fits(club->join_code, join_code)))
        return true;
    fail(&play->problem, PROBLEM_NOT_FOUND,
         "There is no such club, or it is private and needs its join_code.");
    return false;
}

bool club_lock_as_organiser(struct play *play, const char *id, struct club *club)
{
    clubs_lock(play->db, id);
    if (!club_load(play, id, NULL, club))
        return false;
    if (club->organiser)
        return true;
    fail(&play->problem, PROBLEM_FORBIDDEN, "Only the club's organisers can do that.");
    return fail_because(&play->problem, "organisers_only");
}

static bool check_room(struct play *play)
{
    int64_t count;

    return play_queried(play, clubs_count_of(play->db, play->caller.id, &count)) &&
           (count < MAX_CLUBS || fail_limit(&play->problem, "clubs", MAX_CLUBS,
                                            "You are in %d clubs. Leave one first.", MAX_CLUBS));
}

bool club_create(struct play *play, struct club *club)
{
    club->id = new_id(play->arena);
    club->join_code = new_join_code(play->arena);
    return check_not_muted(play->db, play->caller.id, &play->problem) && check_room(play) &&
           play_queried(play, clubs_add(play->db, club, play->caller.id));
}

bool club_join(struct play *play, const char *id, const char *join_code)
{
    struct club club;
    bool blocked;

    clubs_lock(play->db, id);
    if (!club_load(play, id, join_code, &club))
        return false;
    if (club.member)
        return true;
    if (!has_visibility(&club, PUBLIC) && !code_fits(club.join_code, join_code))
        return fail_at(&play->problem, PROBLEM_WRONG_JOIN_CODE, "/join_code",
                       "Send the join_code from the club's link.");
    if (!check_room(play) ||
        !play_queried(play, clubs_blocks(play->db, id, play->caller.id, &blocked)))
        return false;
    if (blocked)
        return fail(&play->problem, PROBLEM_BLOCKED, "An organiser of the club has blocked you.");
    if (club.size >= MAX_MEMBERS)
        return fail_limit(&play->problem, "club_members", MAX_MEMBERS,
                          "The club has %d members, which is the most.", MAX_MEMBERS);
    clubs_add_member(play->db, id, play->caller.id);
    return true;
}

static bool check_has_organiser(struct play *play, const char *id)
{
    int64_t count;

    if (!play_queried(play, clubs_count_organisers(play->db, id, &count)))
        return false;
    if (count > 0)
        return true;
    fail(&play->problem, PROBLEM_CONFLICT,
         "A club needs an organiser. Make another member one first, or delete the club.");
    return fail_because(&play->problem, "last_organiser");
}

bool club_leave(struct play *play, const char *id)
{
    struct club club;
    bool found;

    clubs_lock(play->db, id);
    if (!club_load(play, id, NULL, &club))
        return false;
    if (club.member && club.size == 1) {
        clubs_remove(play->db, id);
        return true;
    }
    return play_queried(play, clubs_remove_member(play->db, id, play->caller.id, &found)) &&
           check_has_organiser(play, id);
}

bool club_set_membership(struct play *play, const char *id, const char *name,
                         enum membership membership)
{
    struct account player;
    struct club club;
    bool found;

    if (!club_lock_as_organiser(play, id, &club) ||
        !find_account(play->db, name, &player, &play->problem) ||
        !play_queried(play, membership == MEMBERSHIP_NONE
                                ? clubs_remove_member(play->db, id, player.id, &found)
                                : clubs_set_organiser(play->db, id, player.id,
                                                      membership == MEMBERSHIP_ORGANISER, &found)))
        return false;
    if (found)
        return check_has_organiser(play, id);
    fail(&play->problem, PROBLEM_NOT_FOUND, "%s is not a member of the club.", player.name);
    return fail_because(&play->problem, "not_a_member");
}
