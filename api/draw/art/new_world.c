/* The land of The Discovery: grassland, mountains, seas and their ports. */
#include "api/draw/art/paint.h"

#define ROCK "#a2876c"
#define SAND "#f1e2a8"

/* clang-format off */
static const struct sprite sprites[] = {
    {"crag", 8,
     OUTLINED(PATH(TINT, "M-9 6L-4-2l1.6 1L1-9l4 7 1.4.4L9 6Q0 8.4-9 6z"))
     WASH(INK, .3, "M1-9l4 7 1.4.4L9 6q-3 .8-6 1L1 2l1.4-3z")},
    {"peak", 8, TINTED("crag", "#bda88e") PATH("#fff", "M1-9l2.8 5L2-4.6.8-3-.2-4.8-1.4-3.6z")},
    {"ridge", 8, MIRRORED("crag", "#b29a7d")},
    {"foothill", 5, SIZED("ridge", 0, 0, .62)},
    {"wave", 5, LINE("#bfe3f5", .8, "M-5 0q1.25 1.6 2.5 0 1.25 1.6 2.5 0 1.25 1.6 2.5 0 1.25 1.6 2.5 0")},
    {"swell", 4, LINE("#2f7db8", .9, "M-4 0q2-2 4 0t4 0")},
    {"mark-city", 13,
     OUTLINED(OVAL(SAND, 0, 3, 13.5, 9)) SIZED("spire", 1, -5, 1.05)
     SIZED("gable-red", -7, 0, .9) SIZED("gable-orange", 7.5, 1, .85) SIZED("house-red", 0, 5, .9)},
    {"mark-harbour", 10,
     LINE("#bfe3f5", .9, "M-10 8q2.5-2 5 0t5 0 5 0 5 0")
     OUTLINED(PATH(TIMBER, "M-9 1.5l4 1.5H5V1h4L6.4 7.4H-5.4z") PATH("#fffaf0", "M-5.4-8h9q2.4 5 0 9.4h-9q2-4.4 0-9.4z") PATH("#d8362a", "M-1-12l5 1.4-5 1.4z"))
     LINE(INK, .7, "M-1-12v4M-1 1.4V3") LINE("#d8362a", 1.1, "M0-6v5.4M-2.4-3.6h4.8")},
    {0},
};

static const struct terrain_art terrains[] = {
    {"grassland", "#97c456",
     .scatter = {{"tuft", "daisies", "tuft", "bush", "poppies", "tuft", "palm"}, 1.5, 20},
     .strokes = {{"#6f9f3f", 2, NULL}}},
    {"mountain", ROCK,
     .scatter = {{"peak", "ridge", "peak", "foothill", "ridge"}, .82, 34},
     .strokes = {{"#d9c795", 3.6, NULL}}, .rank = 1},
    {"sea", "#4a9fd4",
     .scatter = {{"wave", "swell", "swell"}, 1.7, 15},
     .strokes = {{"#c9ecf7", 6.5, FAINT(.45)}, {SAND, 3.6, NULL}}, .rank = 2},
    {0},
};
/* clang-format on */

const struct art_book new_world_art = {sprites, terrains, NULL};
