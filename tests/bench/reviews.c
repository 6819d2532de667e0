/*
 * Whether reviews are honest, on games between bots.
 *
 *     reviews chances GAMES [RULESET [OPTIONS]]    the chances of winning against the results
 *     reviews luck GAMES [RULESET [OPTIONS]]       the mean luck of a draw
 *     reviews ladder GAMES [RULESET [OPTIONS]]     each level's mean loss, and a review's cost
 *     reviews LEVEL GAMES [RULESET [OPTIONS]]      the same for the levels whose names start so
 *     reviews lowest GAMES [RULESET [OPTIONS]]     the two lowest levels' losses at one table
 */
#include <math.h>
#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "api/base/cores.h"
#include "api/decoding/options.h"
#include "api/play/referee.h"
#include "api/reviews/review.h"

enum { SEATS = 2, TENTHS = 10, GAMES_A_SWING = 250, THINK_POSITIONS = 300000, FIRST_SEED = 1000 };

static const enum bot_level both_greedy[SEATS] = {BOT_GREEDY, BOT_GREEDY};

struct mean {
    double count, sum, squares;
};

static void mean_add(struct mean *mean, double value)
{
    mean->count++;
    mean->sum += value;
    mean->squares += value * value;
}

static double mean_of(const struct mean *mean)
{
    return mean->sum / mean->count;
}

static double error_of(const struct mean *mean)
{
    return sqrt((mean->squares / mean->count - pow(mean_of(mean), 2)) / mean->count);
}

static void *copy_of(const struct game *game, const void *state)
{
    size_t size = game->terms.ruleset->size(&game->terms.setup);

    return memcpy(arena_alloc(game->arena, size), state, size);
}

/* Plays a game between two bots, with a level for each seat. */
static struct game *play_game(struct arena *arena, struct terms terms,
                              const enum bot_level levels[SEATS], int seed,
                              struct transcript *transcript)
{
    const struct seat bot = {SEAT_PLAYING, .is_bot = true}, seats[SEATS] = {bot, bot};
    struct thinking thinking = {.seed = (uint64_t)seed << 20, .positions = THINK_POSITIONS};
    struct advice advice;

    memcpy(terms.secret, &seed, sizeof seed);

    struct game *game = game_new(arena, "", &terms, seats, (struct db_slice){0});

    *transcript = (struct transcript){&game->terms, .before_start = copy_of(game, game->state)};
    referee_record(game, (struct entry){ENTRY_CREATE, .seat = NOBODY});
    referee_start_if_full(game);
    transcript->start = copy_of(game, game->state);
    transcript->luck_used = game->luck_used;
    for (; game->status == GAME_ACTIVE; thinking.seed++) {
        thinking.level = levels[game->turn.seat];
        if (!bot_think(terms.ruleset, &terms.setup, game->state, &thinking, &advice))
            abort();
        referee_record(game, (struct entry){ENTRY_MOVE, game->turn.seat,
                                            .move = advice.moves[0].move, .by_bot = true});
    }
    transcript->moves = transcript_moves(&game->new_entries, arena);
    return game;
}

static struct review review_of(const struct game *game, const struct transcript *transcript,
                               struct review_effort effort, double swing)
{
    struct review review = {.swing = swing};

    if (!review_continue(&review, transcript, &effort, game->arena))
        abort();
    return review;
}

/* Only the chances are worked out, and one measure of the swing serves many games. */
static void measure_chances(const struct terms *terms, int games)
{
    struct mean said[TENTHS] = {0}, won[TENTHS] = {0};
    double swing = 0;

    for (int i = 0; i < games; i++) {
        struct arena arena = {0};
        struct transcript transcript;
        const struct game *game =
            play_game(&arena, *terms, both_greedy, FIRST_SEED + i, &transcript);
        const struct review_effort effort = {(uint64_t)i, REVIEW_TIME,
                                             .skipped = REVIEW_LOSS | REVIEW_LUCK};
        struct review review = review_of(game, &transcript, effort, i % GAMES_A_SWING ? swing : 0);

        swing = review.swing;
        for (const struct reviewed_turn *turn = review.turns; turn < review.turns + review.count;
             turn++) {
            double chance = turn->chances[turn->seat];
            int tenth = (int)fmin(chance * TENTHS, TENTHS - 1);
            int rank = game->seats[turn->seat].rank, rival = game->seats[1 - turn->seat].rank;

            mean_add(&said[tenth], chance);
            mean_add(&won[tenth], rank == rival ? 0.5 : rank < rival);
        }
        arena_free(&arena);
    }
    puts("| Chance given | Won | Turns |\n|---|---|---|");
    for (int tenth = 0; tenth < TENTHS; tenth++)
        printf("| %.1f%% | %.1f%% | %.0f |\n", 100 * mean_of(&said[tenth]),
               100 * mean_of(&won[tenth]), said[tenth].count);
}

