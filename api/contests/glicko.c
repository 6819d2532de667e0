/* The names are Glickman's: mu and phi are the rating and the deviation on his inner scale, sigma
 * is the volatility, v the variance that the results leave, and delta the change that they suggest.
 */
#include "api/contests/glicko.h"

#include <math.h>

static const double scale = 173.7178, tau = 0.5, tolerance = 0.000001;

enum { MAX_ITERATIONS = 100 };

struct estimate {
    double phi, v, delta;
    double log_variance; /* ln(sigma²) before this period */
};

/* The new volatility is where this function of x = ln(sigma²) is zero. */
static double volatility_error(const struct estimate *estimate, double x)
{
    double variance = estimate->phi * estimate->phi + estimate->v + exp(x);

    return exp(x) * (estimate->delta * estimate->delta - variance) / (2 * variance * variance) -
           (x - estimate->log_variance) / (tau * tau);
}

/* Gives a value on the other side of that zero from the old volatility. */
static double far_bound(const struct estimate *estimate)
{
    double excess = estimate->delta * estimate->delta - estimate->phi * estimate->phi - estimate->v;
    double x = estimate->log_variance - tau;

    if (excess > 0)
        return log(excess);
    for (int i = 0; i < MAX_ITERATIONS && volatility_error(estimate, x) < 0; i++)
        x -= tau;
    return x;
}

/* This is the Illinois variant of false position. */
static double new_volatility(const struct estimate *estimate)
{
    double a = estimate->log_variance, error_a = volatility_error(estimate, a);
    double b = far_bound(estimate), error_b = volatility_error(estimate, b);

    for (int i = 0; i < MAX_ITERATIONS && fabs(b - a) > tolerance; i++) {
        double c = a + (a - b) * error_a / (error_b - error_a);
        double error_c = volatility_error(estimate, c);

        if (error_c * error_b <= 0) {
            a = b;
            error_a = error_b;
        } else {
            error_a /= 2;
        }
        b = c;
        error_b = error_c;
    }
    return exp(a / 2);
}

struct glicko glicko_update(struct glicko player, const struct glicko_result *results, size_t count)
{
    double phi = player.deviation / scale, information = 0, surprise = 0;

    for (const struct glicko_result *result = results; result < results + count; result++) {
        double opponent_phi = result->opponent.deviation / scale;
        double g = 1 / sqrt(1 + 3 * opponent_phi * opponent_phi / (M_PI * M_PI));
        double expected = 1 / (1 + exp(-g * (player.rating - result->opponent.rating) / scale));

        information += result->weight * g * g * expected * (1 - expected);
        surprise += result->weight * g * (result->score - expected);
    }

    struct estimate estimate = {phi, 1 / information, surprise / information,
                                2 * log(player.volatility)};
    double sigma = new_volatility(&estimate);
    double new_variance = 1 / (1 / (phi * phi + sigma * sigma) + information);

    return (struct glicko){player.rating + scale * new_variance * surprise,
                           fmin(scale * sqrt(new_variance), GLICKO_NEWCOMER.deviation), sigma};
}

static double growth_a_period(struct glicko player)
{
    return scale * scale * player.volatility * player.volatility;
}

struct glicko glicko_idle(struct glicko player, double periods)
{
    double grown = sqrt(player.deviation * player.deviation + growth_a_period(player) * periods);

    player.deviation = fmin(grown, GLICKO_NEWCOMER.deviation);
    return player;
}

double glicko_periods_until(struct glicko player, double deviation)
{
    return (deviation * deviation - player.deviation * player.deviation) / growth_a_period(player);
}
