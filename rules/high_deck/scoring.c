/* Who takes a trick, its prizes, and what a deal is worth. */
#include "rules/high_deck/game.h"

enum { TRICK_POINTS = 10 };

int pile_count_of(const struct card_pile *pile, int hierarchy)
{
    int count = 0;

    for (int rank = 0; rank < HIERARCHY_RANKS; rank++)
        count += pile->of[hierarchy * HIERARCHY_RANKS + rank];
    return count;
}

int pile_size(const struct card_pile *pile)
{
    return pile_count_of(pile, MAJOR) + pile_count_of(pile, MINOR);
}

int high_trick_best(const struct high_trick *trick)
{
    int best = 0;

    for (int place = 1; place < trick->count; place++)
        if (hierarchy_of(trick->cards[place]) == hierarchy_of(trick->cards[0]) &&
            trick->cards[place] < trick->cards[best])
            best = place;
    return best;
}

struct card_pile high_deck_prizes(const struct high_deck *game, const struct high_trick *trick)
{
    int best = high_trick_best(trick), winning = trick->cards[best];
    int winners = high_deck_team_of(game, game->deal, trick->hands[best]);
    struct card_pile prizes = {0};

    for (int place = 0; place < trick->count; place++) {
        int card = trick->cards[place];

        if (high_deck_team_of(game, game->deal, trick->hands[place]) != winners &&
            (card == winning || hierarchy_of(card) != hierarchy_of(winning)))
            prizes.of[card]++;
    }
    return prizes;
}

void winnings_add_trick(struct winnings *winnings, const struct card_pile *prizes)
{
    winnings->tricks++;
    for (int card = 0; card < HIGH_CARDS; card++)
        winnings->prizes.of[card] += prizes->of[card];
}

static int prize_worth(int card)
{
    return 10 * (HIERARCHY_RANKS - card % HIERARCHY_RANKS);
}

int winnings_tally(const struct winnings *winnings, int parts, struct tally *tally)
{
    static const char *const causes[COPIES] = {"prize", "doubled_prize", "tripled_prize",
                                               "quadrupled_prize"};

    tally_clear(tally);
    tally_add(tally, "trick", winnings->tricks, winnings->tricks * TRICK_POINTS / parts);
    for (int alike = 1; alike <= COPIES; alike++) {
        int count = 0, points = 0;

        for (int card = 0; card < HIGH_CARDS; card++)
            if (winnings->prizes.of[card] == alike) {
                count += alike;
                points += alike * alike * prize_worth(card);
            }
        tally_add(tally, causes[alike - 1], count, points / parts);
    }
    return tally->points;
}

int high_deck_parts(const struct high_deck *game, int team)
{
    return game->seats < HANDS && team == 0 ? 2 : 1;
}

int high_deck_finished_deals(const struct high_deck *game)
{
    return game->deal + (game->phase == HIGH_DECK_OVER);
}

int high_deck_points(const struct high_deck *game, int deal, int seat)
{
    int team = high_deck_team_of(game, deal, seat);
    int total = game->totals[deal][team];

    return total > game->totals[deal][!team] ? total / high_deck_parts(game, team) : 0;
}

int high_deck_score(const void *state, int seat)
{
    int score = 0;

    for (int deal = 0; deal < high_deck_finished_deals(state); deal++)
        score += high_deck_points(state, deal, seat);
    return score;
}

/* A high card is likely to take a trick, and a trick to bring a prize. */
static float promise_of(const struct card_pile *hand)
{
    static const float by_rank[HIERARCHY_RANKS] = {16, 7, 3, 1};
    float points = 0;

    for (int card = 0; card < HIGH_CARDS; card++)
        points += (float)hand->of[card] * by_rank[card % HIERARCHY_RANKS];
    return points;
}

static void estimate_totals(const struct high_deck *game, float *totals)
{
    const struct high_trick *trick = &game->trick;
    struct tally tally;

    for (int team = 0; team < TEAMS; team++)
        totals[team] = (float)winnings_tally(&game->won[team], 1, &tally);
    if (trick->count) {
        int best = high_trick_best(trick);
        int team = high_deck_team_of(game, game->deal, trick->hands[best]);
        /* The chance that no opponent still to play goes higher, roughly. */
        int opponents_left = (HANDS - trick->count + (trick->count - best) % 2) / 2;
        float holds = 1 - 0.15F * (float)(opponents_left * (trick->cards[best] % HIERARCHY_RANKS));
        struct winnings with_trick = game->won[team];
        struct card_pile prizes = high_deck_prizes(game, trick);

        winnings_add_trick(&with_trick, &prizes);
        /* Each card to come may be a prize, which makes a lead worth more than the bare trick. */
        float gain =
            (float)(winnings_tally(&with_trick, 1, &tally) + 5 * opponents_left) - totals[team];
        totals[team] += holds * gain;
        totals[!team] += (1 - holds) * gain;
    }
    for (int hand = 0; hand < HANDS; hand++)
        totals[high_deck_team_of(game, game->deal, hand)] += promise_of(&game->held[hand]);
}

void high_deck_estimate(const void *state, float *scores)
{
    const struct high_deck *game = state;
    float totals[TEAMS];

    for (int seat = 0; seat < game->seats; seat++)
        scores[seat] = (float)high_deck_score(game, seat);
    if (game->phase != HIGH_DECK_PLAYING)
        return;

    estimate_totals(game, totals);
    for (int seat = 0; seat < game->seats; seat++) {
        int team = high_deck_team_of(game, game->deal, seat);
        float ours = totals[team] * totals[team], theirs = totals[!team] * totals[!team];

        /* Only the higher total scores. */
        scores[seat] += totals[team] * ours / (ours + theirs) / (float)high_deck_parts(game, team);
    }
}
