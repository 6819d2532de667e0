/*
 * A tile game in progress: board, bag, figures and scores, and a turn that runs through steps.
 *
 * A game's state is a struct that starts with a table. The game says what is in its box, which
 * steps its turn has and what its moves do; the functions at the end serve as its ruleset.
 */
#ifndef RULES_TILES_TABLE_H
#define RULES_TILES_TABLE_H

#include "rules/ruleset.h"
#include "rules/tiles/bag.h"
#include "rules/tiles/board.h"

enum {
    MAX_TILE_SEATS = 6,
    MAX_FIGURE_KINDS = 16,
    MAX_OPENING_TILES = 32,
    MAX_DECK = 8000,
    MAX_HAND = 3,
};

/* A state has room for a few more tiles than its box holds. So a snapshot still loads if a later
 * release corrects the count of some tile. */
enum { SPARE_TILES = 4 };

/* Every tile game's move types start with these. */
enum { MOVE_PLACE_TILE, MOVE_PLACE_FIGURE, MOVE_PASS, COMMON_MOVES };

/* Steps run in the order of their numbers. These are the numbers that every game shares, and a game
 * puts its own steps in the gaps. Nothing stores a step's number, so any of them may change. */
enum {
    STEP_DEAL, /* fills the hands, in a game that has them */
    STEP_DRAW = 8,
    STEP_TILE,
    STEP_AFTER_TILE,
    STEP_NEXT_TURN = 48,
    STEP_AFTER_TURNS, /* where the game goes on once no tile is left */
    STEP_END = 56,
    MAX_STEPS = 64,
};

struct piece_output;
struct scoreboard;
struct table;

struct step {
    int number;
    const char *name; /* snapshots hold this, so it never changes and is unique in one game */
    /* Optional: does the step's work, and says whether the turn stops here. The mover is to act,
     * unless this sets another `actor`. A step that leads elsewhere calls table_go_to(), and stops.
     */
    bool (*begin)(struct table *, struct events *);
    void (*chance)(struct table *, struct dice *, struct events *); /* makes it a step of luck */
    void (*list)(const struct table *, struct move_list *);         /* `pass` too, where legal */
    move_t (*random_move)(const struct table *, struct dice *);     /* optional */
    /* Both optional: a rule for every move of the step, and what `pass` does if not go on. */
    bool (*allows)(const struct table *, move_t, struct refusal *why);
    void (*pass)(struct table *, struct events *);
    unsigned move_types; /* a bit for each type of move that belongs here */
    const char *phase;   /* optional: what views call the phase, if not by the step's name */
};

/* A type of move and its rules. play() calls table_go_on() when the step is over. */
struct move_rule {
    struct move_type type;
    bool (*check)(const struct table *, move_t *, struct refusal *why);
    void (*play)(struct table *, move_t, struct events *);
    void (*label)(const struct table *, move_t, struct text *);
};

struct figure_kind {
    const char *name;
    int strength; /* in majorities; 0 if it is not a follower */
    /* Optional: what a follower counts on a segment, if that is not always `strength`. */
    int (*strength_on)(const struct table *, int segment);
    /* For a figure that stands between tiles: the corner of its segment's tile that it is on. */
    int (*corner)(const struct table *, int segment);
};

struct figure {
    uint16_t segment;
    uint8_t seat, kind;
    /* Where that segment is. figure_place() fills these in, so that lists of moves need not. */
    int tile;
    move_t place; /* its x, y and spot, as the first three fields of a move */
};

/* The tiles that a seat holds, in the order in which it drew them. */
struct tile_hand {
    uint8_t count;
    uint8_t kinds[MAX_HAND];
};

/* What one game is played with. Kinds of tile are numbered through the game's sets. */
struct box {
    struct {
        int copies;   /* in the bag */
        uint8_t kept; /* further copies that the seats keep, and that are never drawn */
        uint8_t pile;
        bool restricted; /* ask may_lay() */
    } kinds[MAX_KINDS];
    /* A deck that was given is all that its pile holds. */
    struct option_value decks[MAX_PILES];
    uint8_t deck_starts[MAX_PILES]; /* the kind that a deck's list calls 0 */
    struct {
        int kind;
        struct placement at;
    } opening[MAX_OPENING_TILES]; /* on the board from the start */
    int opening_count;
    int supply[MAX_FIGURE_KINDS]; /* of each seat */
    const struct step *steps[MAX_STEPS];
    size_t more_state; /* bytes that the game wants after its struct */
    int hand_size;
    bool show_bag;
};

struct tile_game {
    size_t state_size;
    const struct tile_set *const *sets;
    const struct figure_kind *figure_kinds;    /* MAX_FIGURE_KINDS of them; unused ones are zero */
    const struct move_type *const *move_types; /* each is the `type` of a move_rule */
    void (*fill_box)(const struct setup *, struct box *);
    /* The final scoring. It moves no figure, so the last board shows who earned what. */
    void (*score_end)(const struct table *, const struct scoreboard *);
    /* All optional: a rule for restricted tiles, and what follows from a tile or a lost figure. */
    bool (*may_lay)(const struct table *, const struct tile *, struct placement,
                    struct refusal *why);
    void (*tile_laid)(struct table *, struct events *);
    void (*figure_left)(struct table *, struct figure, struct events *);
    /* Optional, where a turn can have several tiles: how many the mover has laid in this one. */
    int (*turn_tiles)(const struct table *);
    /* Optional: the piles that the next tile comes from, if that is not just the main pile. */
    unsigned (*open_piles)(const struct table *);
    /* Optional: in a copy for looking ahead, forgets the turn that was under way and readies the
     * game for the new mover. `waited_for` is the seat whose turn it was. */
    void (*look_ahead)(struct table *, int waited_for);
    /* Optional: shows the figures that are not in the table's list. */
    void (*other_figures)(const struct table *, const struct piece_output *);
    /* Optional, and together: the game's own part of a snapshot, which follows the table's. */
    void (*save)(const struct table *, struct packer *);
    void (*load)(struct table *, struct unpacker *);
};

