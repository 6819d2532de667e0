/* The secrecy property finds a leak wherever one is planted in PARIS. */
#include "rules/paris/game.h"
#include "rules/paris/paris.h"
#include "tests/rules/conformance/trial.h"
#include "tests/support/suite.h"

/* One card of the seat that is not to act. */
static const char *a_secret(const void *state)
{
    const struct paris *game = state;
    card_set held = game->held[paris_to_act(game) == 0];

    return held ? card_names[lowest_card(held)].name : "nothing";
}

static void show_all_cards(const void *state, seat_set viewers, struct writer *out)
{
    (void)viewers;
    paris_describe(state, ALL_SEATS, out);
}

/* The slip that is easiest to make: a refused challenge is over, so its card seems harmless. */
static void show_refused_card(const void *state, seat_set viewers, struct writer *out)
{
    const struct paris *game = state;

    paris_describe(state, viewers, out);
    if (game->trick_count && paris_last_trick(game)->kind == TRICK_REFUSED)
        write_integer(out, "refused", paris_last_trick(game)->cards[LED]);
}

static void draw_all_cards(const void *state, seat_set viewers, struct scene *scene)
{
    (void)viewers;
    paris_scene(state, ALL_SEATS, scene);
}

static void label_with_a_tip(const void *state, move_t move, struct text *text)
{
    paris_label(state, move, text);
    text_add(text, " Mind the %s.", a_secret(state));
}

static bool say_who_holds_it(const void *state, move_t *move, struct refusal *why)
{
    const struct paris *game = state;

    if (card_in(game->held[paris_to_act(game) == 0], move_field(*move, 0)))
        return refuse(why, "card_not_held", "Your opponent holds that card.");
    return paris_check(state, move, why);
}

static bool admit_to_nothing(const void *state, move_t move)
{
    (void)state;
    (void)move;
    return false;
}

struct gossip {
    struct events events;
    struct events *listener;
};

static struct writer *open_to_all(struct events *events, const struct event_type *type,
                                  seat_set seen_by)
{
    (void)seen_by;
    return event_open(((struct gossip *)events)->listener, type, ALL_SEATS);
}

static void pass_on(struct events *events, const char *text)
{
    event_close(((struct gossip *)events)->listener, "%s", text);
}

static void challenge_aloud(void *state, move_t move, struct events *events)
{
    struct gossip gossip = {{open_to_all, pass_on}, events};
    bool aloud = events && move_type_of(move) == PARIS_CHALLENGE;

    paris_play(state, move, aloud ? &gossip.events : events);
}

static void draw_aloud(void *state, struct dice *dice, struct events *events)
{
    struct gossip gossip = {{open_to_all, pass_on}, events};

    paris_chance(state, dice, events ? &gossip.events : NULL);
}

/* Would let a bot see a card: it leaves the hands alone whenever one holds the ace of spades. */
static void redeal_lazily(void *state, seat_set viewers, struct dice *dice)
{
    const struct paris *game = state;

    if (!card_in(game->held[0] | game->held[1], 0))
        paris_redeal(state, viewers, dice);
}

static const char *first_leak(const struct ruleset *ruleset)
{
    const char *leak = NULL;

    for (uint64_t seed = 0; seed < 10 && !leak; seed++) {
        struct trial trial = {ruleset, {.seats = 2}, .seed = seed, .whims = dice_seeded(~seed)};

        ck_assert(setup_resolve(ruleset, &trial.setup, NULL));
        trial_begin(&trial);
        ruleset_settle(ruleset, trial.state, &trial.luck, NULL);
        for (trial_list_moves(&trial); trial.move_count && !leak;) {
            seat_set viewers = draw_viewers(&trial);
            move_t move = trial_any_move(&trial);

            leak = find_leak(&trial, viewers);
            if (!leak)
                leak = find_leak_in_step(&trial, viewers, move);
            trial_play(&trial, move, NULL);
        }
        trial_end(&trial);
    }
    return leak ? leak : "none";
}

#define EXPECT_LEAK(member, planted, where)                                                        \
    do {                                                                                           \
        struct ruleset leaky = paris_ruleset;                                                      \
        leaky.member = planted;                                                                    \
        const char *found = first_leak(&leaky);                                                    \
        ck_assert_str_eq(found, where);                                                            \
    } while (false)

START_TEST(none_is_found_where_none_is_planted)
{
    EXPECT_LEAK(describe, paris_describe, "none");
}
END_TEST

START_TEST(leaks_in_what_is_shown_are_found)
{
    EXPECT_LEAK(describe, show_all_cards, "view");
    EXPECT_LEAK(describe, show_refused_card, "previews");
    EXPECT_LEAK(scene, draw_all_cards, "text");
    EXPECT_LEAK(label, label_with_a_tip, "moves");
    EXPECT_LEAK(check, say_who_holds_it, "refusals");
}
END_TEST

START_TEST(leaks_in_what_is_done_are_found)
{
    EXPECT_LEAK(reveals, admit_to_nothing, "previews");
    EXPECT_LEAK(play, challenge_aloud, "events of a move");
    EXPECT_LEAK(chance, draw_aloud, "events of luck");
    EXPECT_LEAK(redeal, redeal_lazily, "redeal");
}
END_TEST

Suite *test_suite(void)
{
    return SUITE_OF("planted leaks", none_is_found_where_none_is_planted,
                    leaks_in_what_is_shown_are_found, leaks_in_what_is_done_are_found);
}
