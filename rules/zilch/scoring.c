#include "rules/zilch/scoring.h"

enum { STRAIGHT = 1000, THREE_PAIRS = 1000, PAIRS_BY_COLOUR = 2000 };

struct face_counts {
    int of[ZILCH_FACES + 1];
};

static struct face_counts count_faces(const uint8_t *faces, die_set dice)
{
    struct face_counts counts = {0};

    for (int die = 0; die < ZILCH_DICE; die++)
        counts.of[faces[die]] += die_in(dice, die);
    return counts;
}

static int worth_of_a_kind(int face, int count, bool sets_of_ones)
{
    if (face == 1)
        return count >= 3 && sets_of_ones ? (count - 2) * 1000 : count * 100;
    if (count >= 3)
        return (count - 2) * 100 * face;
    return face == 5 ? count * 50 : 0;
}

static int worth_by_kinds(const struct face_counts *counts, bool sets_of_ones)
{
    int points = 0;

    for (int face = 1; face <= ZILCH_FACES; face++) {
        int worth = worth_of_a_kind(face, counts->of[face], sets_of_ones);

        if (counts->of[face] && !worth)
            return 0;
        points += worth;
    }
    return points;
}

static int worth_of_all_six(const uint8_t *faces, const struct face_counts *counts)
{
    bool straight = true, pairs = true;

    if (faces[0] == faces[1] && faces[2] == faces[3] && faces[4] == faces[5])
        return PAIRS_BY_COLOUR;
    for (int face = 1; face <= ZILCH_FACES; face++) {
        straight = straight && counts->of[face] == 1;
        pairs = pairs && counts->of[face] % 2 == 0;
    }
    if (straight)
        return STRAIGHT;
    return pairs ? THREE_PAIRS : 0;
}

int zilch_worth(const uint8_t *faces, die_set kept, bool sets_of_ones)
{
    struct face_counts counts = count_faces(faces, kept);
    int by_kinds = worth_by_kinds(&counts, sets_of_ones);
    int as_six = kept == ALL_DICE ? worth_of_all_six(faces, &counts) : 0;

    return by_kinds > as_six ? by_kinds : as_six;
}

die_set zilch_idle_dice(const uint8_t *faces, die_set kept)
{
    struct face_counts counts = count_faces(faces, kept);
    die_set idle = 0;

    for (int die = 0; die < ZILCH_DICE; die++)
        if (!worth_of_a_kind(faces[die], counts.of[faces[die]], true))
            idle |= 1U << die;
    return idle & kept;
}

bool zilch_anything_scores(const uint8_t *faces, die_set thrown)
{
    return zilch_idle_dice(faces, thrown) != thrown || zilch_worth(faces, thrown, true) > 0;
}
