/* Trains one of the two networks by which `expert` judges Carcassonne, and writes its parameters to
 * a file. The parts are in training/. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "tests/bench/training/courses.h"
#include "tests/bench/training/learner.h"

enum { REPORTS = 20, WARMING_GAMES = 100 };

#define LEAST_RATE 0.00002F

static union network first_network;

static double final_parameter(const struct course *course, int i)
{
    return (1 - course->kept_change) * first_network.parameters[i] +
           course->kept_change * network.parameters[i];
}

static bool write_network(const struct course *course, const char *path)
{
    FILE *file = fopen(path, "w");

    if (!file)
        return false;
    (void)fputs("/* `make train` writes this file. */\n", file);
    for (int i = 0; i < course->parameters; i++)
        (void)fprintf(file, "%.4fF,%c", final_parameter(course, i), i % 8 == 7 ? '\n' : ' ');
    return fclose(file) == 0;
}

static bool train(const struct course *course, int games, const char *path)
{
    training_dice = dice_seeded(1);
    course->start();
    first_network = network;
    for (int game = 1; game <= games; game++) {
        float left = 1 - (float)game / (course->span * (float)games);

        course->play_and_learn(game, LEAST_RATE + (course->first_rate - LEAST_RATE) * left * left *
                                                      fminf(1, (float)game / WARMING_GAMES));
        if (game % (course->games / REPORTS) && game < games)
            continue;
        if (!write_network(course, path))
            return false;
        (void)fprintf(stderr, "%s: %d of %d games, error %.3f points\n", course->name, game, games,
                      learner_error());
    }
    return true;
}

static const struct course *course_named(const char *name)
{
    if (strcmp(name, base_course.name) == 0)
        return &base_course;
    return strcmp(name, expansions_course.name) == 0 ? &expansions_course : NULL;
}

int main(int argc, char **argv)
{
    const struct course *course = argc > 2 ? course_named(argv[1]) : NULL;
    int games = argc > 3 ? (int)strtol(argv[3], NULL, 10) : 0;

    if (!course || (argc > 3 && games < 1)) {
        (void)fputs("Usage: train base|expansions FILE [GAMES]\n", stderr);
        return EXIT_FAILURE;
    }
    if (train(course, games ? games : course->games, argv[2]))
        return EXIT_SUCCESS;
    perror(argv[2]);
    return EXIT_FAILURE;
}
