/* The ratings of a game's players, and what the game did to them. */
#include "api/routes/ratings.h"

#include "api/contests/ratings.h"
#include "api/play/rated.h"
#include "api/routes/game_context.h"
#include "api/views/rating.h"

/* `change` is NULL for a seat that has none. */
static void write_seat_rating(struct writer *out, int64_t seat, struct glicko rating,
                              const struct rating_change *change)
{
    open_object(out, NULL);
    write_integer(out, "seat", seat);
    write_tenths(out, "rating", rating.rating);
    write_boolean(out, "provisional", rating_is_provisional(rating));
    if (change)
        write_tenths(out, "change", change->after - change->before);
    close_object(out);
}

static void write_changes(struct writer *out, const struct game *game, struct rows *changes)
{
    struct rating_change change;

    while (ratings_next_change(changes, &change))
        write_seat_rating(out, change.seat, (struct glicko){change.after, change.deviation, 0},
                          game->seats[change.seat].is_bot ? NULL : &change);
}

static bool write_present_ratings(struct writer *out, struct play *play, const struct game *game)
{
    const struct ruleset *ruleset = game->terms.ruleset;
    int64_t players[MAX_SEATS];
    struct glicko ratings[MAX_SEATS];

    for (int i = 0; i < game_seat_count(game); i++)
        players[i] = game->seats[i].person.id;
    if (!ratings_find(play, ruleset, players, (size_t)game_seat_count(game), ratings))
        return false;
    for (int i = 0; i < game_seat_count(game); i++) {
        const struct seat *seat = &game->seats[i];

        if (seat->is_bot)
            ratings[i] =
                (struct glicko){.rating = rated_bot_rating(ruleset, bot_levels[seat->level].name)};
        if (seat->status != SEAT_OPEN && ratings[i].rating != 0)
            write_seat_rating(out, i, ratings[i], NULL);
    }
    return true;
}

static const char *rating_status(const struct game *game, bool annulled, bool has_changes)
{
    if (annulled)
        return "annulled";
    if (!game->terms.rated || game->status == GAME_CANCELLED)
        return "unrated";
    if (game->status != GAME_FINISHED)
        return "playing";
    return has_changes ? "rated" : "pending";
}

static bool write_game_ratings(struct writer *out, struct play *play, const struct game *game)
{
    struct rows changes;
    bool annulled;

    if (!play_queried(play, ratings_changes_of_game(play->db, game->id, &changes, &annulled)))
        return false;
    open_object(out, NULL);
    write_string(out, "status", rating_status(game, annulled, changes.count > 0));
    open_list(out, "seats");
    if (changes.count > 0 && !annulled)
        write_changes(out, game, &changes);
    else if (!write_present_ratings(out, play, game))
        return false;
    close_list(out);
    close_object(out);
    return true;
}

/* GET /v1/games/{id}/ratings */
void route_game_ratings(struct request *request, struct reply *reply)
{
    struct game_context context;

    if (context_load_game(&context, request, reply, GAME_SUMMARY) &&
        !write_game_ratings(reply_json(reply, 200), &context.play, context.game))
        context_refuse(&context);
}
