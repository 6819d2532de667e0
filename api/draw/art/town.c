/* Walled cities: their houses, towers and gates, and the signs that they bear. */
#include "api/draw/art/paint.h"

/* clang-format off */
static const struct sprite sprites[] = {
    {"house", 7,
     SHADOW(1.5, 5, 7.5, 2)
     OUTLINED(PATH(PLASTER, "M-6.5 0h8.5v5.5h-8.5z") PATH(PLASTER_SHADE, "M2 0l2.5-5L6.5-1v5L2 5.5z")
              PATH(TINT, "M-7.3.5l2.5-6.2h9.5L2.2.5z"))
     WASH("#fff", .22, "M-5.4-3.6l.8-1.8h8.8l-.7 1.8z") PATH(INK, "M-5 2h1.4v1.6H-5zM-1.6 2.2H.2v3.3h-1.8z")},
    {"gable", 6,
     SHADOW(1.5, 6, 6, 1.8)
     OUTLINED(PATH(PLASTER, "M-4.2 6.5V0L0-3.5 4.2 0v6.5z") PATH(TINT, "M-5.2 1v-5L0-8.2v5zM5.2 1v-5L0-8.2v5z"))
     WASH("#200", .25, "M5.2 1v-5L0-8.2v5z") PATH(INK, "M-2.7 3.2h1.8v3.3h-1.8zM1 2.7h1.5v1.6H1zM-.6-1H.6v1.4H-.6z")},
    {"house-red", 6.5, TINTED("house", TILE_RED)},
    {"house-orange", 6.5, MIRRORED("house", "#e07f3e")},
    {"house-brown", 6.5, MIRRORED("house", "#a9552f")},
    {"house-slate", 6.5, TINTED("house", SLATE)},
    {"gable-red", 5.5, TINTED("gable", "#d8603a")},
    {"gable-orange", 5.5, TINTED("gable", "#e58d48")},
    {"gable-slate", 5.5, TINTED("gable", "#6287b5")},
    {"hall", 8.5, SIZED("house-red", -1, 1, 1.2) SIZED("spire", 5, 0, .85)},
    {"spire", 4,
     OUTLINED(PATH(PLASTER, "M-2.8-4h5.6V7h-5.6z") PATH(SLATE, "M-3.6-4L0-12 3.6-4z"))
     WASH(INK, .22, "M0-12l3.6 8h-.8V7H.8V-4z") PATH(INK, "M-1.3-2H0V.5h-1.3z")},
    {"garden", 4.5, SIZED("lime", 0, 0, .75)},
    {"turret", 5,
     SHADOW(2, 4.8, 5.5, 2)
     OUTLINED(PATH(STONE, "M-4-4v8a4 1.8 0 0 0 8 0v-8z") PATH(TINT, "M-5.2-4L0-12 5.2-4a5.2 2 0 0 1-10.4 0z"))
     WASH(INK, .25, "M0-12l5.2 8L4-2.7V4q-1 1.4-2.7 1.6V-2z") PATH(INK, "M-1.4 0h1.1v2.6h-1.1z")},
    {"tower", 5, TINTED("turret", "#c2452c")},
    {"tower-slate", 5, TINTED("turret", SLATE)},
    {"gatehouse", 9,
     SHADOW(1.5, 6, 10, 2)
     OUTLINED(PATH(STONE, "M-6 6V-6h2.2v1.5h2.5V-6h2.6v1.5h2.5V-6H6V6z"))
     PATH("#38251a", "M-2.8 6V1.5a2.8 2.8 0 0 1 5.6 0V6z") SIZED("tower", -7, 1.5, .8) SIZED("tower", 7, 1.5, .8)},

    {"shield", 9,
     "<path fill='" TINT "' stroke='#fff' stroke-width='3.4' d='M-6.5-7.5h13V0C6.5 4.5 3 7 0 8.5-3 7-6.5 4.5-6.5 0z'/>"
     "<path fill='" TINT "' stroke='#1c2440' stroke-width='1' d='M-6.5-7.5h13V0C6.5 4.5 3 7 0 8.5-3 7-6.5 4.5-6.5 0z'/>"},
    {"mark-pennant", 9,
     SHADOW(1.5, 2, 9, 9.5) TINTED("shield", "#2456b8") PATH("#fff", "M-6 .2L0-5l6 5.2-.9 3.2L0-1l-5.1 4.4z") DISC(GILT, 0, 3.8, 1.5)},
    {"mark-cathedral", 26,
     OVAL("#ecdcb4", 0, 12, 27, 14) SHADOW(3, 17, 23, 5)
     OUTLINED(
         PATH(STONE, "M-22 4h44v13h-44z") PATH(SLATE, "M-23 4l3-9h40l3 9z")
         PATH("#efe8d6", "M-7 20V-6l7-9 7 9v26z") PATH(STONE, "M-15 20v-33h8v33zM7 20v-33h8v33z")
         PATH(SLATE, "M-16-13l5-15 5 15zM6-13l5-15 5 15z") DISC("#d65b6b", 0, -1, 4.2)
         PATH(TIMBER, "M-4 20v-7q0-4 4-6 4 2 4 6v7z"))
     LINE(GILT, .8, "M-4-1h8M0-5v8M-2.8-3.8l5.6 5.6M2.8-3.8l-5.6 5.6M0-15v-5M-2-18h4")
     WASH(INK, .2, "M-11-28l5 15h-1v33h-2.5v-33zM11-28l5 15h-1v33h-2.5v-33z")
     LINE(INK, 1.8, "M-11.5-9v5M10.5-9v5M-11.5 4v6M10.5 4v6M-19 8v5M18.5 8v5")},
    {"mark-besieged", 12,
     SHADOW(1, 7, 12, 3)
     OUTLINED(PATH("#3c3532", "M-10 7V-1l3 2 2-4 3 3 4-3 3 3 4-2v9z")
              PATH("#ee5324", "M-7 5C-12-2-6-4-6-9c2 1 3 3 3 4 1-3 0-6 3-9 0 4 4 5 4 9l3-3C8-3 11 1 6 5z"))
     PATH("#ffd23f", "M-3 5C-6 1-2 0-1-5 1-2 2-1 2 1l2-2c1 3 1 4-1 6z")
     LINE(INK, 2.6, "M-9 10L9 3M9 10L-9 3") LINE("#e6e9ee", 1.4, "M-9 10L9 3M9 10L-9 3")},
    {0},
};

static const struct terrain_art terrains[] = {
    {"city", "#dbb578",
     .scatter = {{"house-red", "gable-red", "house-orange", "gable-orange", "house-brown", "hall", "gable-red", "house-slate", "house-red", "garden"}, .98, 40},
     .seam = "gable-orange",
     .strokes = {{"#3c2a12", 12, FAINT(.13)}},
     .face = {{INK, 6, NULL}, {STONE_SHADE, 4.8, NULL}},
     .top = {{INK, 4.2, NULL}, {"#efe8d6", 3.2, NULL}, {"#b3a78e", 3.2, DASHED("1.5 2.3")}, {STONE, 1.3, NULL}},
     .rank = 2, .post = "tower", .posts = 3, .structures = {[STRUCTURE_GATE] = "gatehouse"}},
    {0},
};
/* clang-format on */

const struct art_book town_art = {sprites, terrains, NULL};