struct table {
    struct board board;
    struct bag bag;
    const struct tile_game *game;
    const struct step *step;
    const struct step *steps[MAX_STEPS]; /* for each number, the first step that has it or more */
    int seats;
    int mover;      /* whose turn it is */
    int actor;      /* who acts now: a seat, CHANCE or NOBODY */
    int last_mover; /* who laid the last tile */
    int drawn;      /* a kind, or NO_KIND */
    int scores[MAX_TILE_SEATS];
    uint8_t supply[MAX_TILE_SEATS][MAX_FIGURE_KINDS];
    uint8_t full_supply[MAX_FIGURE_KINDS];
    uint32_t figures, discards; /* distances to the arrays */
    int figure_count, discard_count, opening_count;
    int figure_kind_count; /* one past the last kind that this game is played with */
    struct tile_hand hands[MAX_TILE_SEATS];
    int hand_size;
    int held; /* how many tiles are in all the hands */
    struct board_limits limits;
    struct board_limits room; /* while a snapshot loads: how much more the board has room for */
    bool show_bag;
};

/* Setting up. Steps are given as an array, and their numbers must be free. */
void box_add_steps(struct box *, const struct step *, size_t count);
#define BOX_ADD_STEPS(box, steps) box_add_steps((box), (steps), sizeof(steps) / sizeof *(steps))

static inline void box_add_step(struct box *box, const struct step *step)
{
    box_add_steps(box, step, 1);
}

void box_replace_step(struct box *, const struct step *);
void box_add_opening(struct box *, int kind, int x, int y);

/* For a ruleset's resolve(): refuses a set-up that has more tiles than a board can hold. */
bool table_check_size(const struct tile_game *, const struct setup *, struct refusal *why);

/* table_start() zeroes the whole state, and stops at the first step of luck. */
size_t table_size(const struct tile_game *, const struct setup *);
void table_start(struct table *, const struct tile_game *, const struct setup *);

/* Running the turn. table_begin_steps() calls the begin() of one step after another, until one of
 * them stops the turn. */
void table_begin_steps(struct table *, struct events *);
void table_finish(struct table *);

static inline void table_enter(struct table *table, int step)
{
    table->step = table->steps[step];
    table->actor = table->step->chance ? CHANCE : table->mover;
}

/* Runs from the first step with this number or a higher one. */
static inline void table_go_to(struct table *table, int step, struct events *events)
{
    table_enter(table, step);
    if (table->step->begin)
        table_begin_steps(table, events);
}

static inline void table_go_on(struct table *table, struct events *events)
{
    table_go_to(table, table->step->number + 1, events);
}

/* Goes to a step in which the mover acts, without asking its begin(). */
static inline void table_stop_at(struct table *table, int step)
{
    table->step = table->steps[step];
    table->actor = table->mover;
}

/* These serve as a step's begin(). The first gives the turn to the next seat. The second stops at
 * the step if the seat has a move other than `pass`. */
bool table_next_turn(struct table *, struct events *);
bool table_has_choice(struct table *, struct events *);

/* A uniform choice among the moves that the step lists. */
move_t table_pick_listed(const struct table *, struct dice *);

extern const struct move_rule pass_rule;
extern const struct event_type pass_event;

static inline move_t move_pass(void)
{
    return move_make(MOVE_PASS, 0, 0, 0, 0);
}

/* Storing. table_load() reads the present format. */
enum { TABLE_FORMAT = 2 };

void table_save(const void *state, struct packer *);
bool table_load(struct table *, struct unpacker *);

/* For a game's load(): counts a tile that the game keeps outside the table, and may lay later. Sets
 * `failed` if this game has no such tile, or if the board would have no room for it. */
void table_load_tile(struct table *, int kind, struct unpacker *);

int table_to_act(const void *state);
struct turn_id table_turn(const void *state);
const char *table_phase(const void *state);
size_t table_moves(const void *state, move_t *out, size_t room);
bool table_check(const void *state, move_t *, struct refusal *why);
void table_play(void *state, move_t, struct events *);
void table_chance(void *state, struct dice *, struct events *);
bool table_same_move(const void *state, move_t accepted, move_t listed);
int table_score(const void *state, int seat);
void table_label(const void *state, move_t, struct text *);
move_t table_random_move(const void *state, struct dice *);
bool table_can_look_ahead(const void *state, int seat);
void table_look_ahead(void *state, int seat);
uint64_t table_surroundings(const void *state, const move_t *turn, size_t count);
bool table_reveals(const void *state, move_t);

/* These two know of the hands only. They serve a game that has no other secret. */
void table_redeal(void *state, seat_set viewers, struct dice *);
bool table_has_secrets(const void *state);

#define TABLE_SECRETS .redeal = table_redeal, .has_secrets = table_has_secrets

#define TABLE_FUNCTIONS                                                                            \
    .to_act = table_to_act, .turn = table_turn, .phase = table_phase, .moves = table_moves,        \
    .check = table_check, .play = table_play, .chance = table_chance,                              \
    .same_move = table_same_move, .score = table_score, .label = table_label,                      \
    .random_move = table_random_move, .can_look_ahead = table_can_look_ahead,                      \
    .look_ahead = table_look_ahead, .surroundings = table_surroundings, .reveals = table_reveals,  \
    .snapshot_format = TABLE_FORMAT, .save = table_save

#endif
