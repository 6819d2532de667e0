/* The two networks' courses of training. */
#ifndef TESTS_BENCH_TRAINING_COURSES_H
#define TESTS_BENCH_TRAINING_COURSES_H

struct course {
    const char *name;
    int games;      /* unless the command says otherwise */
    int parameters; /* so many of the first make its file */
    float first_rate;
    float span;        /* the rate would reach its least after so many times the games */
    float kept_change; /* the share of each parameter's change that the file gets */
    void (*start)(void);
    void (*play_and_learn)(int game, float rate); /* games count from 1 */
};

extern const struct course base_course, expansions_course;

#endif
