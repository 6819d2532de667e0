#include "api/draw/words.h"

#include <string.h>

int drawing_seat_to_act(const struct drawing *drawing)
{
    int seat =
        drawing->state && drawing->active ? drawing->ruleset->to_act(drawing->state) : NOBODY;

    return seat < 0 ? NOBODY : seat;
}

const char *drawing_seat_name(struct arena *arena, const struct drawing *drawing, int seat)
{
    const char *name = drawing->seats[seat].name;

    for (int other = 0; other < drawing->seat_count; other++)
        if (other != seat && strcmp(drawing->seats[other].name, name) == 0)
            return arena_format(arena, "%d %s", seat, name);
    return name;
}

const char *drawing_summary(struct arena *arena, const struct drawing *drawing)
{
    int seat = drawing_seat_to_act(drawing);

    if (seat == NOBODY)
        return arena_format(arena, "The game is %s", drawing->status);
    return arena_format(arena, "%s to move: %s", drawing_seat_name(arena, drawing, seat),
                        in_words(arena, drawing->ruleset->phase(drawing->state)));
}

const char *in_words(struct arena *arena, const char *name)
{
    char *words = arena_string(arena, name ? name : "");

    for (char *gap = words; (gap = strchr(gap, '_'));)
        *gap = ' ';
    return words;
}

const char *piece_words(struct arena *arena, const struct piece *piece)
{
    if (piece->kind != PIECE_COUNTER)
        return piece->text ? piece->text : "";
    if (piece->total)
        return arena_format(arena, "%s %d of %d", in_words(arena, piece->name), piece->value,
                            piece->total);
    return arena_format(arena, "%s %d", in_words(arena, piece->name), piece->value);
}

const char *die_label(struct arena *arena, const struct piece *die)
{
    const char *colour = die->name ? die->name : "";

    return die->text ? arena_format(arena, "%s %s", die->text, colour) : colour;
}

unsigned die_pips(int face)
{
    static const unsigned pips[] = {0, 0020, 0104, 0124, 0505, 0525, 0555};

    return face >= 1 && face <= 6 ? pips[face] : 0;
}

const char *suit_sign(const char *suit)
{
    static const char *const signs[][2] = {
        {"spades", "♠"}, {"hearts", "♥"}, {"diamonds", "♦"},
        {"clubs", "♣"},  {"major", "▲"},  {"minor", "▽"},
    };

    for (size_t i = 0; i < sizeof signs / sizeof *signs; i++)
        if (same_name(suit, signs[i][0]))
            return signs[i][1];
    return "";
}