static void measure_luck(const struct terms *terms, int games)
{
    struct mean luck = {0};

    for (int i = 0; i < games; i++) {
        struct arena arena = {0};
        struct transcript transcript;
        const struct game *game =
            play_game(&arena, *terms, both_greedy, FIRST_SEED + i, &transcript);
        struct review review =
            review_of(game, &transcript,
                      (struct review_effort){(uint64_t)i, REVIEW_TIME, .skipped = REVIEW_LOSS}, 1);

        for (int turn = 0; turn < review.count; turn++)
            mean_add(&luck, review.turns[turn].luck);
        arena_free(&arena);
    }
    printf("The luck of a turn is %.3f ± %.3f points over %.0f turns, with a standard deviation of "
           "%.2f.\n",
           mean_of(&luck), error_of(&luck), luck.count, error_of(&luck) * sqrt(luck.count));
}

static void measure_level(const struct terms *terms, enum bot_level level, int games)
{
    struct mean loss = {0}, mistakes = {0}, seconds = {0};

    for (int i = 0; i < games; i++) {
        struct arena arena = {0};
        struct transcript transcript;
        const struct game *game = play_game(&arena, *terms, (enum bot_level[]){level, level},
                                            FIRST_SEED + i, &transcript);
        int64_t began = cores_thread_microseconds();
        struct review review = review_of(
            game, &transcript, (struct review_effort){(uint64_t)i, .microseconds = REVIEW_TIME}, 0);

        mean_add(&seconds, (double)(cores_thread_microseconds() - began) / SECOND);
        for (int turn = 0; turn < review.count; turn++) {
            mean_add(&loss, review.turns[turn].loss.points);
            mean_add(&mistakes, review_calls_mistake(&review, &review.turns[turn]));
        }
        arena_free(&arena);
    }
    printf("| `%s` | %.2f ± %.2f | %.0f%% | %.1f |\n", bot_levels[level].name, mean_of(&loss),
           error_of(&loss), 100 * mean_of(&mistakes), mean_of(&seconds));
}

/* Two random bots soon have no followers left, and then little to lose. So that level compares with
 * the next only when they share a game. */
static void measure_lowest(const struct terms *terms, int games)
{
    const enum bot_level levels[] = {BOT_RANDOM, BOT_FIRST_NOVICE, BOT_RANDOM};
    struct mean gap = {0};

    for (int i = 0; i < games; i++) {
        struct arena arena = {0};
        struct transcript transcript;
        struct mean losses[SEATS] = {0};
        const struct game *game =
            play_game(&arena, *terms, &levels[i % 2], FIRST_SEED + i, &transcript);
        const struct review_effort effort = {(uint64_t)i, REVIEW_TIME, .skipped = REVIEW_LUCK};
        struct review review = review_of(game, &transcript, effort, 0);

        for (int turn = 0; turn < review.count; turn++)
            mean_add(&losses[review.turns[turn].seat], review.turns[turn].loss.points);
        mean_add(&gap, mean_of(&losses[i % 2]) - mean_of(&losses[1 - i % 2]));
        arena_free(&arena);
    }
    printf("At one table, random loses %.2f ± %.2f points a turn more than novice1.\n",
           mean_of(&gap), error_of(&gap));
}

/* `wanted` is the start of the levels' names, or "ladder" for all. */
static void measure_ladder(const struct terms *terms, const char *wanted, int games)
{
    puts("| Level | Mean loss | Mistakes | CPU-seconds a review |\n|---|---|---|---|");
    for (enum bot_level level = 0; level < BOT_LEVELS; level++)
        if (strcmp(wanted, "ladder") == 0 ||
            strncmp(wanted, bot_levels[level].name, strlen(wanted)) == 0)
            measure_level(terms, level, games);
}

int main(int argc, char **argv)
{
    struct terms terms = {ruleset_find(argc > 3 ? argv[3] : "carcassonne"), .setup.seats = SEATS};
    json_t *options = json_loads(argc > 4 ? argv[4] : "{}", 0, NULL);
    int games = argc > 2 ? (int)strtol(argv[2], NULL, 10) : 0;
    struct arena arena = {0};
    struct problem problem;

    if (games < 1 || sodium_init() < 0 || !terms.ruleset || !options ||
        !decode_options(options, "", terms.ruleset, &terms.setup, &arena, &problem) ||
        !setup_resolve(terms.ruleset, &terms.setup, NULL)) {
        (void)fputs("Usage: reviews chances|luck|ladder|lowest|LEVEL GAMES [RULESET [OPTIONS]]\n",
                    stderr);
        return EXIT_FAILURE;
    }
    if (strcmp(argv[1], "chances") == 0)
        measure_chances(&terms, games);
    else if (strcmp(argv[1], "luck") == 0)
        measure_luck(&terms, games);
    else if (strcmp(argv[1], "lowest") == 0)
        measure_lowest(&terms, games);
    else
        measure_ladder(&terms, argv[1], games);
    json_decref(options);
    arena_free(&arena);
    return EXIT_SUCCESS;
}
