/* The land of The Ark of the Covenant: dry pasture, tracks, towns of mud brick and temples. */
#include "api/draw/art/paint.h"

#define BRICK "#d99a5b"
#define BRICK_SHADE "#a86c38"
#define TRACK "#b98551"
#define PARCHMENT "#fdf1cf"

/* clang-format off */
static const struct sprite sprites[] = {
    {"dunes", 50,
     WASH("#fbeec0", .45, "M5 30C14 14 40 8 52 16S30 26 24 36 2 42 5 30zM50 80c8-14 30-18 42-10S70 80 64 90s-18 0-14-10z")
     WASH("#a9b25a", .25, "M58 34c0-14 22-22 33-12s0 24-13 25-20-3-20-13zM8 74c0-14 18-20 29-12s8 26-4 29S8 88 8 74z")},
    {"scrub", 3, LINE("#8b9440", .8, "M0 2l-2.6-3M0 2l-.8-4.2M0 2l1.2-4M0 2l3-2.4")},
    {"ripples", 5, LINE("#cfae68", .7, "M-5 0q2.5-2 5 0t5 0M-2 3q2.5-2 5 0")},
    {"palm", 6,
     SHADOW(2, 7, 4, 1.2) LINE("#7a5230", 1.4, "M.6 7Q1.6 1 0-3")
     "<path fill='#3f8f4a' stroke='#1f4a26' stroke-width='.4' d='M0-3C-3-7-7-5-7.5-2-5-4-2-4 0-3-4-3-6 0-5 2.5-4 0-2-2 0-3 2-2 4 0 5 2.5 6 0 4-3 0-3 2-4 5-4 7.5-2 7-5 3-7 0-3 2-5 2-7 0-8.5-2-7-2-5 0-3z'/>"},
    {"olive", 4, SHADOW(1, 3.4, 3.6, 1.1) LINE("#6b4526", 1, "M0 3.6V0") "<use href='#crown' color='#8aa05a' transform='scale(.66 .55)'/>"},
    {"dwelling", 6,
     SHADOW(1.5, 5, 7, 1.8)
     OUTLINED(PATH(TINT, "M-6-1h9v6.4h-9z") PATH(PLASTER_SHADE, "M3-1l2.6-4v6.4L3 5.4z") PATH("#fff8e6", "M-6-1l2.6-4h9L3-1z"))
     PATH(INK, "M-4.4 5.4V2.6a1 1 0 0 1 2 0v2.8zM0 1h1.4v1.5H0z")},
    {"dwelling-white", 6.3, TINTED("dwelling", "#f6e8c8")},
    {"dwelling-ochre", 6.3, MIRRORED("dwelling", "#ecc27e")},
    {"dwelling-domed", 6.3, TINTED("dwelling", "#f6e8c8") OUTLINED(PATH("#3fa3a8", "M-3.6-3a3.4 4 0 0 1 6.8 0q-3.4 1.6-6.8 0z"))},
    {"bastion", 5,
     SHADOW(2, 5, 5.5, 1.8) OUTLINED(PATH(BRICK, "M-4.4 5.4L-3.8-8h1.8v1.6h1.2V-8H.8v1.6H2V-8h1.8l.6 13.4z"))
     WASH(INK, .22, "M2-8h1.8l.6 13.4H2z") PATH(INK, "M-1.4-3h1.2v2.8h-1.2z")},
    {"brick-gate", 9,
     SHADOW(1.5, 6, 10, 2) OUTLINED(PATH("#3f7fb5", "M-6 6V-6H6V6z")) LINE(GILT, .8, "M-4.4-4h8.8")
     PATH("#38251a", "M-2.6 6V1a2.6 2.6 0 0 1 5.2 0v5z") SIZED("bastion", -7, 1, .85) SIZED("bastion", 7, 1, .85)},
    {"tent", 7,
     SHADOW(1.5, 4.5, 8, 1.8) OUTLINED(PATH(TINT, "M-8 4.5l3-7L0-6l5 3.5 3 7z"))
     LINE(PARCHMENT, .9, "M-3-3.4l-1.6 7.4M3-3.4l1.6 7.4") PATH(INK, "M-2 4.5L0-1l2 5.5z")},
    {"tent-red", 7, TINTED("tent", "#b5432f")},
    {"camp", 12,
     "<circle r='9' fill='" TRACK "' stroke='#8a5f35' stroke-width='.8'/>" AT("well", 0, 1)
     SIZED("tent-red", -10, -8, .85) SIZED("palm", 11, -9, .9)},
    {"temple", 21,
     OVAL("#f8ecc6", 0, 8, 22, 13) SHADOW(3, 14, 20, 4)
     OUTLINED(PATH(STONE, "M-19 11h38v4h-38zM-16 8h32v3h-32z") PATH("#fffaf0", "M-14-6h28V8h-28zM-7-15H7V8H-7z")
              PATH(GILT, "M-15.5-8.5h8.5V-6h-8.5zM7-8.5h8.5V-6H7zM-8.5-18h17v3.4h-17z") PATH("#6a3fa0", "M-2.8 8V-4h5.6V8z"))
     LINE("#b9822f", 1.8, "M-5-7V7M5-7V7") LINE(STONE_SHADE, 1, "M-11.5-3v8M11.5-3v8")
     LINE(GILT, 1, "M-7-18v-2M-3.5-18v-2M0-18v-2M3.5-18v-2M7-18v-2")},

    {"mark-sheep", 10,
     SHADOW(1, 7, 8, 1.8) LINE(INK, 1.3, "M-4 3v4M-1.6 3v4M3 3v4M5.2 3v4")
     OUTLINED(PATH("#fff", "M-5 3a2.6 2.6 0 0 1-1-4.6 2.8 2.8 0 0 1 4-2.8 3 3 0 0 1 4.6 0 2.8 2.8 0 0 1 4.2 2.4A2.8 2.8 0 0 1 6 3a3 3 0 0 1-4 1 3 3 0 0 1-3.6 0A2.6 2.6 0 0 1-5 3z"))
     PATH("#33292a", "M-10 0l1.6-4.4 3-.6 2 1.4-1.8.6-1.4 4z") DISC("#fff", -7.6, -2.6, .5)},
    {"mark-wolf", 11,
     SHADOW(1, 7.5, 9, 1.8)
     OUTLINED(PATH("#5d6270", "M-12-2.6l4-2.2.2-3.6 2.2 2.6 1.2-2.4L-3.2-4 5-3.4C9-4 11 0 11.6 4 9 4 8 2 7 0l.8 7.4H6L4 3 3 7.4H1.4l.2-5H-3l-1.4 5h-1.8L-6 1l-1.6-1.6z"))
     PATCH("#c9ccd4", "M-11-1.8l4-.6 2.6 3.8L-6 .8l-1.6-1.6z") DISC("#ffd23f", -7.4, -3.6, .7)},
    {"mark-oasis", 11,
     OVAL("#7fae4a", 0, 4, 12, 7) OVAL(WATER, 0, 5, 9, 4.6) LINE("#d9f1fb", .7, "M-2 6q2-1.4 4 0t3 0")
     SIZED("palm", -6, -4, 1.05) SIZED("palm", 6, -3, .85)},
    {"mark-scroll", 10,
     TINTED("roundel", "#6a3fa0")
     OUTLINED(PATH("#f3d58c", "M-4-4h8v8h-8z") PATH("#b9822f", "M-5.8-5h2.4V5h-2.4zM3.4-5h2.4V5H3.4z"))
     LINE(INK, .6, "M-2-2h4M-2 0h4M-2 2h3M-4.6-5v-1M4.6-5v-1M-4.6 5v1M4.6 5v1")},
    {0},
};

