/* What every board has, and what stands in for artwork that a name lacks. */
#include "api/draw/art/paint.h"

/* clang-format off */
static const struct sprite sprites[] = {
    {"tile-edge", 50, "<path fill='none' stroke='#2a2410' stroke-opacity='.2' d='M0 0H100V100H0z'/>"},
    {"open-square", 50,
     "<rect x='-45' y='-45' width='90' height='90' rx='8' fill='#f3cd6b' fill-opacity='.1' stroke='#f3cd6b' stroke-opacity='.7' stroke-width='2' stroke-dasharray='8 6'/>"},
    {"last-tile", 50, "<rect x='-50' y='-50' width='100' height='100' rx='3' fill='none' stroke='#fff3b0' stroke-width='3.5'/>"},
    {"badge", 9, DISC(INK, 0, 0, 9) DISC("#fff", 0, 0, 8)},
    {"ground-floor", 50, "<path fill='#5c5546' stroke='#494335' stroke-width='2' d='M-50-50H50V50H-50z'/>"},
    {"piece-wall", 50,
     WASH("#000", .25, "M-54 6h108v4H-54z") OUTLINED(PATH(STONE_SHADE, "M-50-6H50V7H-50z") PATH(STONE, "M-50-6H50V3H-50z"))
     "<path stroke='#7d725c' stroke-width='3' stroke-dasharray='5 5' d='M-47.5-4.3H50'/>" AT("buttress", -50, 0) AT("buttress", 50, 0)},
    {"buttress", 7, OUTLINED(PATH(STONE_SHADE, "M-7-7H7V9H-7z") PATH("#efe8d6", "M-7-7H7V5H-7z"))},
    {"wall-down", 50,
     WASH("#000", .25, "M5-50h3.5V50H5z") OUTLINED(PATH(STONE, "M-5.5-50h11V50h-11z"))
     "<path stroke='#7d725c' stroke-width='3' stroke-dasharray='5 5' d='M-3.8-47.5V50'/>" AT("buttress", 0, -50) AT("buttress", 0, 50)},
    {"plain-piece", 14,
     "<path fill='" TINT "' stroke='#fff' stroke-width='1.8' d='M-3-7a5 5 0 1 1 6 0C7-3 7 6 11 13h-22C-7 6-7-3-3-7z'/>"},
    {"plain-mark", 10, TINTED("roundel", TIMBER)},
    {"plain-site", 21, DISC("#cdbf9d", 0, 0, 21) SIZED("hall", 0, 0, 1.7)},
    {0},
};

static const struct terrain_art terrains[] = {
    {"plain_ground", .fill = "#b4c08a"},
    {"plain_area", "#c9a58a", .strokes = {{INK, 4, NULL}, {STONE, 2.6, NULL}}, .rank = 1},
    {"plain_line", .strokes = {{INK, 8.4, NULL}, {STONE, 7, NULL}},
     .structures = {[STRUCTURE_JUNCTION] = "village", [STRUCTURE_END] = "farm", [STRUCTURE_BRIDGE] = "bridge", [STRUCTURE_TUNNEL] = "tunnel"}},
    {"plain_site", .site = "plain-site"},
    {0},
};
/* clang-format on */

const struct art_book plain_art = {sprites, terrains, NULL};
