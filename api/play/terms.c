#include "api/play/terms.h"

const char *const visibility_names[] = {"unlisted", "public", "private", NULL};
const char *const on_timeout_names[] = {"bot_move", "forfeit", NULL};
const char *const seat_status_names[] = {"open", "invited", "playing", "forfeited", NULL};
const char *const forfeit_names[] = {"resigned", "timed_out", "account_deleted", NULL};
const char *const side_steps_names[] = {"ask", "bot", NULL};

static bool is_first_of_person(const struct seat *seats, int seat)
{
    for (int earlier = 0; earlier < seat; earlier++)
        if (seats[earlier].person.id == seats[seat].person.id)
            return false;
    return true;
}

int seats_count_people(const struct seat *seats, int count)
{
    int people = 0;

    for (int seat = 0; seat < count; seat++)
        people += seats[seat].status == SEAT_OPEN ||
                  (seats[seat].person.id && is_first_of_person(seats, seat));
    return people;
}
