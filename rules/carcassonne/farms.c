/* The three ways of scoring fields. */
#include "rules/carcassonne/scoring.h"

static bool touches_town(const struct carcassonne *game, int field)
{
    const struct board *board = &game->table.board;

    for (int tile = game->town_start; tile < game->town_end; tile++)
        if (feature_reaches(board, field, &board_tiles(board)[tile]))
            return true;
    return false;
}

void cities_start(struct bordered_cities *walk, const struct carcassonne *game, int field)
{
    walk->board = &game->table.board;
    walk->field = walk->next = field;
    walk->borders = 0;
    walk->town = touches_town(game, field);
    visited_clear(&walk->seen, game->table.board.segment_count);
}

/* Goes on to the field's next segment that borders a city. */
static inline bool find_border(struct bordered_cities *walk)
{
    for (int segment = walk->next; segment >= 0;) {
        int next = feature_next_segment(walk->board, walk->field, segment);

        if (segment_face(walk->board, segment)->borders) {
            walk->borders = segment_face(walk->board, segment)->borders;
            walk->laid = segment_tile(walk->board, segment);
            walk->next = next;
            return true;
        }
        segment = next;
    }
    return false;
}

bool cities_next(struct bordered_cities *walk, int *city)
{
    if (walk->town) {
        walk->town = false;
        *city = THE_TOWN;
        return true;
    }
    while (walk->borders || find_border(walk)) {
        const struct segment *printed = laid_face(walk->board, walk->laid)->segments;
        int index = 0;

        while (!(printed[index].spots & walk->borders))
            index++;
        walk->borders &= (spot_set)~printed[index].spots;
        *city = feature_of(walk->board, walk->laid->first + index);
        if (visit(&walk->seen, *city))
            return true;
    }
    return false;
}

static bool is_complete(const struct carcassonne *game, int city)
{
    return city == THE_TOWN || feature_is_complete(&game->table.board, city);
}

/* Sets a tally to what a farm earns from any one city, before that city has its say. */
static void price_rate(const struct carcassonne *game, const struct farm *farm, struct tally *tally)
{
    tally_clear(tally);
    tally_add(tally, "city", 1, farm->rate);
    FOR_EACH_HOOK (expansion, game, add_farm_bonus)
        if (!farm->no_bonus)
            expansion->add_farm_bonus(game, farm, tally);
}

static void price_farmed_city(const struct carcassonne *game, const struct farm *farm, int city,
                              struct tally *tally)
{
    price_rate(game, farm, tally);
    FOR_EACH_HOOK (expansion, game, price_farmed_city)
        expansion->price_farmed_city(game, city, tally);
}

void carcassonne_price_farm(const struct carcassonne *game, struct farm farm, struct tally *tally)
{
    struct bordered_cities cities;
    struct tally city_points;

    cities_start(&cities, game, farm.field);
    for (int city; cities_next(&cities, &city);) {
        if (is_complete(game, city)) {
            price_farmed_city(game, &farm, city, &city_points);
            tally_merge(tally, &city_points);
        }
    }
}

seat_set carcassonne_pay_farmers(const struct carcassonne *game, int field,
                                 const struct holders *holders, int rate,
                                 const struct scoreboard *scoreboard)
{
    struct feature_summary summary;
    struct payment payment;
    seat_set paid = NO_SEATS;

    if (scoreboard->events)
        feature_summarize(&game->table.board, field, &summary);
    for (seat_set seats = holders_majority(holders); seats; seats &= seats - 1) {
        int seat = __builtin_ctz(seats);

        payment_start(&payment, "field", scoreboard->events ? &summary : NULL, holders);
        carcassonne_price_farm(game, (struct farm){field, holders->kinds[seat], rate, false},
                               &payment.tally);
        scoreboard_pay(scoreboard, seat_only(seat), &payment);
        paid |= payment.tally.points > 0 ? seat_only(seat) : NO_SEATS;
    }
    return paid;
}

/* A field with a figure between its tiles is scored by that figure's expansion. */
static bool is_left_to_expansion(const struct holders *holders)
{
    unsigned kinds = 0;

    for (int seat = 0; seat < MAX_TILE_SEATS; seat++)
        kinds |= holders->kinds[seat];
    return kinds & carcassonne_declared.cornered_kinds;
}

static void score_by_field(const struct carcassonne *game, const struct scoreboard *scoreboard)
{
    const struct board *board = &game->table.board;
    struct visited met;

    visited_clear(&met, board->segment_count);
    for (int cursor = 0, field; (field = next_manned_feature(&game->table, &met, &cursor)) >= 0;) {
        struct holders holders = {0};

        if (segment_terrain(board, field) != &carcassonne_field)
            continue;
        holders_add_from(&holders, &game->table, field, cursor - 1);
        if (!is_left_to_expansion(&holders))
            carcassonne_pay_farmers(game, field, &holders, game->options[OPTION_FIELD_POINTS],
                                    scoreboard);
    }
}

