/* A ruleset's best players, and the fixed ratings of its bots. */
#include "api/routes/ratings.h"

#include "api/contests/ratings.h"
#include "api/http/feed.h"
#include "api/play/names.h"
#include "api/play/rated.h"
#include "api/routes/rulesets.h"
#include "api/views/rating.h"
#include "rules/bots/bot.h"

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
        view_rating_fields(out, &rating);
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
