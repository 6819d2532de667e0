/* The lobby, a player's own games, and their inbox. */
#include "api/routes/games.h"

#include "api/http/feed.h"
#include "api/http/input.h"
#include "api/play/repair.h"
#include "api/routes/list_cursor.h"
#include "api/views/game.h"

/* A lobby's query cannot tell which games have an open seat, so a page may take several. */
enum { MOST_QUERIES_A_PAGE = 8 };

enum list_order { NEWEST_FIRST, LIVE_FIRST, MOST_URGENT_FIRST, LAST_ENDED_FIRST };

struct game_list {
    struct request *request;
    bool own;           /* it lists the caller's games */
    const char *player; /* it lists this player's public games; may be NULL */
    bool joinable;
    enum list_order order;
    struct game_filter filter; /* its limit is one more than a page, to show whether more follow */

    struct list_cursor cursor;
    struct list_place last; /* of the last game that was passed; LIST_START before the first */
    int64_t written;
};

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

static bool refuse_with_order(const char *parameter, struct problem *problem)
{
    return fail_at(problem, PROBLEM_INVALID_FIELD, "order",
                   "order=ended lists all finished games, so it does not go with this %s.",
                   parameter);
}

/* Narrows the statuses to those that the other parameters leave. */
static bool settle_statuses(struct game_list *list, bool by_end, unsigned *statuses,
                            struct problem *problem)
{
    if (list->joinable)
        *statuses &= 1U << GAME_OPEN;
    if (!by_end)
        return true;
    if (!(*statuses & 1U << GAME_FINISHED))
        return refuse_with_order(list->joinable ? "joinable" : "status", problem);
    if (list->order == MOST_URGENT_FIRST || list->filter.unread)
        return refuse_with_order(list->filter.unread ? "unread" : "turn", problem);
    list->order = LAST_ENDED_FIRST;
    return true;
}

/* Reads the parameters that every list has. */
static bool read_filter(struct game_list *list, struct problem *problem)
{
    static const char *const orders[] = {"ended", NULL};
    struct request *request = list->request;
    struct game_filter *filter = &list->filter;
    const char *const *all_rulesets = ruleset_names(request->arena), *after = NULL;
    unsigned statuses = ~0U, wanted_rulesets = ~0U;
    int order = -1;
    const struct input query[] = {
        {"status", .set = &statuses, .choices = game_status_names},
        {"ruleset", .set = &wanted_rulesets, .choices = all_rulesets},
        {"order", .choice = &order, .choices = orders},
        {"after", .text = &after},
        {0},
    };

    if (!input_query(request, query, problem) || !page_limit(request, &filter->limit, problem) ||
        !list_cursor_read(request->arena, after, (size_t)filter->limit, &list->cursor, problem) ||
        !settle_statuses(list, order >= 0, &statuses, problem))
        return false;
    filter->statuses = chosen(request->arena, game_status_names, statuses, &filter->status_count);
    filter->rulesets =
        chosen(request->arena, all_rulesets, wanted_rulesets, &filter->ruleset_count);
    filter->live = statuses & (1U << GAME_OPEN | 1U << GAME_ACTIVE);
    filter->ended = statuses & (1U << GAME_FINISHED | 1U << GAME_CANCELLED);
    filter->limit++;
    return true;
}

static bool query_games(struct game_list *list, struct rows *rows)
{
    struct db *db = request_db(list->request);
    struct game_filter *filter = &list->filter;
    int64_t caller = list->request->caller.player;

    filter->after = list->cursor.place;
    filter->skipped = list->cursor.listed;
    filter->skipped_count = list->cursor.listed_count;
    switch (list->order) {
    case NEWEST_FIRST:
        return game_lists_public(db, list->joinable ? caller : 0, filter, rows);
    case LIVE_FIRST:
        return list->own ? game_lists_own(db, caller, filter, rows)
                         : game_lists_public_of(db, list->player, filter, rows);
    case MOST_URGENT_FIRST:
        return game_lists_inbox(db, caller, filter, rows);
    default:
        if (list->own)
            return game_lists_own_by_end(db, caller, filter, rows);
        return list->player ? game_lists_public_of_by_end(db, list->player, filter, rows)
                            : game_lists_public_by_end(db, filter, rows);
    }
}

/* A game that only a newer release can read is left out. A damaged one is shown as set aside, until
 * a load has rebuilt it. */
static struct game *read_listed(struct arena *arena, const struct listed_game *listed)
{
    struct game *game;
    enum read_result result = format_read_game(arena, &listed->row, false, &game);

