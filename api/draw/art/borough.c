/* The inside of a city: streets, markets, homes and the buildings that guards look for. */
#include "api/draw/art/paint.h"

/* clang-format off */
static const struct sprite sprites[] = {
    {"cottage-red", 5, SIZED("house-red", 0, 0, .75)},
    {"cottage-brown", 5, SIZED("house-brown", 0, 0, .75)},
    {"cottage-orange", 4.5, SIZED("gable-orange", 0, 0, .75)},
    {"booth-red", 5, "<use href='#booth' color='#d8563f' transform='scale(.45)'/>"},
    {"booth-cream", 5, "<use href='#booth' color='#c9a25a' transform='scale(.45)'/>"},
    {"crates", 3, OUTLINED(PATH("#c79a5b", "M-3-.5h3v3h-3zM.3-.5h3v3h-3zM-1.4-3.5h3v3h-3z"))},
    {"crossing", 9, "<circle r='8.5' fill='#f1ede4' stroke='#6e675c' stroke-width='.9'/>" SIZED("well", 0, -.5, 1.1)},

    {"mark-fish_stall", 10,
     TINTED("roundel", "#1f6fb5")
     OUTLINED(PATH("#4aa3d8", "M-6.5 0Q-2-5.5 3-1l3.2-2.7v7.4L3 1Q-2 5.5-6.5 0z")) DISC(INK, -3.8, -.6, .7) LINE(INK, .4, "M-2-2q1 2 0 4")},
    {"mark-grain_stall", 10,
     TINTED("roundel", "#d19a12")
     MOVED("rotate(-24 0 6)", AT("ear", 0, 0)) MOVED("rotate(24 0 6)", AT("ear", 0, 0)) AT("ear", 0, 0) LINE("#b3261e", 1.3, "M-1.8 3.6h3.6")},
    {"mark-livestock_stall", 10,
     TINTED("roundel", "#b3261e") LINE(INK, 1.2, "M-2.5-3Q-5.5-3.5-4.5-6M2.5-3Q5.5-3.5 4.5-6")
     OUTLINED(PATH("#9a5a30", "M-3-3.8h6l3.5 2-3.3.8L2.6 4h-5.2L-3.2-1l-3.3-.8z") OVAL("#f0b9a4", 0, 4, 3, 2))
     DISC("#fff", -1.5, -1, .7) DISC("#fff", 1.5, -1, .7) DISC(INK, -1, 4, .45) DISC(INK, 1, 4, .45)},
    {"mark-public_building", 12,
     OVAL("#f6efdc", 0, 5, 14, 7.5) SHADOW(2, 8.5, 12, 2.5)
     OUTLINED(PATH("#fff", "M-10-1h20v9.5h-20z") PATH("#2f66b8", "M-11.5-.5L-8-7H8l3.5 6.5z")
              PATH("#fff", "M-2.5-9h5v5h-5z") PATH("#2f66b8", "M-3.5-9L0-14l3.5 5z"))
     PATH(INK, "M-7.5 8.5V4a1.8 1.8 0 0 1 3.6 0v4.5zM-1.8 8.5V4a1.8 1.8 0 0 1 3.6 0v4.5zM3.9 8.5V4a1.8 1.8 0 0 1 3.6 0v4.5z") DISC(GILT, 0, -6.5, 1.3)},
    {"mark-historic_building", 16,
     OVAL("#f6efdc", 0, 7, 18.5, 9) SHADOW(2, 12, 16, 3)
     OUTLINED(PATH("#efe8d6", "M-11 0h22v12h-22z") PATH(GILT, "M-7.5-2C-8-9-2-10 0-14 2-10 8-9 7.5-2z") PATH(STONE, "M-8.5-2.5h17V0h-17z")
              PATH(STONE, "M-15.5-5h6v17h-6zM9.5-5h6v17h-6z") PATH("#7a3fa6", "M-16.5-5l4-9 4 9zM8.5-5l4-9 4 9z"))
     PATH(INK, "M-2.5 12V7a2.5 2.5 0 0 1 5 0v5zM-7 3h1.8v4H-7zM5.2 3H7v4H5.2zM-13.2-1h1.4v4h-1.4zM11.8-1h1.4v4h-1.4z") LINE(INK, .7, "M0-14v-3")},

    {"piece-gate", 18, SIZED("gatehouse", 0, -2, 2)},
    {0},
};

static const struct terrain_art terrains[] = {
    {"residential", "#cfa877",
     .scatter = {{"cottage-red", "cottage-orange", "cottage-brown", "cottage-orange", "garden", "cottage-red"}, 1.3, 22}},
    {"street",
     .strokes = {{"#6e675c", 10.6, NULL}, {"#f1ede4", 9, NULL}, {"#cfc9bc", 6.4, DASHED(".8 2.6")}},
     .structures = {[STRUCTURE_JUNCTION] = "crossing", [STRUCTURE_END] = "crossing"}},
    {"market", "#86b860",
     .scatter = {{"booth-red", "crates", "booth-cream", "haystack"}, 1.35, 12},
     .strokes = {{"#3f6b2e", 3.2, NULL}, {"#e9f0c8", 1.5, DASHED("3 1.6")}},
     .rank = 1, .structures = {[STRUCTURE_GATE] = "doorway"}},
    {0},
};
/* clang-format on */

const struct art_book borough_art = {sprites, terrains, NULL};
