/* The lobby, a player's own games, and their inbox. */
#include "api/routes/games.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>

#include "api/http/feed.h"
#include "api/http/input.h"
#include "api/play/format.h"
#include "api/views/game.h"
#include "db/game_lists.h"

/* A cursor is a place, as "RANK.NUMBER". */
static bool read_cursor(const char *cursor, struct list_place *place, struct problem *problem)
{
    char *dot, *end = NULL;

    *place = LIST_START;
    if (!cursor)
        return true;
    errno = 0;
    place->rank = strtoll(cursor, &dot, 10);
    if (*dot == '.')
        place->number = strtoll(dot + 1, &end, 10);
    return (end && end > dot + 1 && !*end && !errno) ||
           fail_at(problem, PROBLEM_INVALID_FIELD, "after",
                   "after must be the \"next\" of an earlier page of this list.");
}

static const char **ruleset_names(struct arena *arena)
{
    size_t count = 0;

    while (rulesets[count])
        count++;

    const char **names = arena_array(arena, count + 1, sizeof *names);

    for (size_t i = 0; i < count; i++)
        names[i] = rulesets[i]->name;
    return names;
}

/* The names that have their bit in `set`. */
static const char **chosen(struct arena *arena, const char *const *names, unsigned set,
                           size_t *count)
{
    const char **kept = arena_array(arena, 8 * sizeof set, sizeof *kept);

    for (size_t i = 0; names[i]; i++)
        if (set >> i & 1)
            kept[(*count)++] = names[i];
    return kept;
}

static bool read_filter(struct request *request, struct game_filter *filter,
                        struct problem *problem)
{
    const char *const *all_rulesets = ruleset_names(request->arena), *cursor = NULL;
    unsigned statuses = ~0U, wanted_rulesets = ~0U;
    const struct input query[] = {
        {"status", .set = &statuses, .choices = game_status_names},
        {"ruleset", .set = &wanted_rulesets, .choices = all_rulesets},
        {"after", .text = &cursor},
        {0},
    };

    *filter = (struct game_filter){0};
    if (!input_query(request, query, problem) || !read_cursor(cursor, &filter->after, problem) ||
        !page_limit(request, &filter->limit, problem))
        return false;
    filter->statuses = chosen(request->arena, game_status_names, statuses, &filter->status_count);
    filter->rulesets =
        chosen(request->arena, all_rulesets, wanted_rulesets, &filter->ruleset_count);
    filter->live = statuses & (1U << GAME_OPEN | 1U << GAME_ACTIVE);
    filter->ended = statuses & (1U << GAME_FINISHED | 1U << GAME_CANCELLED);
    filter->limit++; /* the extra game shows that there are more */
    return true;
}

/* A game that only a newer release can read is passed over. */
static void write_listed(struct writer *out, const struct listed_game *listed, int64_t player,
                         bool own)
{
    struct arena arena = {0};
    struct game *game;

    if (format_read_game(&arena, &listed->row, false, &game) == READ_OK) {
        open_object(out, NULL);
        view_game_fields(out, game, (struct viewer){.player = player}, VIEW_CLOCKS);
        if (own)
            write_integer(out, "seen", listed->seen);
        close_object(out);
    }
    arena_free(&arena);
}

static void reply_page(struct request *request, struct reply *reply,
                       const struct game_filter *filter, struct rows *rows, bool own)
{
    struct writer *out = reply_json(reply, 200);
    struct listed_game listed;
    const char *next = request_query(request, "after");

    open_object(out, NULL);
    open_list(out, "items");
    for (int64_t count = 1; count < filter->limit && game_lists_next(rows, &listed); count++) {
        write_listed(out, &listed, request->caller.player, own);
        next = arena_format(request->arena, "%" PRId64 ".%" PRId64, listed.place.rank,
                            listed.place.number);
    }
    close_list(out);
    write_string(out, "next", next);
    write_boolean(out, "more", rows->count == filter->limit);
    close_object(out);
}

/* Reads the filter, and the one parameter that is the list's own. With false the request is
 * answered, or will be run again on a worker. */
static bool begin_list(struct request *request, struct reply *reply, struct input parameter,
                       struct game_filter *filter)
{
    const struct input query[] = {parameter, {0}};
    struct problem problem;

    if (input_query(request, query, &problem) && read_filter(request, filter, &problem))
        return filter->limit <= DEFAULT_PAGE_SIZE + 1 || !reply_on_worker(reply);
    reply_problem(reply, &problem);
    return false;
}

/* GET /v1/games */
void route_games(struct request *request, struct reply *reply)
{
    struct db *db = request_db(request);
    const char *player = NULL;
    struct game_filter filter;
    struct rows rows;

    if (!begin_list(request, reply, (struct input){"player", .text = &player}, &filter))
        return;
    if (player ? game_lists_public_of(db, player, &filter, &rows)
               : game_lists_public(db, &filter, &rows))
        reply_page(request, reply, &filter, &rows, false);
    else
        reply_database_failure(reply);
}

/* GET /v1/me/games */
void route_my_games(struct request *request, struct reply *reply)
{
    static const char *const turns[] = {"mine", NULL};
    struct db *db = request_db(request);
    int turn = -1;
    struct game_filter filter;
    struct rows rows;

    if (!begin_list(request, reply, (struct input){"turn", .choice = &turn, .choices = turns},
                    &filter))
        return;
    if (turn < 0 ? game_lists_own(db, request->caller.player, &filter, &rows)
                 : game_lists_inbox(db, request->caller.player, &filter, &rows))
        reply_page(request, reply, &filter, &rows, true);
    else
        reply_database_failure(reply);
}
