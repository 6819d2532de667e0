/* Signing up, and finding other players. */
#include "api/routes/accounts.h"

#include "api/accounts/names.h"
#include "api/accounts/scopes.h"
#include "api/accounts/secrets.h"
#include "api/accounts/sign_up.h"
#include "api/base/utf8.h"
#include "api/http/feed.h"
#include "api/http/input.h"
#include "api/http/limiter.h"
#include "api/views/account.h"
#include "api/views/rating.h"
#include "db/player_lists.h"

static const struct rate sign_ups = {"sign-ups from one address", 60, 3600};

/* POST /v1/players */
void route_sign_up(struct request *request, struct reply *reply)
{
    struct newcomer newcomer = {0};
    struct grant grant = {.token = {.scope = token_scope_name(SCOPE_ACCOUNT), .label = "sign-up"}};
    const struct input fields[] = {
        {"name", .text = &newcomer.name, .required = true, .trim = true, .min = MIN_NAME_LENGTH,
         .max = MAX_NAME_LENGTH},
        {"display_name", .text = &newcomer.display_name, .trim = true, .min = 1,
         .max = MAX_DISPLAY_NAME_LENGTH},
        {"password", .text = &newcomer.password, .min = MIN_PASSWORD_LENGTH,
         .max = MAX_PASSWORD_LENGTH},
        {"bot", .boolean = &newcomer.bot},
        {"label", .text = &grant.token.label, .max = MAX_LABEL_LENGTH},
        {"invitation", .text = &newcomer.invitation, .trim = true, .max = MAX_PASSWORD_LENGTH},
        {0},
    };
    struct problem problem;
    bool readable = input_body(request, fields, &problem);

    if (readable && newcomer.password && reply_on_worker(reply))
        return;
    if (readable && limit_address(request, &sign_ups, &problem) &&
        sign_up(request_db(request), request->arena, &request->service->settings, &newcomer, &grant,
                &problem))
        view_new_player(reply_json(reply, 201), &grant, newcomer.display_name);
    else
        reply_problem(reply, &problem);
}

static bool read_search(struct request *request, struct player_search *search,
                        struct problem *problem)
{
    bool bot = false;
    enum presence bot_sent;
    const struct input fields[] = {
        {"q", .text = &search->prefix, .max = MAX_DISPLAY_NAME_LENGTH},
        {"bot", .boolean = &bot, .presence = &bot_sent},
        {"staff", .boolean = &search->only_moderators},
        {"after", .text = &search->after, .max = MAX_NAME_LENGTH},
        {0},
    };

    *search = (struct player_search){.prefix = "", .after = ""};
    if (!input_query(request, fields, problem) || !page_limit(request, &search->limit, problem))
        return false;

    /* A phone's keyboard puts a space after a word. */
    size_t length;
    const char *start = utf8_trim(search->prefix, &length);

    search->prefix = arena_format(request->arena, "%.*s", (int)length, start);
    search->bots = bot || bot_sent != INPUT_GIVEN;
    search->people = !bot;
    return true;
}

static bool read_results(struct request *request, struct rows players,
                         struct listed_results *results)
{
    int64_t *ids = arena_array(request->arena, (size_t)players.count, sizeof *ids);
    struct account player;
    size_t count = 0;

    while (players_next(&players, &player))
        ids[count++] = player.id;
    return player_lists_read(request_db(request), ids, count, request->caller.player, results);
}

static void write_player(struct writer *out, const struct account *player,
                         struct listed_results results)
{
    struct rating_row rating;

    open_object(out, NULL);
    view_player_fields(out, player);
    open_object(out, "ratings");
    while (ratings_next(&results.ratings, &rating)) {
        open_object(out, rating.ruleset);
        view_rating_fields(out, &rating);
        close_object(out);
    }
    close_object(out);
    view_record(out, &results.records);
    close_object(out);
}

/* GET /v1/players */
void route_players(struct request *request, struct reply *reply)
{
    struct player_search search;
    struct problem problem;
    struct account player;
    struct listed_results results;
    struct rows rows;

    if (!read_search(request, &search, &problem)) {
        reply_problem(reply, &problem);
        return;
    }

    int64_t page_size = search.limit++; /* one more shows whether another page follows */

    if (!players_search(request_db(request), &search, &rows) ||
        !read_results(request, rows, &results)) {
        reply_database_failure(reply);
        return;
    }

    struct writer *out = reply_json(reply, 200);
    const char *next = search.after;

    open_object(out, NULL);
    open_list(out, "items");
    for (int64_t i = 0; i < page_size && players_next(&rows, &player); i++) {
        write_player(out, &player, player_lists_take(&results, player.id));
        next = player.name;
    }
    close_list(out);
    write_string(out, "next", next);
    write_boolean(out, "more", rows.count > page_size);
    close_object(out);
}
