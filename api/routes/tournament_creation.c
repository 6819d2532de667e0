/* Reading and making a new tournament. */
#include "api/routes/tournaments.h"

#include "api/contests/tournament_entry.h"
#include "api/decoding/tournament.h"
#include "api/http/limiter.h"
#include "api/routes/idempotent.h"

enum { MAX_GAME_BYTES = 16384, CHAMPIONSHIP_PLAYOFF = 4 };

static const struct rate creations = {"new tournaments by one player", 100, 86400};
static const char *const presets[] = {"championship", NULL};

/* The World Championship's: the base game, 15 minutes each, and a loss when they are up. */
static const char championship_game[] =
    "{\"ruleset\":\"carcassonne\",\"clock\":"
    "{\"per_turn\":0,\"bank\":900,\"on_timeout\":\"forfeit\",\"vacation\":false},\"rated\":%s}";

/* What the body says beside the row's own fields. -1 stands for a choice that is left out. */
struct request_fields {
    int preset, format, visibility;
    enum presence playoff;
    json_t *game;
};

static bool wrong(struct problem *problem, const char *pointer, const char *detail)
{
    return fail_at(problem, PROBLEM_INVALID_FIELD, pointer, "%s", detail);
}

static bool apply_championship(struct arena *arena, struct request_fields *sent,
                               struct tournament_row *row, struct problem *problem)
{
    static const char *const only_ruleset[] = {"carcassonne", NULL};
    bool rated = false;
    int ruleset = 0;
    const struct input fields[] = {{"ruleset", .choice = &ruleset, .choices = only_ruleset},
                                   {"rated", .boolean = &rated},
                                   {0}};

    if (sent->format >= 0 && sent->format != FORMAT_SWISS)
        return wrong(problem, "/format", "A championship is a Swiss. Leave format out.");
    if (sent->playoff != INPUT_GIVEN)
        row->playoff = CHAMPIONSHIP_PLAYOFF;
    if (row->playoff != 4 && row->playoff != 8)
        return wrong(problem, "/playoff", "In a championship, the best 4 or 8 play off.");
    if (sent->game && !input_object(sent->game, "/game", fields, problem))
        return false;
    sent->format = FORMAT_SWISS;
    row->preset = presets[sent->preset];
    row->game = arena_format(arena, championship_game, rated ? "true" : "false");
    return true;
}

static bool keep_game(struct arena *arena, const struct request_fields *sent,
                      struct tournament_row *row, struct problem *problem)
{
    struct terms terms;

    if (sent->format < 0 || !sent->game)
        return fail_at(problem, PROBLEM_MISSING_FIELD, sent->game ? "/format" : "/game",
                       "A tournament needs a format and a game, or else a preset.");
    if (!decode_tournament_game(sent->game, UNLISTED, arena, &terms, problem))
        return false;

    char *text = arena_alloc(arena, MAX_GAME_BYTES + 1);
    size_t length = json_dumpb(sent->game, text, MAX_GAME_BYTES, JSON_COMPACT);

    row->game = text;
    return (length > 0 && length <= MAX_GAME_BYTES) ||
           fail_at(problem, PROBLEM_INVALID_FIELD, "/game", "game may take %d bytes as JSON.",
                   MAX_GAME_BYTES);
}

static bool check_rules(const struct tournament_row *row, int format, struct problem *problem)
{
    if (row->rounds && format != FORMAT_SWISS)
        return wrong(problem, "/rounds",
                     "Only a Swiss takes rounds. The others have as many as their players need.");
    if (row->best_of % 2 == 0)
        return wrong(problem, "/best_of", "best_of must be 1, 3 or 5.");
    if (row->playoff == 1 || (row->playoff & (row->playoff - 1)))
        return wrong(problem, "/playoff", "playoff must be 2, 4, 8 or 16 players, or 0 for none.");
    if (row->playoff && format == FORMAT_KNOCKOUT)
        return wrong(problem, "/playoff", "A knockout is a play-off already. Leave playoff out.");
    if (row->all_at_once && format != FORMAT_ROUND_ROBIN)
        return wrong(problem, "/all_at_once", "Only a round robin can run all at once.");
    if (row->starts_at && (row->starts_at < time_now() || row->starts_at > time_now() + 365 * DAY))
        return wrong(problem, "/starts_at", "starts_at must lie within the next year.");
    return true;
}

static bool read_tournament(struct request *request, struct tournament_row *row,
                            struct problem *problem)
{
    struct request_fields sent = {.preset = -1, .format = -1, .visibility = UNLISTED};
    const struct input fields[] = {
        {"name", .text = &row->name, .required = true, .trim = true, .min = 1,
         .max = MAX_TOURNAMENT_NAME_LENGTH},
        {"preset", .choice = &sent.preset, .choices = presets},
        {"format", .choice = &sent.format, .choices = tournament_format_names},
        {"game", .object = &sent.game},
        {"rounds", .integer = &row->rounds, .min = 1, .max = MAX_SWISS_ROUNDS},
        {"best_of", .integer = &row->best_of, .min = 1, .max = 5},
        {"playoff", .integer = &row->playoff, .max = MAX_PLAYOFF, .presence = &sent.playoff},
        {"all_at_once", .boolean = &row->all_at_once},
        {"duplicate", .boolean = &row->duplicate},
        {"club", .text = &row->club, .trim = true},
        {"visibility", .choice = &sent.visibility, .choices = visibility_names},
        {"starts_at", .timestamp = &row->starts_at},
        {0},
    };

    *row = (struct tournament_row){.best_of = 1};
    if (!input_body(request, fields, problem) ||
        !(sent.preset >= 0 ? apply_championship(request->arena, &sent, row, problem)
                           : keep_game(request->arena, &sent, row, problem)))
        return false;
    row->format = tournament_format_names[sent.format];
    row->visibility = visibility_names[sent.visibility];
    return check_rules(row, sent.format, problem);
}

static bool create(struct game_context *context, struct tournament_row *row)
{
    struct problem *problem = &context->play.problem;

    return read_tournament(context->request, row, problem) &&
           limit_player(context->request, &creations, problem) &&
           tournament_create(&context->play, row) &&
           idempotent_commit(context->request, &context->preconditions, row->number, problem);
}

/* Finds what an earlier request with the same Idempotency-Key made. */
static bool recall(struct play *play, int64_t number, struct tournament_row *row)
{
    struct tournament_filter filter = {play->caller.id,
                                       .own = true,
                                       .statuses = game_status_names,
                                       .status_count = GAME_STATUSES,
                                       .before = number + 1,
                                       .limit = 1};
    struct rows rows;

    if (!play_queried(play, tournaments_list(play->db, &filter, &rows) && db_commit(play->db)))
        return false;
    return tournaments_next(&rows, row);
}

/* POST /v1/tournaments */
void route_create_tournament(struct request *request, struct reply *reply)
{
    struct game_context context;
    struct tournament_row row;
    int64_t number = 0;

    context_open(&context, request, reply);
    if (idempotent_begin(request, &context.preconditions, &number, &context.play.problem) &&
        (number ? recall(&context.play, number, &row) : create(&context, &row)))
        reply_tournament(&context, 201, row.id);
    else
        context_refuse(&context);
}
