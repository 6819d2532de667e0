/* What an area pays. There are no majorities: each follower scores alone, and in full. */
#include "rules/discovery/game.h"

enum { LARGEST_SMALL_AREA = 2 }; /* tiles: closed, it still pays as if open */

static int cities_in(const struct board *board, int feature)
{
    int cities = 0;

    FOR_EACH_SEGMENT (segment, board, feature)
        cities += segment_count_mark(segment_face(board, segment), &discovery_city);
    return cities;
}

/* A grassland counts once, however often it touches the mountain. */
static int cities_below(const struct board *board, int mountain)
{
    struct visited met;
    int cities = 0;

    visited_clear(&met, board->segment_count);
    FOR_EACH_SEGMENT (segment, board, mountain) {
        const struct laid *laid = segment_tile(board, segment);
        const struct segment *faces = laid_face(board, laid)->segments;
        spot_set borders = faces[segment - laid->first].borders;

        for (int i = 0; borders; borders &= (spot_set)~faces[i++].spots)
            if (faces[i].spots & borders && faces[i].terrain == &discovery_grassland &&
                visit(&met, feature_of(board, laid->first + i)))
                cities += cities_in(board, feature_of(board, laid->first + i));
    }
    return cities;
}

static void price_area(const struct board *board, const struct feature_summary *area, bool closed,
                       struct tally *tally)
{
    int rate = closed ? 2 : 1;

    if (area->terrain == &discovery_grassland) {
        tally_add(tally, "tile", area->tiles, rate * area->tiles);
    } else if (area->terrain == &discovery_mountain) {
        int cities = summary_count(area, &discovery_city) + cities_below(board, area->feature);

        tally_add(tally, "city", cities, rate * cities);
    } else {
        int cities = summary_count(area, &discovery_harbour);

        tally_add(tally, "city", cities, cities);
        tally_add(tally, "tile", closed ? area->tiles : 0, area->tiles);
    }
}

void discovery_price(const struct table *table, const struct feature_summary *area,
                     struct tally *tally)
{
    price_area(&table->board, area, area->complete && area->tiles > LARGEST_SMALL_AREA, tally);
}

void discovery_open_price(const struct table *table, const struct feature_summary *area,
                          struct tally *tally)
{
    price_area(&table->board, area, false, tally);
}

void discovery_pay(const struct scoreboard *scoreboard, const struct figure *follower,
                   price_function *price)
{
    struct feature_summary area;
    struct payment payment;

    feature_summarize(&scoreboard->table->board, figure_feature(scoreboard->table, follower),
                      &area);
    payment_start(&payment, area.terrain->name, &area, NULL);
    price(scoreboard->table, &area, &payment.tally);
    scoreboard_pay(scoreboard, seat_only(follower->seat), &payment);
}

void discovery_score_end(const struct table *table, const struct scoreboard *scoreboard)
{
    for (int i = 0; i < table->figure_count; i++)
        discovery_pay(scoreboard, &table_figures(table)[i], discovery_open_price);
}
