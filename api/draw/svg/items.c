/* The things that lie beside the board: tiles, dice, cards and counters. */
#include <string.h>

#include "api/draw/characters.h"
#include "api/draw/svg/parts.h"

enum { DIE = 72, CARD_WIDTH = 62, CARD_HEIGHT = 88, CAPTION = 22, COUNTER_HEIGHT = 38, PIE = 130 };

static const struct text_style caption = {.size = 13, .colour = DIM, .align = ALIGN_MIDDLE};

static void paint_caption(struct picture *picture, struct point corner, struct point size,
                          const char *words)
{
    struct text_style style = caption;

    style.room = size.x + GAP;
    canvas_text(&picture->canvas, (struct point){corner.x + size.x / 2, corner.y + size.y + 18},
                style, words);
}

static void paint_tiles(struct picture *picture, const struct piece *piece, struct point corner)
{
    unsigned shown = piece->kind == PIECE_DRAWN ? (unsigned)piece->value : 1;

    for (int turns = 0; turns < SIDES; turns++) {
        if (!(shown >> turns & 1))
            continue;
        canvas_tile(&picture->canvas, piece->tile, turns, corner);
        paint_caption(picture, corner, (struct point){TILE_SIZE, TILE_SIZE},
                      piece->kind == PIECE_DRAWN ? arena_format(&picture->lists.arena, "%s · %d°",
                                                                piece->tile->id, 90 * turns)
                                                 : piece->tile->id);
        corner.x += TILE_SIZE + GAP;
    }
}

static void paint_die(struct picture *picture, const struct piece *die, struct point corner)
{
    struct canvas *canvas = &picture->canvas;
    const struct sprite *body = sprite_of("die", die->name), *pip = sprite_of("pip", die->name);
    struct point centre = along(corner, (struct point){DIE, DIE}, 0.5);

    if (die->marked)
        canvas_sprite(canvas, "kept-die", centre, 1);
    canvas_sprite(canvas, body ? body->name : "die-white", centre, 1);
    for (int i = 0; i < 9; i++) {
        int column = i % 3 - 1, row = i / 3 - 1;

        if (die_pips(die->value) >> i & 1)
            canvas_sprite(canvas,
                          pip    ? pip->name
                          : body ? "pip"
                                 : "pip-white",
                          along(centre, (struct point){column, row}, 16), 1);
    }
    paint_caption(picture, corner, (struct point){DIE, DIE}, die_label(&picture->lists.arena, die));
}

/* Paints a text with one word on each line. */
static void paint_wrapped(struct picture *picture, struct point centre, struct text_style style,
                          const char *name)
{
    char *words = arena_string(&picture->lists.arena, name), *rest;
    struct point at = {centre.x, centre.y + 4};

    for (const char *c = words; *c; c++)
        at.y -= *c == ' ' ? style.size * 0.65 : 0;
    for (char *word = strtok_r(words, " ", &rest); word; word = strtok_r(NULL, " ", &rest)) {
        canvas_text(&picture->canvas, at, style, word);
        at.y += style.size * 1.3;
    }
}

static void paint_card(struct picture *picture, const struct row *row, const struct piece *card,
                       struct point corner)
{
    struct canvas *canvas = &picture->canvas;
    struct point size = {CARD_WIDTH, CARD_HEIGHT}, centre = along(corner, size, 0.5);
    const struct sprite *suit = sprite_of("suit", card->name);
    struct text_style rank = {.size = 22, .colour = suit_colour(card->name), .bold = true};

    canvas_sprite(canvas, card->text ? "card-face" : "card-back", centre, 1);
    if (card->text && character_count(card->text) > 3) {
        rank = (struct text_style){10, rank.colour, ALIGN_MIDDLE, true, CARD_WIDTH};
        paint_wrapped(picture, centre, rank, in_words(&picture->lists.arena, card->text));
    } else if (card->text) {
        canvas_text(canvas, along(corner, (struct point){7, 24}, 1), rank, card->text);
    }
    if (suit) {
        svg_open_use(&canvas->body, canvas_need(canvas, suit),
                     along(centre, (struct point){4, 14}, 1), 1, 0);
        buffer_format(&canvas->body, " fill='%s'/>", rank.colour);
    }
    paint_caption(picture, corner, size, card_label(&picture->lists, picture->drawing, row, card));
}

