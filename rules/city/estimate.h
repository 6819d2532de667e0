/* A guess at the final scores, for bots. */
#ifndef RULES_CITY_ESTIMATE_H
#define RULES_CITY_ESTIMATE_H

void city_estimate(const void *state, float *scores);

#endif
