/* The state of a game of High Deck, and what the files of this folder do with it. */
#ifndef RULES_HIGH_DECK_GAME_H
#define RULES_HIGH_DECK_GAME_H

#include "rules/ruleset.h"

enum {
    HANDS = 4, /* a hand has its seat's number; with three seats the fourth is the dummy */
    DUMMY = 3,
    TEAMS = 2,
    HAND_SIZE = 8,
    HIERARCHY_RANKS = 4,
    HIGH_CARDS = 2 * HIERARCHY_RANKS, /* K P F L, then V S C M */
    COPIES = 4,
    MAX_DEALS = 48,
};

enum hierarchy { MAJOR, MINOR, HIERARCHIES };

enum high_deck_phase { HIGH_DECK_DEALING, HIGH_DECK_PLAYING, HIGH_DECK_OVER };

/* Cards, by how many there are of each. */
struct card_pile {
    uint8_t of[HIGH_CARDS];
};

struct high_trick {
    uint8_t count;
    uint8_t hands[HANDS], cards[HANDS]; /* in the order of play */
};

struct winnings {
    int tricks;
    struct card_pile prizes;
};

struct high_deck {
    int seats, deals;

    enum high_deck_phase phase;
    int deal;    /* from 0; the last one stays once the game is over */
    int to_play; /* a hand */
    struct card_pile held[HANDS];
    bool lacks[HANDS][HIERARCHIES]; /* as everyone saw when the hand did not follow */
    struct high_trick trick, last_trick;
    struct winnings won[TEAMS];
    int16_t totals[MAX_DEALS][TEAMS]; /* of the finished deals */
};

extern const struct choice high_card_names[];
extern const char *const hierarchy_names[HIERARCHIES];

static inline int hierarchy_of(int card)
{
    return card / HIERARCHY_RANKS;
}

/* seating.c */
int high_deck_dummys_seat(const struct high_deck *, int deal); /* NOBODY with four seats */
bool high_deck_is_dummy(const struct high_deck *, int hand);
int high_deck_seat_of(const struct high_deck *, int hand);
int high_deck_team_of(const struct high_deck *, int deal, int hand);
int high_deck_hand_after(const struct high_deck *, int hand);
bool high_deck_awaits_first_lead(const struct high_deck *);
bool high_deck_may_see(const struct high_deck *, seat_set viewers, int hand);

/* scoring.c */
int pile_size(const struct card_pile *);
int pile_count_of(const struct card_pile *, int hierarchy);
int high_trick_best(const struct high_trick *); /* the place of the card that takes it */
struct card_pile high_deck_prizes(const struct high_deck *, const struct high_trick *);
void winnings_add_trick(struct winnings *, const struct card_pile *prizes);
/* A team's total, or with `parts` 2 the half that each opponent of the dummy scores. */
int winnings_tally(const struct winnings *, int parts, struct tally *);
int high_deck_parts(const struct high_deck *, int team);
int high_deck_finished_deals(const struct high_deck *);
int high_deck_points(const struct high_deck *, int deal, int seat);
int high_deck_score(const void *state, int seat);
void high_deck_estimate(const void *state, float *scores);

/* turn.c */
int high_deck_to_act(const void *state);
size_t high_deck_moves(const void *state, move_t *out, size_t room);
bool high_deck_check(const void *state, move_t *, struct refusal *why);
void high_deck_play(void *state, move_t, struct events *);

/* dealing.c */
void high_deck_chance(void *state, struct dice *, struct events *);
bool high_deck_reveals(const void *state, move_t);
void high_deck_redeal(void *state, seat_set viewers, struct dice *);

/* events.c: each tells of what has just happened. */
extern const struct event_type *const high_deck_event_types[];
void high_deck_tell_deal(const struct high_deck *, struct events *);
void high_deck_tell_card(const struct high_deck *, int card, struct events *);
void high_deck_tell_dummy(const struct high_deck *, struct events *);
void high_deck_tell_trick(const struct high_deck *, const struct card_pile *prizes,
                          struct events *);
void high_deck_tell_result(const struct high_deck *, struct events *);

/* view.c */
extern const struct field high_deck_state_fields[];
const char *high_deck_phase(const void *state);
void high_deck_describe(const void *state, seat_set viewers, struct writer *);
void high_deck_label(const void *state, move_t, struct text *);
void pile_write(struct writer *, const char *key, const struct card_pile *);

/* scene.c */
void high_deck_scene(const void *state, seat_set viewers, struct scene *);

/* snapshot.c */
void high_deck_save(const void *state, struct packer *);
bool high_deck_load(void *state, int format, struct unpacker *);

#endif
