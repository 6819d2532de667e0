/* A player's profile: ratings, record, pace, and the record against a rival. */
#include "api/routes/ratings.h"

#include <math.h>

#include "api/accounts/account.h"
#include "api/contests/ratings.h"
#include "api/http/input.h"
#include "api/views/account.h"
#include "api/views/rating.h"
#include "db/player_lists.h"
#include "db/records.h"

enum { GRAPH_POINTS = 100 };

static bool write_graph(struct writer *out, struct db *db, const struct rating_row *rating,
                        bool only_public)
{
    struct rating_change change;
    struct rows rows;

    if (!ratings_graph(db, rating->player, rating->ruleset, only_public, GRAPH_POINTS, &rows))
        return false;
    open_list(out, "graph");
    while (ratings_next_change(&rows, &change)) {
        open_object(out, NULL);
        write_moment(out, "time", change.ended);
        write_tenths(out, "rating", change.after);
        close_object(out);
    }
    close_list(out);
    return true;
}

static bool write_ratings(struct writer *out, struct db *db, struct rows *ratings, bool only_public)
{
    struct rating_row rating;

    open_object(out, "ratings");
    while (ratings_next(ratings, &rating)) {
        open_object(out, rating.ruleset);
        view_rating_fields(out, &rating);
        if (!write_graph(out, db, &rating, only_public))
            return false;
        close_object(out);
    }
    close_object(out);
    return true;
}

static void write_pace(struct writer *out, const struct pace *pace)
{
    open_object(out, "pace");
    write_integer(out, "turns", pace->turns);
    if (pace->turns)
        write_tenths(out, "seconds_a_turn", expm1(pace->log_seconds / (double)pace->turns));
    else
        write_null(out, "seconds_a_turn");
    write_integer(out, "timeouts", pace->timeouts);
    close_object(out);
}

static void write_head_to_head(struct writer *out, const char *rival,
                               const struct win_record *record)
{
    if (!rival) {
        write_null(out, "head_to_head");
        return;
    }
    open_object(out, "head_to_head");
    write_string(out, "player", rival);
    view_record_fields(out, record);
    close_object(out);
}

/* The rival is the player whom the query names, or else the caller. Nobody is their own. */
static bool find_players(struct request *request, struct account *player, struct account *rival,
                         struct problem *problem)
{
    const char *against = NULL;
    const struct input query[] = {{"against", .text = &against}, {0}};
    struct db *db = request_db(request);

    *rival = (struct account){.id = request->caller.player, .name = request->caller.name};
    if (!input_query(request, query, problem) ||
        !find_account(db, request_parameter(request, "name"), player, problem) ||
        (against && !find_account(db, against, rival, problem)))
        return false;
    if (rival->id == player->id || !rival->id)
        *rival = (struct account){0};
    return true;
}

/* Games that are not public count only for a caller who played in them. */
static bool write_profile(struct writer *out, struct request *request, const struct account *player,
                          const struct account *rival)
{
    int64_t caller = request->caller.player;
    struct totals_wanted wanted = {player->id, rival->id, .all_games = caller == player->id,
                                   .all_against_rival =
                                       caller == player->id || caller == rival->id};
    struct db *db = request_db(request);
    struct listed_results results;
    struct player_totals totals;

    open_object(out, NULL);
    view_player_fields(out, player);
    if (!player_lists_read(db, &player->id, 1, caller, &results) ||
        !write_ratings(out, db, &results.ratings, !wanted.all_games) ||
        !records_read(db, &wanted, &totals))
        return false;
    view_record(out, &results.records);
    write_pace(out, &totals.pace);
    write_head_to_head(out, rival->name, &totals.against_rival);
    close_object(out);
    return true;
}

/* GET /v1/players/{name} */
void route_player(struct request *request, struct reply *reply)
{
    struct account player, rival;
    struct problem problem;

    if (!find_players(request, &player, &rival, &problem))
        reply_problem(reply, &problem);
    else if (!write_profile(reply_json(reply, 200), request, &player, &rival))
        reply_database_failure(reply);
}
