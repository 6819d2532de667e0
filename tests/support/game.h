/*
 * Games for tests that read like a score sheet:
 *
 *     struct test_game *game = start_game(&zilch_ruleset, 2, "{'target': 500}");
 *     rig_dice(game, "1 1 5 2 3 4");
 *     play_moves(game, "roll; keep 0 1");
 *     expect_refusal(game, "keep 2", "wrong_phase");
 *     expect_moves(game, "roll; bank");
 *     play_moves(game, "bank");
 *     expect_event(game, "{'type': 'score', 'points': 200}");
 *     expect_scores(game, "200 0");
 *     expect_turn(game, 1, "start");
 *
 * Games and the JSON values that come from them last until the test ends.
 */
#ifndef TESTS_SUPPORT_GAME_H
#define TESTS_SUPPORT_GAME_H

#include "rules/ruleset.h"
#include "tests/support/json.h"

enum { MOST_RIGGED = 256 };

struct test_game {
    const struct ruleset *ruleset;
    struct setup setup;
    void *state;
    size_t size;
    struct dice dice; /* seeded, after what is rigged */
    uint32_t rigged[MOST_RIGGED];
    size_t rigged_count;
    json_t *events;         /* of the last play_moves(), or of the start; secret ones too */
    struct refusal refusal; /* the last that was expected */
    struct test_game *older;
};

/* Setting up. Options are JSON with single quotes, or NULL. start_game() settles the first luck,
 * and lay_out_game() leaves it for settle_game(), so that it can be rigged. */
#define start_game(...) start_game_at(THIS_LINE, __VA_ARGS__, true)
#define lay_out_game(...) start_game_at(THIS_LINE, __VA_ARGS__, false)
void settle_game(struct test_game *);

/* Expects a set-up to be refused for this reason, and returns the sentence. */
#define expect_setup_refusal(...) expect_setup_refusal_at(THIS_LINE, __VA_ARGS__)

/* Luck to come: the next dice_roll(dice, sides) gives `value`; the next six-sided dice show these
 * faces; all that is not rigged follows from this seed. */
void rig_roll(struct test_game *, uint32_t sides, uint32_t value);
void rig_dice(struct test_game *, const char *faces);
void seed_game(struct test_game *, uint64_t seed);

/* Playing. Both settle chance after each move. play_randomly() stops early at the game's end. */
#define play_moves(game, moves) play_moves_at(THIS_LINE, game, moves)
void play_randomly(struct test_game *, int moves);

/* Saves the game and goes on with what loads from the bytes. */
#define reload_game(game) reload_game_at(THIS_LINE, game)

/* Looking. game_view() is `state` as a finished game shows it. game_moves() holds their texts. */
json_t *game_view(const struct test_game *);
json_t *game_view_for(const struct test_game *, seat_set viewers);
json_t *game_options(const struct test_game *);
json_t *game_features(const struct test_game *);
json_t *game_moves(const struct test_game *);
bool game_lists(const struct test_game *, const char *move);
json_t *game_events(const struct test_game *, const char *type); /* those of game->events */

/* Expecting. Moves are all that are listed, in any order; scores and ranks are by seat; `seat` is
 * NOBODY and `phase` NULL once the game is over. Patterns are those of json_fits(). */
#define expect_refusal(game, move, reason) expect_refusal_at(THIS_LINE, game, move, reason)
#define expect_moves(game, moves) expect_moves_at(THIS_LINE, game, moves)
#define expect_scores(game, scores) expect_scores_at(THIS_LINE, game, scores)
#define expect_ranks(game, ranks) expect_ranks_at(THIS_LINE, game, ranks)
#define expect_turn(game, seat, phase) expect_turn_at(THIS_LINE, game, seat, phase)
#define expect_over(game) expect_turn_at(THIS_LINE, game, NOBODY, NULL)
#define expect_view(game, pattern) expect_json(game_view(game), pattern)
#define expect_event(game, pattern) expect_event_at(THIS_LINE, game, pattern)

struct test_game *start_game_at(struct source_line, const struct ruleset *, int seats,
                                const char *options, bool settled);
const char *expect_setup_refusal_at(struct source_line, const struct ruleset *, int seats,
                                    const char *options, const char *reason);
void play_moves_at(struct source_line, struct test_game *, const char *moves);
void reload_game_at(struct source_line, struct test_game *);
void expect_refusal_at(struct source_line, struct test_game *, const char *move,
                       const char *reason);
void expect_moves_at(struct source_line, const struct test_game *, const char *moves);
void expect_scores_at(struct source_line, const struct test_game *, const char *scores);
void expect_ranks_at(struct source_line, const struct test_game *, const char *ranks);
void expect_turn_at(struct source_line, const struct test_game *, int seat, const char *phase);
void expect_event_at(struct source_line, const struct test_game *, const char *pattern);

#endif
