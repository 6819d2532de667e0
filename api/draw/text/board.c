/* board.txt: all that a player needs for a turn, with the legal moves last, next to the prompt. */
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

#include "api/draw/text/parts.h"
#include "rules/core/notation.h"

enum { LABEL_SIZE = 256 };

static void print_heading(struct scene_lists *lists, const struct drawing *drawing,
                          struct buffer *out)
{
    if (drawing->name && *drawing->name) {
        print_plain(out, drawing->name, 0);
        buffer_add_string(out, " · ");
    }
    buffer_format(out, "%s · version %ld · ", drawing->ruleset->title, drawing->version);
    print_plain(out, drawing_summary(&lists->arena, drawing), 0);
    print_line_end(out);
}

static void print_seats(const struct drawing *drawing, struct buffer *out)
{
    int to_act = drawing_seat_to_act(drawing), width = 0;

    for (int seat = 0; seat < drawing->seat_count; seat++)
        width = MAX(width, character_count(drawing->seats[seat].name));
    buffer_add_string(out, drawing->state ? "\nSeats and scores:\n" : "\nSeats:\n");
    for (int seat = 0; seat < drawing->seat_count; seat++) {
        buffer_format(out, "%s%2d  ", seat == to_act ? ">" : " ", seat);
        print_plain(out, drawing->seats[seat].name, width);
        if (drawing->state)
            buffer_format(out, " %6d", drawing->ruleset->score(drawing->state, seat));
        buffer_add_string(out, seat_in(drawing->yours, seat) ? "  (you)  " : "  ");
        print_plain(out, drawing->seats[seat].note ? drawing->seats[seat].note : "", 0);
        print_line_end(out);
    }
}

static void print_news(const struct drawing *drawing, struct buffer *out)
{
    if (drawing->news_count)
        buffer_add_string(out, "\nLast moves:\n");
    for (size_t i = 0; i < drawing->news_count; i++) {
        buffer_add_string(out, "  ");
        print_plain(out, drawing->news[i], 0);
        print_line_end(out);
    }
}

static bool shows_places(const struct scene_lists *lists)
{
    for (size_t i = 0; i < lists->board.count; i++)
        if (lists->board.items[i].kind == PIECE_PLACE)
            return true;
    return false;
}

struct listed_move {
    move_t move;
    char text[MOVE_TEXT_SIZE];
};

static int by_text(const void *a, const void *b)
{
    return strverscmp(((const struct listed_move *)a)->text, ((const struct listed_move *)b)->text);
}

static void print_move(const struct drawing *drawing, const struct listed_move *listed,
                       int label_column, struct buffer *out)
{
    char chars[LABEL_SIZE];
    struct text label = text_in(chars, sizeof chars);

    buffer_format(out, "  %-*s", label_column, listed->text);
    if (label_column) {
        drawing->ruleset->label(drawing->state, listed->move, &label);
        buffer_format(out, "  # %s", chars);
    }
    print_line_end(out);
}

/* Moves that the map shows are listed square by square. Any other is followed by a sentence. */
static void print_moves(struct scene_lists *lists, const struct drawing *drawing,
                        struct buffer *out)
{
    size_t count = drawing->move_count;
    struct listed_move *moves = arena_alloc(&lists->arena, count * sizeof *moves);
    bool on_map = shows_places(lists);
    int width = 0;

    for (size_t i = 0; i < count; i++) {
        struct text text = text_in(moves[i].text, sizeof moves[i].text);

        moves[i].move = drawing->moves[i];
        move_to_text(drawing->ruleset, moves[i].move, true, &text);
        width = MAX(width, (int)text.length);
    }
    if (on_map)
        qsort(moves, count, sizeof *moves, by_text);
    buffer_add_string(out, "\nLegal moves:\n");
    for (size_t i = 0; i < count; i++)
        print_move(drawing, &moves[i], on_map ? 0 : width, out);
}

void draw_board_text(const struct drawing *drawing, struct buffer *out)
{
    struct scene_lists lists;
    struct key key = {0};

    lists_gather(&lists, drawing);
    print_heading(&lists, drawing, out);
    print_map(&lists, &key, out);
    print_figures(&lists, drawing, out);
    print_seats(drawing, out);
    print_news(drawing, out);
    print_rows(&lists, drawing, &key, out);
    key_print(&key, &lists.arena, out);
    if (drawing->move_count)
        print_moves(&lists, drawing, out);
    lists_clear(&lists);
}