/* The farmers round one city, gathered field by field. */
struct farmers {
    struct holders holders;
    seat_set majorities; /* who holds the majority in one of the fields */
    /* The farm that pays each seat most, and its rate with bonuses. */
    struct farm best[MAX_TILE_SEATS];
    int best_rates[MAX_TILE_SEATS];
    struct visited fields;
};

static void offer_farm(const struct carcassonne *game, struct farm farm, seat_set seats,
                       struct farmers *farmers)
{
    struct tally rate;

    price_rate(game, &farm, &rate);
    for (; seats; seats &= seats - 1) {
        int seat = __builtin_ctz(seats);

        if (rate.points > farmers->best_rates[seat]) {
            farmers->best[seat] = farm;
            farmers->best_rates[seat] = rate.points;
        }
    }
}

/* With `by_city` all followers round the city count, and so does any field's bonus. Otherwise a
 * field counts only for its own majority. */
static void gather_field(const struct carcassonne *game, int segment, struct farmers *farmers)
{
    const struct table *table = &game->table;
    bool by_city = game->options[OPTION_FARMS] == FARMS_BY_CITY;
    int field = feature_of(&table->board, segment);
    struct holders holders = {0};

    if (segment_terrain(&table->board, field) != &carcassonne_field ||
        !visit(&farmers->fields, field))
        return;
    holders_add_feature(&holders, table, field);
    if (is_left_to_expansion(&holders))
        return;

    seat_set majority = holders_majority(&holders);
    farmers->majorities |= majority;
    if (by_city)
        offer_farm(game, usual_farm(game, field, 0), seat_only(table->seats) - 1, farmers);
    for (int seat = 0; seat < table->seats; seat++) {
        if (!by_city && !seat_in(majority, seat))
            continue;
        farmers->holders.strength[seat] += holders.strength[seat];
        farmers->holders.kinds[seat] |= holders.kinds[seat];
        if (!by_city)
            offer_farm(game, usual_farm(game, field, holders.kinds[seat]), seat_only(seat),
                       farmers);
    }
}

static void gather_farmers(const struct carcassonne *game, int city, struct farmers *farmers)
{
    const struct board *board = &game->table.board;

    farmers->holders = (struct holders){0};
    farmers->majorities = NO_SEATS;
    memset(farmers->best_rates, 0, sizeof farmers->best_rates);
    visited_clear(&farmers->fields, board->segment_count);
    if (city == THE_TOWN) {
        int end = laid_end(board, &board_tiles(board)[game->town_end - 1]);

        for (int segment = board_tiles(board)[game->town_start].first; segment < end; segment++)
            gather_field(game, segment, farmers);
        return;
    }
    FOR_EACH_SEGMENT (part, board, city) {
        const struct laid *laid = segment_tile(board, part);

        for (int segment = laid->first; segment < laid_end(board, laid); segment++)
            if (segment_borders(board, segment, part))
                gather_field(game, segment, farmers);
    }
}

static void score_city(const struct carcassonne *game, int city,
                       const struct scoreboard *scoreboard)
{
    struct farmers farmers;
    struct feature_summary summary;
    struct payment payment;

    gather_farmers(game, city, &farmers);
    seat_set seats = game->options[OPTION_FARMS] == FARMS_BY_CITY
                         ? holders_majority(&farmers.holders)
                         : farmers.majorities;
    bool summarized = seats && scoreboard->events && city != THE_TOWN;
    if (summarized)
        feature_summarize(&game->table.board, city, &summary);
    for (; seats; seats &= seats - 1) {
        int seat = __builtin_ctz(seats);

        payment_start(&payment, "field", summarized ? &summary : NULL, &farmers.holders);
        if (game->options[OPTION_FARMS] == FARMS_BY_CITY)
            farmers.best[seat].kinds = farmers.holders.kinds[seat];
        price_farmed_city(game, &farmers.best[seat], city, &payment.tally);
        scoreboard_pay(scoreboard, seat_only(seat), &payment);
    }
}

static void score_by_city(const struct carcassonne *game, const struct scoreboard *scoreboard)
{
    const struct board *board = &game->table.board;

    if (game->town_end > 0)
        score_city(game, THE_TOWN, scoreboard);
    for (int segment = 0; segment < board->segment_count; segment++)
        if (segment_is_complete_root(board, segment, &carcassonne_city))
            score_city(game, segment, scoreboard);
}

void carcassonne_score_farms(const struct carcassonne *game, const struct scoreboard *scoreboard)
{
    if (game->options[OPTION_FARMS] == FARMS_BY_FIELD)
        score_by_field(game, scoreboard);
    else
        score_by_city(game, scoreboard);
    FOR_EACH_HOOK (expansion, game, score_farms)
        expansion->score_farms(game, scoreboard);
}
