#include "rules/carcassonne/learnt/extras.h"

#include <math.h>

#include "rules/carcassonne/estimate.h"
#include "rules/tiles/estimate.h"

/* A figure's traits are its prospects, and then these. */
enum { TRAIT_FOLLOWER = FIGURE_PROSPECTS, TRAIT_HELPER, TRAIT_CORNERED, TRAITS };

/* Every item's extras begin with those about the whole game. */
enum { EXTRA_TURNS = GAME_PROSPECTS, EXTRA_TOWN, COMMON_EXTRAS };

/* A feature's or a join's go on with the summed traits of its figures, and what completing it
 * earns. A seat's go on with its prospects, and its supply of the kinds after the follower. */
enum { OWN_TRAITS = COMMON_EXTRAS, RIVAL_TRAITS = OWN_TRAITS + TRAITS };
enum { OWN_PRIZE = RIVAL_TRAITS + TRAITS, RIVAL_PRIZE };
enum { SUPPLY = COMMON_EXTRAS + SEAT_PROSPECTS, SUPPLY_KINDS = NET_EXTRAS - SUPPLY };

_Static_assert(RIVAL_PRIZE < (int)NET_EXTRAS, "a feature's extras fit in an item");

struct extender {
    const struct survey *survey;
    const struct carcassonne *game;
    struct prospects prospects;
    /* The figures on each feature are a list of their indexes plus one, which 0 ends. */
    uint8_t first_figure[SURVEY_SEGMENTS], next_figure[PROSPECT_FIGURES];
};

static void gather_prospects(struct extender *extender)
{
    const struct table *table = &extender->game->table;
    struct prospects *prospects = &extender->prospects;

    *prospects = (struct prospects){.figure_count = table->figure_count < PROSPECT_FIGURES
                                                        ? table->figure_count
                                                        : PROSPECT_FIGURES};
    FOR_EACH_HOOK (expansion, extender->game, add_prospects)
        expansion->add_prospects(extender->game, prospects);
    memset(extender->first_figure, 0, (size_t)extender->survey->feature_count);
    for (int i = 0; i < prospects->figure_count; i++) {
        int feature = extender->survey->feature_of[table_figures(table)[i].segment];

        extender->next_figure[i] = extender->first_figure[feature];
        extender->first_figure[feature] = (uint8_t)(i + 1);
    }
}

static void extend_seat(const struct extender *extender, struct net_item *item)
{
    const struct table *table = &extender->game->table;

    memcpy(item->extras + COMMON_EXTRAS, extender->prospects.seats[item->seat],
           sizeof extender->prospects.seats[0]);
    for (int kind = 1; kind <= SUPPLY_KINDS; kind++)
        if (table->full_supply[kind] > 0)
            item->extras[SUPPLY + kind - 1] =
                (float)table->supply[item->seat][kind] / (float)table->full_supply[kind];
}

static void add_traits(const struct extender *extender, int feature, struct net_item *item)
{
    const struct table *table = &extender->game->table;

    for (int link = extender->first_figure[feature]; link; link = extender->next_figure[link - 1]) {
        const struct figure *figure = &table_figures(table)[link - 1];
        const struct figure_kind *kind = figure_kind(table, figure->kind);
        float *traits = item->extras + (figure->seat == item->seat ? OWN_TRAITS : RIVAL_TRAITS);

        for (int i = 0; i < FIGURE_PROSPECTS; i++)
            traits[i] += extender->prospects.figures[link - 1][i];
        if (kind->strength > 0)
            traits[TRAIT_FOLLOWER] += 0.5F;
        else
            traits[kind->corner ? TRAIT_CORNERED : TRAIT_HELPER]++;
    }
}

/* The rival that counts is the next seat. */
static void add_prizes(const struct extender *extender, const struct surveyed_feature *feature,
                       struct net_item *item)
{
    const struct carcassonne *game = extender->game;
    const struct board *board = &game->table.board;
    int rival = seat_after(item->seat, game->table.seats);
    struct feature_summary summary;

    if (feature->land > LAND_ROAD || !EXPANSIONS_WITH(game, prize))
        return;
    /* Summing a feature up is slow, and the survey knows all but the kinds of its marks. */
    summary.terrain = segment_terrain(board, feature->root);
    summary.mark_kinds = 0;
    if (feature->other_marks > 0)
        feature_summarize(board, feature->root, &summary);
    summary.tiles = feature->tiles + feature->gaps;
    FOR_EACH_HOOK (expansion, game, prize) {
        item->extras[OWN_PRIZE] += expansion->prize(game, &summary, item->seat) / 8;
        item->extras[RIVAL_PRIZE] += expansion->prize(game, &summary, rival) / 8;
    }
}

void extras_describe(const struct survey *survey, const struct carcassonne *game,
                     struct net_position *position)
{
    struct extender extender;
    float common[NET_EXTRAS] = {[EXTRA_TURNS] = fminf(turns_left(&game->table, ALL_PILES) / 80, 2),
                                [EXTRA_TOWN] = game->town_end > 0 ? 0.5F : 0};

    extender.survey = survey;
    extender.game = game;
    gather_prospects(&extender);
    memcpy(common, extender.prospects.game, sizeof extender.prospects.game);
    position->extended = true;
    for (struct net_item *item = position->items; item < position->items + position->count;
         item++) {
        memcpy(item->extras, common, sizeof common);
        for (int i = 0; i < item->feature_count; i++) {
            add_traits(&extender, item->features[i], item);
            add_prizes(&extender, &survey->features[item->features[i]], item);
        }
    }
    for (int seat = 0; seat < position->seats; seat++) {
        extend_seat(&extender, &position->items[seat]);
        position->scores[seat] += extender.prospects.points[seat];
    }
}
