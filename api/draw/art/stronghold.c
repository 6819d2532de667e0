/* The inside of a castle: lawns, paths, towers and houses. */
#include "api/draw/art/paint.h"

/* clang-format off */
static const struct sprite sprites[] = {
    {"lawn", 50,
     WASH("#e4f0a0", .2, "M0 0h12.5v100H0zM25 0h12.5v100H25zM50 0h12.5v100H50zM75 0h12.5v100H75z")
     WASH("#e4f0a0", .2, "M0 0v12.5h100V0zM0 25v12.5h100V25zM0 50v12.5h100V50zM0 75v12.5h100V75z")},
    {"topiary", 3.5, SHADOW(1, 3, 3, 1) OUTLINED(PATH("#b4623a", "M-1.6 1h3.2l-.5 2.6h-2.2z") DISC("#3d7f3c", 0, -1.6, 2.8))},
    {"flagstones", 4,
     WASH("#fff", .2, "M-4-3h4.5v2.6H-4zM-1.5.2H4v2.8h-5.5z") WASH("#1b2333", .15, "M1-3h3v2.6H1zM-4 .2h2V3h-2z")},
    {"donjon", 8,
     SHADOW(2.5, 7.5, 8.5, 2.5)
     OUTLINED(PATH("#d9dce2", "M-6 7V-4l-1.2-1.2V-10h3v2h2.5v-2h3.4v2h2.5v-2h3v4.8L6-4V7q-6 2.5-12 0z"))
     WASH("#1b2333", .25, "M2-8h2.2v-2h3v4.8L6-4V7L2 8z") LINE(INK, .4, "M-6-4q6 1.6 12 0")
     PATH(INK, "M-3-1h1.2v3H-3zM1.8-1H3v3H1.8zM-1.3 8V5a1.3 1.3 0 0 1 2.6 0v3z")},
    {"timbered", 7.5,
     SHADOW(1.5, 6, 8, 2)
     OUTLINED(PATH(PLASTER, "M-6.5-1h13v7h-13z") PATH(TINT, "M-7.8-.5L-5-7H5l2.8 6.5z"))
     LINE(TIMBER, .7, "M-6.5 2.5h13M-2.2 0v6M2.2 0v6M-6.5 6l4.3-3.5M6.5 6L2.2 2.5")
     WASH("#fff", .2, "M-5-7H5l.8 1.8H-5.8z")},
    {"timbered-red", 7, TINTED("timbered", "#b93c28")},
    {"timbered-brown", 7, TINTED("timbered", "#8f4a2b")},
    {"plaza", 13,
     "<rect x='-11' y='-11' width='22' height='22' rx='3' fill='#eadfc6' stroke='#8d8168' stroke-width='.9'/>"
     LINE("#c3b596", .6, "M0-9L9 0 0 9-9 0zM0-4.5L4.5 0 0 4.5-4.5 0z") DISC("#a8997a", 0, 0, 1.4)},
    {"doorway", 5,
     OUTLINED(PATH(STONE, "M-5 4V-1a5 5 0 0 1 10 0v5z")) PATH("#38251a", "M-2.8 4V-.6a2.8 2.8 0 0 1 5.6 0V4z")},
    {"mark-fountain", 8,
     SHADOW(1, 4, 9, 4)
     OUTLINED(PATH(STONE_SHADE, "M-8.5 1v3a8.5 4.5 0 0 0 17 0V1z") OVAL(STONE, 0, 1, 8.5, 4.8) OVAL("#3fa2dc", 0, 1, 6.6, 3.3) PATH(STONE, "M-1 1.5V-5h2v6.5z"))
     LINE("#1f78b8", 2.2, "M0-5C-1-10-5-9-5-1M0-5C1-10 5-9 5-1") LINE("#e6f7ff", 1.2, "M0-5C-1-10-5-9-5-1M0-5C1-10 5-9 5-1")},
    {"booth", 11,
     SHADOW(1.5, 8.5, 11, 2.5) LINE(INK, 1.1, "M-8-2V8M8-2V8")
     OUTLINED(PATH(TIMBER, "M-8.5 3.5h17v4h-17z") PATH("#fff", "M-10.5-1L-7.5-9h15l3 8z"))
     PATH(TINT, "M-10.3-1.2l2.9-7.6h3L-6.2-1.2zM-2.1-1.2l.6-7.6h3l.6 7.6zM6.2-1.2L4.4-8.8h3l2.9 7.6z")},
    {"mark-market", 12,
     OVAL("#eadfc6", 0, 4, 13.5, 8) TINTED("booth", "#d62f7a")
     DISC("#e2452f", -5, 2.5, 1.6) DISC(GILT, -1.6, 2.5, 1.6) DISC("#69a83c", 1.8, 2.5, 1.6) DISC("#e58d48", 5.2, 2.5, 1.6)},
    {0},
};

static const struct terrain_art terrains[] = {
    {"court", "#8dbb62", "lawn",
     .scatter = {{"topiary", "daisies", "tuft", "lime", "poppies", "topiary"}, 1.8, 9}},
    {"path",
     .strokes = {{"#8d8168", 10.6, NULL}, {"#eadfc6", 9, NULL}, {"#d3c5a6", 6, DASHED("1 3.2")}},
     .structures = {[STRUCTURE_JUNCTION] = "plaza", [STRUCTURE_END] = "plaza"}},
    {"tower", "#7f8ca3",
     .scatter = {{"donjon", "tower-slate", "flagstones", "donjon", "flagstones"}, 1.15, 16},
     .strokes = {{"#141a26", 10, FAINT(.14)}},
     .face = {{"#2c3342", 6, NULL}, {"#69738a", 4.8, NULL}},
     .top = {{"#2c3342", 4.4, NULL}, {"#e2e5ea", 3.4, NULL}, {"#8d97aa", 3.4, DASHED("2 2.6")}},
     .rank = 2, .structures = {[STRUCTURE_GATE] = "doorway"}},
    {"house", "#e2925a",
     .scatter = {{"timbered-red", "gable-red", "timbered-brown", "timbered-red", "house-brown"}, 1.05, 24},
     .strokes = {{"#5b2f18", 3.4, NULL}, {"#f3d3a4", 2, NULL}},
     .rank = 1, .structures = {[STRUCTURE_GATE] = "doorway"}},
    {0},
};
/* clang-format on */

const struct art_book stronghold_art = {sprites, terrains, NULL};
