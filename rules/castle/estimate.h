/* A guess at the final scores, for bots. */
#ifndef RULES_CASTLE_ESTIMATE_H
#define RULES_CASTLE_ESTIMATE_H

void castle_estimate(const void *state, float *scores);

#endif
