/* `make fit` fits these anew, starting from here, and prints the rows. */
#include "rules/carcassonne/weights.h"

const struct forecast_weights carcassonne_weights = {
    {0.907F, 0.222F, 0.304F, 1.251F, 1.074F},
    {0.975F, 0.167F, 0.211F, 1.216F, 0.919F},
    {0.635F, 0.200F, 0.087F, 1.441F, 0.457F},
    {1.526F, 8.381F, 0.153F, 0.054F, 12.401F, 2.098F, 0.293F, 0.670F, 0.404F},
    {0.710F, 10.834F, 0.113F, 0.051F, 9.722F, 1.027F, 0.316F, 0.464F, 0.267F},
    {7.876F, 18.173F, 0.849F, 0.099F, 11.659F, 1.226F, 0.317F, 0.857F, 0.368F},
    {18.162F, 4.092F, 3.004F, 0.052F, 1.272F, 5.177F, 0.714F, 0.487F, 1.368F},
    0.310F,
    2.660F,
};