static const struct terrain_art terrains[] = {
    {"desert", "#e6d18f", "dunes", .scatter = {{"scrub", "ripples", "olive", "scrub", "pebbles", "ripples"}, 1.6, 13}},
    {"track",
     .strokes = {{"#f8ecc6", 10.5, FAINT(.6)}, {"#8a5f35", 7.8, NULL}, {TRACK, 6.4, NULL}, {"#d9ae78", 3.4, FAINT(.6)}},
     .structures = {[STRUCTURE_JUNCTION] = "camp", [STRUCTURE_END] = "tent-red"}},
    {"town", "#b9794a",
     .scatter = {{"dwelling-white", "dwelling-ochre", "dwelling-white", "dwelling-domed", "dwelling-ochre", "dwelling-white", "palm"}, .98, 40},
     .seam = "dwelling-ochre",
     .strokes = {{"#3c2a12", 11, FAINT(.12)}},
     .face = {{INK, 6, NULL}, {BRICK_SHADE, 4.8, NULL}},
     .top = {{INK, 4.2, NULL}, {"#f0bf85", 3.2, NULL}, {BRICK, 3.2, DASHED("2 2")}},
     .rank = 2, .post = "bastion", .posts = 3, .structures = {[STRUCTURE_GATE] = "brick-gate"}},
    {"temple", .site = "temple"},
    {0},
};
/* clang-format on */

const struct art_book promised_land_art = {sprites, terrains, NULL};
