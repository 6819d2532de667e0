/* The private notes that a player keeps on a game. */
#include "api/routes/games.h"

#include "api/http/input.h"
#include "api/routes/game_context.h"
#include "api/routes/idempotent.h"
#include "db/notes.h"

enum { MAX_NOTES_LENGTH = 4000 };

static bool read_notes(struct game_context *context, const char **text)
{
    struct play *play = &context->play;

    return play_queried(play, notes_read(play->db, context->game->id, play->caller.id, text));
}

/* A repeat under the same key must not overwrite newer notes, and is answered with those. */
static bool write_notes(struct game_context *context, const char **text)
{
    struct play *play = &context->play;
    const struct input fields[] = {
        {"text", .text = text, .required = true, .multiline = true, .max = MAX_NOTES_LENGTH}, {0}};
    struct preconditions *preconditions = &context->preconditions;
    int64_t is_repeat;

    if (!input_body(context->request, fields, &play->problem) ||
        !idempotent_begin(context->request, preconditions, &is_repeat, &play->problem))
        return false;
    if (is_repeat)
        return read_notes(context, text);
    return play_queried(play, notes_write(play->db, context->game->id, play->caller.id, *text)) &&
           idempotent_commit(context->request, preconditions, 1, &play->problem);
}

static bool check_involved(struct game_context *context)
{
    return game_involves(context->game, context->play.caller.id) ||
           fail(&context->play.problem, PROBLEM_NOT_YOUR_SEAT,
                "Notes are kept for those who have a part in the game.");
}

static void answer(struct request *request, struct reply *reply,
                   bool (*get_text)(struct game_context *, const char **text))
{
    struct game_context context;
    const char *text = "";

    if (!context_load_game(&context, request, reply, GAME_SUMMARY))
        return;
    if (!check_involved(&context) || !get_text(&context, &text)) {
        context_refuse(&context);
        return;
    }

    struct writer *out = reply_json(reply, 200);

    open_object(out, NULL);
    write_string(out, "text", text);
    close_object(out);
}

/* GET /v1/games/{id}/notes */
void route_notes(struct request *request, struct reply *reply)
{
    answer(request, reply, read_notes);
}

/* PUT /v1/games/{id}/notes */
void route_set_notes(struct request *request, struct reply *reply)
{
    answer(request, reply, write_notes);
}
