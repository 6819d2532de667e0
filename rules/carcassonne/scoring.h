/* What features are worth, and paying for them. */
#ifndef RULES_CARCASSONNE_SCORING_H
#define RULES_CARCASSONNE_SCORING_H

#include "rules/carcassonne/declarations.h"

/* Takes the place of a city's root segment, to mean the town. */
enum { THE_TOWN = -1 };

/* A city's tiles and pennants, which are worth the same. */
static inline int city_size(const struct feature_summary *city)
{
    return city->tiles + summary_count(city, &carcassonne_pennant);
}

/* Adds what a road, city or cloister is worth as it is. */
void carcassonne_price(const struct carcassonne *, const struct feature_summary *, struct tally *);

/* Pays for a complete feature, and sends its figures home. */
void carcassonne_score_completed(struct carcassonne *, int feature, struct events *);

/* The final scoring. It moves no figure, so the last board shows who earned what. */
void carcassonne_score_end(const struct table *, const struct scoreboard *);

void carcassonne_describe_features(const void *state, struct writer *);

/* Tells the expansions that a feature has been scored, and sends its figures home. */
void carcassonne_clear_scored(struct carcassonne *, const struct feature_summary *,
                              struct events *);

/* The features that this turn's scoring will pay. */
struct feature_set carcassonne_due_features(const struct carcassonne *);

static inline bool carcassonne_has_due_features(const struct carcassonne *game)
{
    return game->table.board.completed_count > 0 ||
           (EXPANSIONS_WITH(game, add_due_features) && carcassonne_due_features(game).count > 0);
}

static inline struct farm usual_farm(const struct carcassonne *game, int field, unsigned kinds)
{
    return (struct farm){field, kinds, game->options[OPTION_FIELD_POINTS], false};
}

/* Adds what a farm earns from all the complete cities that its field borders. */
void carcassonne_price_farm(const struct carcassonne *, struct farm, struct tally *);

/* Pays the majority among a field's holders at this rate. Returns the seats that got points. */
seat_set carcassonne_pay_farmers(const struct carcassonne *, int field, const struct holders *,
                                 int rate, const struct scoreboard *);

/* The final scoring of all fields. */
void carcassonne_score_farms(const struct carcassonne *, const struct scoreboard *);

/* Goes through the cities that a field borders, each once, finished or not: call cities_start(),
 * then cities_next() until it fails. */
struct bordered_cities {
    const struct board *board;
    int field, next;         /* its root, and the segment to look at next or -1 */
    const struct laid *laid; /* the tile being looked at, and the cities left to give there */
    spot_set borders;
    bool town; /* is yet to be given */
    struct visited seen;
};

void cities_start(struct bordered_cities *, const struct carcassonne *, int field);
bool cities_next(struct bordered_cities *, int *city);

void carcassonne_estimate(const void *state, float *scores);

#endif
