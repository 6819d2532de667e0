#include "api/views/moves.h"

#include "api/base/json_writer.h"
#include "api/play/next_moves.h"
#include "api/views/game.h"
#include "rules/core/notation.h"

enum { LABEL_SIZE = 256 };

void view_move_list(struct writer *out, const char *key, const struct game *game,
                    const move_t *moves, int count)
{
    open_list(out, key);
    for (int i = 0; i < count; i++) {
        open_object(out, NULL);
        move_describe(game->terms.ruleset, moves[i], true, out);
        close_object(out);
    }
    close_list(out);
}

void view_move_text(struct writer *out, const char *key, const struct ruleset *ruleset, move_t move)
{
    char line[MOVE_TEXT_SIZE];
    struct text text = text_in(line, sizeof line);

    move_to_text(ruleset, move, true, &text);
    write_string(out, key, line);
}

void view_move_labels(struct writer *out, const struct ruleset *ruleset, const void *state,
                      move_t move)
{
    char sentence[LABEL_SIZE];
    struct text label = text_in(sentence, sizeof sentence);

    ruleset->label(state, move, &label);
    write_string(out, "label", sentence);
    view_move_text(out, "text", ruleset, move);
}

static void open_legal_move(struct writer *out, const struct ruleset *ruleset, const void *state,
                            move_t move, unsigned parts)
{
    open_object(out, NULL);
    move_describe(ruleset, move, true, out);
    if (parts & VIEW_LABELS)
        view_move_labels(out, ruleset, state, move);
}

/* Returns how much is left of `room`. A list is written whole or not at all. */
static size_t write_next_moves(struct writer *out, struct next_moves *next, move_t move,
                               unsigned parts, size_t room)
{
    size_t count = next_moves_after(next, move);

    if (count >= room)
        return 0;
    open_list(out, "next_moves");
    for (size_t i = 0; i < count; i++) {
        open_legal_move(out, next->game->terms.ruleset, next->state, next->list.moves[i], parts);
        close_object(out);
    }
    close_list(out);
    return room - count - 1;
}

void view_legal_moves(struct writer *out, const struct game *game, unsigned parts)
{
    size_t count, room = parts & VIEW_NEXT_MOVES ? MAX_NEXT_MOVES : 0;
    const move_t *moves = game_legal_moves(game, &count);
    struct next_moves next = room ? next_moves_open(game) : (struct next_moves){0};

    open_list(out, "moves");
    for (size_t i = 0; i < count; i++) {
        open_legal_move(out, game->terms.ruleset, game->state, moves[i], parts);
        if (room)
            room = write_next_moves(out, &next, moves[i], parts, room);
        close_object(out);
    }
    close_list(out);
}

static void write_advised(struct writer *out, const struct game *game,
                          const struct advised *advised)
{
    open_object(out, "move");
    move_describe(game->terms.ruleset, advised->move, true, out);
    close_object(out);
    view_move_labels(out, game->terms.ruleset, game->state, advised->move);
    write_real(out, "worth", advised->worth);
}

void view_hint(struct writer *out, const struct game *game, const struct advice *advice)
{
    open_object(out, NULL);
    write_integer(out, "version", game->version);
    write_advised(out, game, &advice->moves[0]);
    open_list(out, "alternatives");
    for (int i = 1; i < advice->count; i++) {
        open_object(out, NULL);
        write_advised(out, game, &advice->moves[i]);
        close_object(out);
    }
    close_list(out);
    close_object(out);
}
