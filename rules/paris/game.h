/* The state of a game of PARIS, and what the files of this folder do with it. A "deal" here is
 * what the rules call a hand: thirteen tricks. */
#ifndef RULES_PARIS_GAME_H
#define RULES_PARIS_GAME_H

#include "rules/paris/cards.h"
#include "rules/ruleset.h"

enum { PARIS_SEATS = 2, PARIS_TRICKS = 13, PARIS_DEALS = 3, PARIS_SHORT_HAND = 2 };

enum paris_move { PARIS_PLAY, PARIS_CHALLENGE, PARIS_ACCEPT, PARIS_REFUSE, PARIS_DISCARD };

enum paris_phase {
    PARIS_DEALING,
    PARIS_DRAWING,
    PARIS_LEADING,
    PARIS_FOLLOWING,
    PARIS_ANSWERING,
    PARIS_DISCARDING,
    PARIS_OVER,
};

enum trick_kind { TRICK_PLAIN, TRICK_CHALLENGED, TRICK_ACCEPTED, TRICK_REFUSED };

/* The cards of a trick, in the order in which they are laid. */
enum trick_place { LED, ANSWERED, LEADERS_DISCARD, OTHERS_DISCARD, TRICK_PLACES };

/* An accepted challenge is one of these, and takes two numbers. */
struct paris_trick {
    uint8_t deal, number, leader, kind;
    uint8_t laid; /* how many of the cards */
    uint8_t cards[TRICK_PLACES];
};

struct paris {
    bool full;

    enum paris_phase phase;
    int deal;   /* from 0 */
    int number; /* of the trick that is being played or is next, from 1 */
    int leader;
    card_set held[PARIS_SEATS];
    card_set pack; /* has no order: a card is chosen when it is due */
    int points[PARIS_DEALS][PARIS_SEATS];

    int trick_count;
    struct paris_trick tricks[PARIS_DEALS * PARIS_TRICKS];
};

static inline int trick_owner(const struct paris_trick *trick, int place)
{
    return trick->leader ^ (place & 1);
}

static inline bool trick_shows(const struct paris_trick *trick, int place)
{
    if (place == LED)
        return trick->kind == TRICK_PLAIN || trick->kind == TRICK_ACCEPTED;
    return place == ANSWERED;
}

/* What the tricks from `number` on are worth, one alone or two together. */
static inline int paris_stake(int number, bool doubled)
{
    return doubled ? 2 * number + 1 : number;
}

static inline int trick_points(const struct paris_trick *trick)
{
    return paris_stake(trick->number, trick->kind == TRICK_ACCEPTED);
}

static inline const struct paris_trick *paris_last_trick(const struct paris *game)
{
    return &game->tricks[game->trick_count - 1];
}

static inline bool paris_trick_is_open(const struct paris *game)
{
    return game->phase >= PARIS_FOLLOWING && game->phase <= PARIS_DISCARDING;
}

/* tricks.c: the course of a game, whoever holds the cards. Playing and loading both follow it. */
int trick_winner(const struct paris_trick *); /* NOBODY until it is answered */
int paris_to_act(const void *state);
int paris_score(const void *state, int seat);
bool paris_allows(const struct paris *, enum paris_move);
int paris_hand_size(const struct paris *, int seat);
void paris_begin_deal(struct paris *);
void paris_lay(struct paris *, enum paris_move, int card);

/* turn.c */
size_t paris_moves(const void *state, move_t *out, size_t room);
bool paris_check(const void *state, move_t *, struct refusal *why);
void paris_play(void *state, move_t, struct events *);
void paris_chance(void *state, struct dice *, struct events *);
bool paris_reveals(const void *state, move_t);
void paris_redeal(void *state, seat_set viewers, struct dice *);

/* events.c: each tells of what has just happened. */
extern const struct event_type *const paris_event_types[];
void paris_tell_deal(const struct paris *, struct events *);
void paris_tell_draw(const struct paris *, int seat, card_set drawn, struct events *);
void paris_tell_card(const struct paris *, struct events *);

/* view.c */
extern const struct field paris_state_fields[];
const char *paris_phase(const void *state);
void paris_describe(const void *state, seat_set viewers, struct writer *);
void paris_scene(const void *state, seat_set viewers, struct scene *);
void paris_label(const void *state, move_t, struct text *);

/* snapshot.c */
void paris_save(const void *state, struct packer *);
bool paris_load(void *state, int format, struct unpacker *);

#endif