/* A counter with a total, and a dish of its name, is shown as what is left in that dish. */
static const struct sprite *dish_of(const struct piece *counter)
{
    return counter->total > 0 ? sprite_of("dish", counter->name) : NULL;
}

static void paint_dish(struct picture *picture, const struct piece *counter, struct point corner)
{
    struct canvas *canvas = &picture->canvas;
    struct point centre = along(corner, (struct point){PIE, PIE}, 0.5);
    double radius = dish_of(counter)->radius / 2, round = 2 * M_PI * radius;

    canvas_sprite(canvas, "plate", centre, 1);
    canvas_sprite(canvas, dish_of(counter)->name, centre, 1);
    buffer_format(&canvas->body,
                  "<circle transform='translate(%g %g)rotate(-90)' r='%g' fill='none' "
                  "stroke='#dfe3e6' stroke-width='%g' stroke-dasharray='%.1f %.1f'/>\n",
                  centre.x, centre.y, radius, 2 * radius,
                  round * (counter->total - counter->value) / counter->total, round);
    paint_caption(picture, corner, (struct point){PIE, PIE},
                  piece_words(&picture->lists.arena, counter));
}

static const struct sprite *icon_of(const struct piece *piece)
{
    const struct sprite *figure = sprite_of("piece", piece->name);

    return figure ? figure : sprite_of("mark", piece->name);
}

/* An icon stands in for a counter's name. */
static const char *counter_words(struct picture *picture, const struct piece *piece)
{
    struct arena *arena = &picture->lists.arena;

    return icon_of(piece) && !piece->total ? arena_format(arena, "%d", piece->value)
                                           : piece_words(arena, piece);
}

static void paint_counter(struct picture *picture, const struct row *row, const struct piece *piece,
                          struct point corner)
{
    struct canvas *canvas = &picture->canvas;
    const struct sprite *icon = icon_of(piece);
    struct point at = along(corner, (struct point){20, COUNTER_HEIGHT / 2.0}, 1);

    canvas_box(canvas, corner, measure_item(picture, row, piece), "rx='8' " BACKDROP);
    if (sprite_of("piece", piece->name))
        canvas_piece(canvas, piece->name, counter_owner(row, piece), at,
                     fmin(0.9, 14 / icon->radius));
    else if (icon)
        canvas_sprite(canvas, icon->name, at, 12 / icon->radius);
    canvas_text(canvas, along(corner, (struct point){icon ? 40 : 12, 25}, 1),
                (struct text_style){.size = 16, .colour = LIGHT}, counter_words(picture, piece));
}

struct point measure_item(struct picture *picture, const struct row *row, const struct piece *piece)
{
    switch (piece->kind) {
    case PIECE_DRAWN:
        return (struct point){__builtin_popcount(piece->value) * (TILE_SIZE + GAP) - GAP,
                              TILE_SIZE + CAPTION};
    case PIECE_SPARE:
        return (struct point){TILE_SIZE, TILE_SIZE + CAPTION};
    case PIECE_DIE:
        return (struct point){DIE, DIE + CAPTION};
    case PIECE_CARD:
        return (struct point){
            CARD_WIDTH - 4,
            CARD_HEIGHT +
                (*card_label(&picture->lists, picture->drawing, row, piece) ? CAPTION : 0)};
    default:
        if (dish_of(piece))
            return (struct point){PIE, PIE + CAPTION};
        return (struct point){text_width(counter_words(picture, piece), 14) +
                                  (icon_of(piece) ? 52 : 24),
                              COUNTER_HEIGHT};
    }
}

void paint_item(struct picture *picture, const struct row *row, const struct piece *piece,
                struct point corner)
{
    if (piece->kind == PIECE_DRAWN || piece->kind == PIECE_SPARE)
        paint_tiles(picture, piece, corner);
    else if (piece->kind == PIECE_DIE)
        paint_die(picture, piece, corner);
    else if (piece->kind == PIECE_CARD)
        paint_card(picture, row, piece, corner);
    else if (dish_of(piece))
        paint_dish(picture, piece, corner);
    else
        paint_counter(picture, row, piece, corner);
}
