#include "api/views/club.h"

#include "api/base/json_writer.h"
#include "api/views/account.h"

void view_club_summary(struct writer *out, const struct club *club)
{
    write_string(out, "id", club->id);
    write_string(out, "name", club->name);
    write_string(out, "description", club->description);
    write_string(out, "visibility", club->visibility);
    write_integer(out, "size", club->size);
    write_moment(out, "created", club->created);
    open_object(out, "you");
    write_boolean(out, "member", club->member);
    write_boolean(out, "organiser", club->organiser);
    close_object(out);
}

void view_club(struct writer *out, const struct club *club, struct rows *table)
{
    struct club_standing line;

    open_object(out, NULL);
    view_club_summary(out, club);
    if (club->organiser)
        write_string(out, "join_code", club->join_code);
    open_list(out, "members");
    while (clubs_next_standing(table, &line)) {
        open_object(out, NULL);
        view_player_marks(out, &line.player);
        write_boolean(out, "organiser", line.organiser);
        write_integer(out, "rank", line.rank);
        write_integer(out, "played", line.won + line.drawn + line.lost);
        write_integer(out, "won", line.won);
        write_integer(out, "drawn", line.drawn);
        write_integer(out, "lost", line.lost);
        write_halves(out, "points", 2 * line.won + line.drawn);
        close_object(out);
    }
    close_list(out);
    close_object(out);
}
