#include "rules/tiles/figures.h"

#include "rules/tiles/compiler.h"
#include "rules/tiles/spots.h"

#define FIGURE_FIELDS                                                                              \
    {"seat", "Its owner.", .kind = FIELD_INTEGER}, {"figure", "Its kind.", .kind = FIELD_STRING},  \
        X_FIELD, Y_FIELD, SPOT_FIELD, SEGMENT_FIELD

const struct field figure_fields[] = {FIGURE_FIELDS, {0}};

static const struct field return_fields[] = {
    FIGURE_FIELDS,
    {"cause", "Why it goes home, such as scored.", .kind = FIELD_STRING},
    {0},
};

const struct event_type place_figure_event = {"place_figure", "A figure came onto the board.",
                                              figure_fields};
const struct event_type return_figure_event = {"return_figure", "A figure left the board.",
                                               return_fields};

void figure_describe(const struct table *table, const struct figure *figure, struct writer *out)
{
    write_integer(out, "seat", figure->seat);
    write_string(out, "figure", figure_kind(table, figure->kind)->name);
    segment_describe(&table->board, figure->segment, out);
}

void figure_to_text(const struct table *table, const struct figure *figure, struct text *text)
{
    text_add_words(text, figure_kind(table, figure->kind)->name);
    text_add(text, " on %s", segment_phrase(&table->board, figure->segment).chars);
}

static NOINLINE void tell_figure(const struct table *table, const struct figure *figure,
                                 const char *cause, struct events *events)
{
    struct writer *out =
        event_open(events, cause ? &return_figure_event : &place_figure_event, ALL_SEATS);
    char buffer[EVENT_TEXT_SIZE];
    struct text what = text_in(buffer, sizeof buffer);

    figure_describe(table, figure, out);
    figure_to_text(table, figure, &what);
    if (cause) {
        write_string(out, "cause", cause);
        event_close(events, "Seat %d's %s goes home.", figure->seat, buffer);
    } else {
        event_close(events, "Seat %d puts %s %s.", figure->seat, article(buffer), buffer);
    }
}

void figure_place(struct table *table, struct figure figure, struct events *events)
{
    figure.tile = board_nodes(&table->board)[figure.segment].tile;
    figure.place = move_at_segment(&table->board, 0, figure.segment);
    table_figures(table)[table->figure_count++] = figure;
    table->supply[figure.seat][figure.kind]--;
    board_figure_counts(&table->board)[figure_feature(table, &figure)]++;
    if (events)
        tell_figure(table, &figure, NULL, events);
}

void figure_remove(struct table *table, int index, struct events *events)
{
    struct figure *figures = table_figures(table);
    struct figure figure = figures[index];

    table->figure_count--;
    memmove(&figures[index], &figures[index + 1],
            (size_t)(table->figure_count - index) * sizeof *figures);
    table->supply[figure.seat][figure.kind]++;
    board_figure_counts(&table->board)[figure_feature(table, &figure)]--;
    if (table->game->figure_left)
        table->game->figure_left(table, figure, events);
}

void figure_return(struct table *table, int index, const char *cause, struct events *events)
{
    if (events)
        tell_figure(table, &table_figures(table)[index], cause, events);
    figure_remove(table, index, events);
}

void feature_return_figures(struct table *table, int feature, unsigned kinds, struct events *events)
{
    /* One figure may take others with it, so the list can shrink by more than one. */
    for (int i = table->figure_count - 1; i >= 0 && feature_is_manned(&table->board, feature);
         i--) {
        const struct figure *figure = &table_figures(table)[i];

        if (i < table->figure_count && kinds >> figure->kind & 1 &&
            figure_feature(table, figure) == feature)
            figure_return(table, i, "scored", events);
    }
}

void holders_add_figure(struct holders *holders, const struct table *table,
                        const struct figure *figure)
{
    const struct figure_kind *kind = figure_kind(table, figure->kind);

    holders->strength[figure->seat] +=
        kind->strength_on ? kind->strength_on(table, figure->segment) : kind->strength;
    holders->kinds[figure->seat] |= 1U << figure->kind;
}

void holders_add_from(struct holders *holders, const struct table *table, int feature, int first)
{
    int missing = board_figure_counts(&table->board)[feature];

    for (const struct figure *figure = table_figures(table) + first; missing > 0; figure++) {
        if (figure_feature(table, figure) == feature) {
            holders_add_figure(holders, table, figure);
            missing--;
        }
    }
}

seat_set holders_majority(const struct holders *holders)
{
    seat_set seats = NO_SEATS;
    int most = 1;

#pragma GCC unroll 6
    for (int seat = 0; seat < MAX_TILE_SEATS; seat++) {
        if (holders->strength[seat] < most)
            continue;
        seats = (holders->strength[seat] == most ? seats : NO_SEATS) | seat_only(seat);
        most = holders->strength[seat];
    }
    return seats;
}
