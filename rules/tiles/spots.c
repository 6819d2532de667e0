#include "rules/tiles/spots.h"

move_t move_at_segment(const struct board *board, int type, int segment)
{
    const struct laid *laid = segment_tile(board, segment);
    return move_make(type, laid->x, laid->y, segment_name(board, segment), 0);
}

move_t move_figure_to(const struct board *board, int type, int kind, int segment)
{
    const struct laid *laid = segment_tile(board, segment);
    return move_make(type, kind, laid->x, laid->y, segment_name(board, segment));
}

int move_segment(const struct board *board, move_t move, int x_field)
{
    /* Once the fields are at the front, without the type's last bit, constant shifts read them. */
    move = (move & INT64_MAX) >> x_field * MOVE_FIELD_BITS;

    const struct laid *laid = board_last(board);
    if (laid->x != move_field(move, 0) || laid->y != move_field(move, 1))
        laid = &board_tiles(board)[board_tile_at(board, move_field(move, 0), move_field(move, 1))];
    return laid->first + tile_segment_at(laid_face(board, laid), laid->turns, move_field(move, 2));
}

struct figure move_figure(const struct table *table, move_t move)
{
    return (struct figure){(uint16_t)move_segment(&table->board, move, 1), (uint8_t)table->actor,
                           .kind = (uint8_t)move_field(move, 0)};
}

static int follower_on(const struct table *table, int segment)
{
    for (int i = 0; i < table->figure_count; i++) {
        const struct figure *figure = &table_figures(table)[i];

        if (figure->segment == segment && figure_is_follower(table, figure))
            return i;
    }
    return -1;
}

int move_follower(const struct table *table, move_t move)
{
    const struct figure *figures = table_figures(table);
    int index = 0;

    while (move_at_figure(move_type_of(move), &figures[index]) != move ||
           !figure_is_follower(table, &figures[index]))
        index++;
    return index;
}

struct phrase segment_phrase(const struct board *board, int segment)
{
    const struct laid *laid = segment_tile(board, segment);
    struct phrase phrase;
    struct text text = text_in(phrase.chars, sizeof phrase.chars);

    text_add(&text, "the ");
    text_add_words(&text, segment_terrain(board, segment)->name);
    text_add(&text, " at %d,%d %s", laid->x, laid->y,
             spot_choices[segment_name(board, segment)].name);
    return phrase;
}

struct phrase figure_phrase(const struct table *table, int kind)
{
    struct phrase phrase;
    struct text text = text_in(phrase.chars, sizeof phrase.chars);

    text_add_words(&text, figure_kind(table, kind)->name);
    return phrase;
}

void segment_describe(const struct board *board, int segment, struct writer *out)
{
    const struct laid *laid = segment_tile(board, segment);

    write_integer(out, "x", laid->x);
    write_integer(out, "y", laid->y);
    write_string(out, "spot", spot_choices[segment_name(board, segment)].name);
    write_integer(out, "segment", segment - laid->first);
}

static bool refuse_spot(const struct board *board, const struct laid *laid, int spot,
                        struct refusal *why)
{
    char buffer[REFUSAL_DETAIL_SIZE];
    struct text spots = text_in(buffer, sizeof buffer);

    for (int segment = laid->first; segment < laid_end(board, laid); segment++)
        if (segment_face(board, segment)->spots)
            text_add(&spots, "%s%s (%s)", spots.length ? ", " : " Its segments are at ",
                     spot_choices[segment_name(board, segment)].name,
                     segment_terrain(board, segment)->name);
    return refuse_field(why, "spot", "no_such_spot", "The tile at %d,%d has nothing at %s.%s%s",
                        laid->x, laid->y, spot_choices[spot].name, buffer, spots.length ? "." : "");
}

bool check_segment(const struct board *board, move_t *move, int x_field, int *segment,
                   struct refusal *why)
{
    int x = move_field(*move, x_field);
    int y = move_field(*move, x_field + 1);
    int spot = move_field(*move, x_field + 2);
    int tile = board_tile_at(board, x, y);

    *segment = 0;
    if (tile == NO_TILE)
        return refuse(why, "no_tile", "No tile lies at %d,%d.", x, y);

    const struct laid *laid = &board_tiles(board)[tile];
    int index = tile_segment_at(laid_face(board, laid), laid->turns, spot);
    if (index < 0)
        return refuse_spot(board, laid, spot, why);
    *segment = laid->first + index;
    *move = move_with(*move, x_field + 2, segment_name(board, *segment));
    return true;
}

bool check_follower(const struct table *table, move_t *move, seat_set seats, int *index,
                    struct refusal *why)
{
    int segment;

    *index = 0;
    if (!check_segment(&table->board, move, 0, &segment, why))
        return false;
    *index = follower_on(table, segment);
    if (*index < 0)
        return refuse(why, "no_follower", "No follower stands on %s.",
                      segment_phrase(&table->board, segment).chars);

    int owner = table_figures(table)[*index].seat;
    return seat_in(seats, owner) ||
           refuse(why, "not_your_follower", "The follower on %s is seat %d's. Choose your own.",
                  segment_phrase(&table->board, segment).chars, owner);
}

bool check_supply(const struct table *table, int kind, struct refusal *why)
{
    const char *name = figure_kind(table, kind)->name;

    if (table->full_supply[kind] == 0)
        return refuse_field(why, "figure", "figure_not_in_game",
                            "This game is played without the %s.", name);
    return table->supply[table->actor][kind] > 0 ||
           refuse_field(why, "figure", "supply_empty", "Seat %d has no %s left in its supply.",
                        table->actor, name);
}

bool check_on_new_tile(const struct board *board, int segment, struct refusal *why)
{
    const struct laid *last = board_last(board);
    const struct laid *laid = segment_tile(board, segment);

    return laid == last ||
           refuse(why, "not_the_new_tile",
                  "The figure must go on the tile just laid, at %d,%d, not on the one at %d,%d.",
                  last->x, last->y, laid->x, laid->y);
}

bool refuse_manned(const struct table *table, int segment, struct refusal *why)
{
    int feature = feature_of(&table->board, segment);
    const struct figure *figure = table_figures(table);
    char buffer[REFUSAL_DETAIL_SIZE];
    struct text holder = text_in(buffer, sizeof buffer);
    while (figure_feature(table, figure) != feature)
        figure++;
    figure_to_text(table, figure, &holder);
    return refuse(why, "feature_occupied", "Seat %d's %s already holds %s.", figure->seat, buffer,
                  segment_phrase(&table->board, segment).chars);
}

void play_place_figure(struct table *table, move_t move, struct events *events)
{
    figure_place(table, move_figure(table, move), events);
    table_go_on(table, events);
}

void label_place_figure(const struct table *table, move_t move, struct text *text)
{
    struct figure figure = move_figure(table, move);

    text_add(text, "Put %s ", article(figure_kind(table, figure.kind)->name));
    figure_to_text(table, &figure, text);
    text_add(text, ".");
}

void label_follower(const struct table *table, move_t move, const char *action, struct text *text)
{
    const struct figure *figure = &table_figures(table)[move_follower(table, move)];

    text_add(text, "%s seat %d's ", action, figure->seat);
    figure_to_text(table, figure, text);
    text_add(text, ".");
}
