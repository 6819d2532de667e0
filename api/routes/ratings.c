/* A player's profile, a ruleset's leaders, and what a game did to its players' ratings. */
#include "api/routes/ratings.h"

#include <math.h>

#include "api/accounts/account.h"
#include "api/contests/ratings.h"
#include "api/http/feed.h"
#include "api/http/input.h"
#include "api/play/names.h"
#include "api/play/rated.h"
#include "api/routes/game_context.h"
#include "api/routes/rulesets.h"
#include "api/views/account.h"
#include "db/records.h"

enum { GRAPH_POINTS = 100 };

static void write_tenths(struct writer *out, const char *key, double value)
{
    write_real(out, key, round(value * 10) / 10);
}

static void write_rating_fields(struct writer *out, const struct rating_row *row)
{
    struct glicko rating = rating_at(row, time_now());

    write_tenths(out, "rating", rating.rating);
    write_tenths(out, "deviation", rating.deviation);
    write_integer(out, "games", row->games);
    write_boolean(out, "provisional", rating_is_provisional(rating));
}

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

static bool write_ratings(struct writer *out, struct db *db, const struct totals_wanted *wanted)
{
    struct rating_row rating;
    struct rows rows;

    if (!ratings_of_player(db, wanted->player, &rows))
        return false;
    open_object(out, "ratings");
    while (ratings_next(&rows, &rating)) {
        open_object(out, rating.ruleset);
        write_rating_fields(out, &rating);
        if (!write_graph(out, db, &rating, !wanted->all_games))
            return false;
        close_object(out);
    }
    close_object(out);
    return true;
}

static void write_record_fields(struct writer *out, const struct win_record *record)
{
    write_integer(out, "games", record->wins + record->draws + record->losses);
    write_integer(out, "wins", record->wins);
    write_integer(out, "draws", record->draws);
    write_integer(out, "losses", record->losses);
}

static void write_record(struct writer *out, struct rows *records)
{
    struct win_record record, total = {0};
    const char *ruleset;

    open_object(out, "record");
    open_object(out, "rulesets");
    while (records_next(records, &ruleset, &record)) {
        open_object(out, ruleset);
        write_record_fields(out, &record);
        close_object(out);
        total.wins += record.wins;
        total.draws += record.draws;
        total.losses += record.losses;
    }
    close_object(out);
    write_record_fields(out, &total);
    close_object(out);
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
    write_record_fields(out, record);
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
    struct player_totals totals;

    open_object(out, NULL);
    view_player_fields(out, player);
    if (!write_ratings(out, request_db(request), &wanted) ||
        !records_read(request_db(request), &wanted, &totals))
        return false;
    write_record(out, &totals.records);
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

static void write_leaders(struct writer *out, struct arena *arena, struct rows *rows)
{
    struct rating_row rating;

    open_list(out, "items");
    for (int rank = 1; ratings_next(rows, &rating); rank++) {
        const struct person *person = names_read(arena, ratings_leader_profile(rows)).items;

        open_object(out, NULL);
        write_integer(out, "rank", rank);
        write_string(out, "name", person->name);
        write_string(out, "display_name", person->display_name);
        write_boolean(out, "bot", person->is_bot);
        write_rating_fields(out, &rating);
        close_object(out);
    }
    close_list(out);
}

static void write_bot_ratings(struct writer *out, const struct ruleset *ruleset)
{
    open_list(out, "bots");
    for (int level = 0; level < BOT_LEVELS; level++) {
        int rating = rated_bot_rating(ruleset, bot_levels[level].name);

        if (!rating)
            continue;
        open_object(out, NULL);
        write_string(out, "level", bot_levels[level].name);
        write_integer(out, "rating", rating);
        close_object(out);
    }
    close_list(out);
}

/* GET /v1/rulesets/{name}/leaders. Its order changes with every game, so it has only one page. */
void route_leaders(struct request *request, struct reply *reply)
{
    const struct ruleset *ruleset = named_ruleset(request, reply);
    struct problem problem;
    struct rows rows;
    int64_t limit;

    if (!ruleset)
        return;
    if (!page_limit(request, &limit, &problem)) {
        reply_problem(reply, &problem);
    } else if (!ratings_leaders(request_db(request), ruleset->name, limit, &rows)) {
        reply_database_failure(reply);
    } else {
        struct writer *out = reply_json(reply, 200);

        open_object(out, NULL);
        write_leaders(out, request->arena, &rows);
        write_bot_ratings(out, ruleset);
        write_null(out, "next");
        write_boolean(out, "more", false);
        close_object(out);
    }
}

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