    if (result == READ_NEWER)
        return NULL;
    if (result != READ_OK || listed->row.set_aside)
        repair_salvage(game, result);
    return game;
}

static bool can_be_joined(const struct game *game, int64_t player)
{
    return !game->set_aside && game_seats_with(game, SEAT_OPEN) &&
           !(player && game_involves(game, player));
}

static void write_listed(struct game_list *list, const struct listed_game *listed,
                         struct writer *out)
{
    int64_t player = list->request->caller.player;
    struct arena arena = {0};
    const struct game *game = read_listed(&arena, listed);

    if (game && (!list->joinable || can_be_joined(game, player))) {
        open_object(out, NULL);
        view_game_fields(out, game, (struct viewer){.player = player}, VIEW_CLOCKS);
        if (list->own) {
            write_integer(out, "seen", listed->seen);
            write_integer(out, "unread", listed->unread);
        }
        close_object(out);
        list->written++;
    }
    arena_free(&arena);
}

/* A live game may end, and would then come again among the ended ones. A deadline may move either
 * way, so the inbox keeps no place at all: each page has the most urgent games not yet listed. */
static void pass_game(struct game_list *list, const struct listed_game *listed)
{
    struct list_cursor *cursor = &list->cursor;
    bool may_end = list->order == LIVE_FIRST && listed->place.rank == RANK_LIVE;

    list->last = listed->place;
    if (list->order == MOST_URGENT_FIRST || (may_end && list->filter.ended))
        cursor->listed[cursor->listed_count++] = listed->number;
    if (list->order != MOST_URGENT_FIRST)
        cursor->place = listed->place;
    else if (cursor->place.rank < 0)
        cursor->place = (struct list_place){0, 0}; /* the same start, in fewer characters */
}

static const char *next_cursor(struct game_list *list)
{
    struct arena *arena = list->request->arena;

    if (list->last.number == LIST_START.number)
        return request_query(list->request, "after");

    const char *text = list_cursor_write(arena, &list->cursor);

    return text ? text : list_cursor_write(arena, &(struct list_cursor){.place = list->last});
}

static void reply_list(struct game_list *list, struct reply *reply)
{
    int64_t page_size = list->filter.limit - 1;
    int most_queries = list->joinable && !list->player ? MOST_QUERIES_A_PAGE : 1;
    struct writer *out = reply_json(reply, 200);
    bool more = true;

    list->last = LIST_START;
    open_object(out, NULL);
    open_list(out, "items");
    for (int queries = 0; more && list->written < page_size && queries < most_queries; queries++) {
        struct listed_game listed;
        struct rows rows;
        int passed = 0;

        if (!query_games(list, &rows)) {
            reply_database_failure(reply);
            return;
        }
        for (; passed < page_size && list->written < page_size && game_lists_next(&rows, &listed);
             passed++) {
            write_listed(list, &listed, out);
            pass_game(list, &listed);
        }
        more = passed < rows.count;
    }
    close_list(out);
    write_string(out, "next", next_cursor(list));
    write_boolean(out, "more", more);
    close_object(out);
}

/* A long page, and a search through all of a player's games, are left to a worker. */
static void answer(struct game_list *list, struct reply *reply)
{
    struct problem problem;

    if (!read_filter(list, &problem))
        reply_problem(reply, &problem);
    else if ((list->filter.limit <= DEFAULT_PAGE_SIZE + 1 && !list->filter.unread) ||
             !reply_on_worker(reply))
        reply_list(list, reply);
}

/* GET /v1/games */
void route_games(struct request *request, struct reply *reply)
{
    struct game_list list = {.request = request};
    const struct input query[] = {
        {"player", .text = &list.player}, {"joinable", .boolean = &list.joinable}, {0}};
    struct problem problem;

    if (!input_query(request, query, &problem)) {
        reply_problem(reply, &problem);
        return;
    }
    list.order = list.player ? LIVE_FIRST : NEWEST_FIRST;
    answer(&list, reply);
}

/* GET /v1/me/games */
void route_my_games(struct request *request, struct reply *reply)
{
    static const char *const turns[] = {"mine", NULL};
    struct game_list list = {request, .own = true};
    int turn = -1;
    const struct input query[] = {{"turn", .choice = &turn, .choices = turns},
                                  {"unread", .boolean = &list.filter.unread},
                                  {0}};
    struct problem problem;

    if (!input_query(request, query, &problem)) {
        reply_problem(reply, &problem);
        return;
    }
    list.order = turn < 0 ? LIVE_FIRST : MOST_URGENT_FIRST;
    answer(&list, reply);
}
