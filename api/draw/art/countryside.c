/* Fields, roads and rivers, and what grows and stands along them. */
#include "api/draw/art/paint.h"

/* clang-format off */
static const struct sprite sprites[] = {
    {"turf", 50,
     WASH("#c4d96a", .3, "M8 30C6 12 30 4 46 9s10 20-4 26S10 46 8 30zM52 74c2-16 26-22 38-12s2 30-14 32-26-6-24-20z")
     WASH("#4d8a36", .14, "M58 26c2-16 28-22 35-8s-2 26-16 27-20-6-19-19zM6 72c0-16 18-20 30-12s14 26 0 32S6 90 6 72z")
     WASH("#d3e27c", .22, "M16 26c2-10 18-14 22-8S16 40 16 26zM62 76c4-10 20-12 22-4s-24 20-22 4z")},
    {"tuft", 3, LINE("#5d9137", .7, "M-2 1l-1-2M-.5 1l-.2-3M1 1l1.2-2.4")},
    {"daisies", 3,
     LINE("#fffbe6", 1.3, "M-2 0h0M1-2h0M2 1.5h0") LINE("#f6d143", 1.2, "M-.5 2h0M3-1h0")},
    {"poppies", 3, LINE("#e0523a", 1.2, "M-2 1h0M0-1.5h0M2.2 .8h0")},
    {"crown", 6,
     "<path fill='" TINT "' stroke='#27481f' stroke-width='.5' d='M-3.5 3a3 3 0 0 1-1.5-5 3.2 3.2 0 0 1 3.5-3.8 3.2 3.2 0 0 1 5.2 1.5A3 3 0 0 1 5 1a3 3 0 0 1-4 2.4A3.5 3.5 0 0 1-3.5 3z'/>"
     WASH("#e9f58c", .38, "M-4.3-1.5a2.6 2.6 0 0 1 3-3.6 2.6 2.6 0 0 1 3.8.6C1-2-1-3-1.5-1z")
     WASH("#10300f", .25, "M-3 2.7C1 2 4 1 5-2.5a3 3 0 0 1 0 3.5 3 3 0 0 1-4 2.4 3.5 3.5 0 0 1-4-.7z")},
    {"trunk", 2, SHADOW(1.8, 5.3, 5, 1.8) PATH("#6b4526", "M-.9 2h1.8l.3 4h-2.4z")},
    {"oak", 6, AT("trunk", 0, 0) TINTED("crown", "#3f8437")},
    {"lime", 6, AT("trunk", 0, 0) TINTED("crown", "#5c9c37")},
    {"apple", 6, AT("lime", 0, 0) LINE("#e2452f", 1.3, "M-3 0h0M0-3h0M2.5-.5h0M-.5 1.3h0")},
    {"poplar", 5,
     SHADOW(2, 5.5, 3.5, 1.3) PATH("#6b4526", "M-.6 3h1.2v3h-1.2z")
     "<path fill='#37773a' stroke='#27481f' stroke-width='.5' d='M0-7.5C3-4 4 4 0 4S-3-4 0-7.5z'/>"
     WASH("#e9f58c", .3, "M0-7C-2.5-3-3 2-1 3-1 0 0-3 0-7z")},
    {"bush", 3.5, SHADOW(1, 2, 3.5, 1.2) "<use href='#crown' color='#4b8f3a' transform='scale(.6 .5)'/>"},
    {"grove", 10, AT("poplar", 1, -4) AT("lime", -4, 1) AT("oak", 4, 3)},
    {"strip", 10,
     "<path fill='" TINT "' fill-opacity='.85' d='M-9.5-3.5Q-2-7 6.5-7L9.5 3.5Q2 4-5.5 7.5z'/>"
     "<path fill='none' stroke='#5b4a17' stroke-opacity='.3' stroke-width='.7' d='M-8-1.5Q-1-4.8 6.5-5M-7.3.8Q0-2.5 7.2-2.8M-6.5 3Q1-.3 7.8-.6M-5.6 5.2Q1.5 2 8.4 1.6'/>"},
    {"wheat", 10, TINTED("strip", "#e6cb62")},
    {"ploughed", 10, MIRRORED("strip", "#b5b257")},
    {"haystack", 3.5, SHADOW(1, 2.5, 3.5, 1.2) OUTLINED(PATH("#ecca5c", "M-3 2.5C-3-1-1.5-3.5 0-3.5S3-1 3 2.5q-3 1.2-6 0z"))},

    {"village", 13,
     "<circle r='9.5' fill='" ROAD "' stroke='#9c8552' stroke-width='.8'/>"
     SIZED("house-red", -8, -9, .9) SIZED("gable-slate", 9, -8, .85) AT("well", 0, 0)
     SIZED("gable-red", -10, 7, .8) SIZED("house-brown", 10, 8, .85)},
    {"well", 4,
     OUTLINED(PATH(STONE, "M-3 0v2a3 1.5 0 0 0 6 0V0z") OVAL(WATER, 0, 0, 3, 1.5))},
    {"farm", 10, SIZED("house-brown", 0, -2, 1.2) AT("haystack", 9, 4)},
    {"bridge", 9,
     WASH("#123", .3, "M-9-4h18v12q-9-3-18 0z") PATH(ROAD, "M-12-3.5h24v7h-24z")
     OUTLINED(PATH(STONE, "M-11-6.5q11 1.8 22 0v2.5q-11 1.5-22 0zM-11 6.5q11-1.8 22 0V4q-11-1.5-22 0z"))},
    {"tunnel", 7,
     PATH("#6f9f3f", "M-1-8C10-9 10 9-1 8z") PATH("#241a12", "M-3-4C4-5 4 5-3 4z")
     LINE(INK, 3, "M-3-5C5-6 5 6-3 5") LINE(STONE, 2, "M-3-5C5-6 5 6-3 5")},
    {"culvert", 9,
     PATH("#16324a", "M-3-7C6-8 6 8-3 7z") LINE(INK, 3.4, "M-3-8C7-9 7 9-3 8") LINE(STONE, 2.4, "M-3-8C7-9 7 9-3 8")},

    {"cloister", 21,
     "<path fill='#b7cf6e' stroke='#6f9a3f' stroke-width='1.2' d='M-21 2C-22-12-10-18 0-18S22-12 21 2 12 20 0 20-20 16-21 2z'/>"
     OVAL(ROAD, 0, 12, 13, 6) AT("poplar", -17, -5) AT("lime", 14, -10) SHADOW(3, 10, 18, 4)
     OUTLINED(
         PATH(PLASTER, "M-4 0h20v10H-4z") PATH(TILE_RED, "M-4-8h17l4.5 8.5H-4z")
         PATH(PLASTER, "M1-15h7v11H1z") PATH(SLATE, "M0-15l4.5-9L9-15z")
         PATH(PLASTER, "M-14 12V-1l7-7 7 7v13z")
         PATH("#e06a3c", "M-15.5.5v-7L-7-15v7z") PATH("#b2452a", "M1.5.5v-7L-7-15v7z")
         PATH(TIMBER, "M-9.5 12V7a2.5 2.5 0 0 1 5 0v5z") DISC("#7fb4dc", -7, -1, 2))
     WASH(INK, .18, "M0 0h16v2H2v8H0zM5.5-15H8v9H5.5z")
     PATH(INK, "M3 8V4.5a1.2 1.2 0 0 1 2.4 0V8zM7.3 8V4.5a1.2 1.2 0 0 1 2.4 0V8zM11.6 8V4.5a1.2 1.2 0 0 1 2.4 0V8zM3.4-9.5V-12a1.1 1.1 0 0 1 2.2 0v2.5z")
     LINE(GILT, .9, "M4.5-24v-3.5M3-26.2h3") AT("bush", 14, 13)},

    {"reeds", 3, LINE("#3d6f2c", .7, "M-1.5 2l-1-4M0 2v-5M1.5 2l1-3.5") LINE(TIMBER, 1.2, "M0-3v-1M-2.5-2l-.2-.8")},
    {"pool", 21,
     "<path fill='" WATER "' stroke='#cfd68d' stroke-width='1.6' stroke-opacity='.0' d='M-22-2C-23-14-12-21-2-20S19-22 22-8 20 16 8 20-8 19-14 16-21 8-22-2z'/>"
     WASH("#2b7fbe", .45, "M-15-1C-15-10-6-14 2-13S16-10 15-1 8 13 0 13-15 8-15-1z")
     LINE("#d9f1fb", .7, "M-13-9q2-1.5 4 0t4 0M7 13q2-1.5 4 0M9-12q2-1.5 4 0t4 0")},
    {"mark-lake", 24,
     SIZED("pool", 0, 0, 1.2) AT("reeds", 22, 13) AT("reeds", -14, -21) AT("reeds", 25, -12)
     OUTLINED(PATH(TIMBER, "M-7 2h15l-3 4h-9z") PATH(PLASTER, "M0 1v-12c5 3 6 8 6 12z"))},
    {"boulder", 6,
     OUTLINED(PATH("#b9b4a8", "M-7 4l2-7 5-3 5 3 2 7q-7 2.5-14 0z"))
     WASH(INK, .25, "M0-6l5 3 2 7-6 1.2 1-6z")},
    {"mark-spring", 16,
     SIZED("pool", 0, 2, .55) SIZED("boulder", -1, -10, 1.5) AT("boulder", -11, -4) SIZED("boulder", 10, -8, .8)
     LINE("#d9f1fb", 2.4, "M-1-10q1.5 4 .5 9") LINE("#fff", .8, "M-4 1q3.5 2 7 0") AT("reeds", -10, 9)},
    {"mark-inn", 14,
     OVAL("#cfd68d", 3, 7, 11.5, 6) OVAL(WATER, 3, 7, 10, 4.8) LINE("#d9f1fb", .7, "M3 8q2-1.4 4 0t3 0")
     OUTLINED(PATH(PLASTER, "M-10-5H5V4h-15z") PATH("#d8362a", "M-11.5-4.5l3-7.5h12l3 7.5z")
              PATH(TIMBER, "M-4 4V0h3v4z") PATH(GILT, "M7.5-3h4v4.5h-4z"))
     LINE(TIMBER, .7, "M-10-1.5H5M-6-4.5V4M1-4.5V4M-10 4l4-5.5M5 4L1-1.5M5-4h7")},
    {"mark-volcano", 19,
     SHADOW(3, 13, 20, 5)
     OUTLINED(PATH("#7c6a5e", "M-20 12C-12 6-9-2-6-10H6C9-2 12 6 20 12 10 18-10 18-20 12z"))
     WASH("#21140e", .35, "M2-10h4C9-2 12 6 20 12q-6 3.5-14 4.3C7 6 3 0 2-10z")
     PATH("#f0582a", "M-6-10H6l2 7-3-2 1 13-4-11-3 6-2-7-5 8z") OVAL("#ffc93c", 0, -10, 5.5, 2)
     WASH("#f1ede6", .85, "M-1-12c-5-2-3-7 1-6 0-5 8-5 8-1 5-1 6 5 1 5-3 3-7 0-10 2z")},
    {0},
};

static const struct terrain_art terrains[] = {
    {"field", "#8fba4c", "turf",
     .scatter = {{"oak", "tuft", "wheat", "daisies", "grove", "bush", "ploughed", "apple", "tuft", "poppies"}, 1.25, 17}},
    {"road",
     .strokes = {{"#d5dd86", 13, FAINT(.35)}, {"#8f7a4a", 8.6, NULL}, {ROAD, 7, NULL},
                 {"#d9c79a", .9, DASHED("5 3 9 4")}},
     .structures = {[STRUCTURE_JUNCTION] = "village", [STRUCTURE_END] = "farm", [STRUCTURE_BRIDGE] = "bridge", [STRUCTURE_TUNNEL] = "tunnel"}},
    {"river",
     .strokes = {{"#5f9440", 17, FAINT(.5)}, {"#d8d79a", 14.5, NULL}, {WATER, 12, NULL}, {"#3f96cd", 6, NULL},
                 {"#d9f1fb", .8, DASHED("0 7 6 9 3 5")}},
     .structures = {[STRUCTURE_JUNCTION] = "mark-spring", [STRUCTURE_END] = "mark-spring", [STRUCTURE_TUNNEL] = "culvert"}},
    {"cloister", .site = "cloister"},
    {0},
};
/* clang-format on */

const struct art_book countryside_art = {sprites, terrains, NULL};
