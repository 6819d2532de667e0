/* The great walled City, four tiles by three, with a square in each of its four quarters. */
#include "api/draw/art/paint.h"

#define RING "M40 80L80 40H320L360 80V220L320 260H80L40 220z"
#define SQUARE(x, y, colour)                                                                       \
    "<ellipse cx='" #x "' cy='" #y "' rx='40' ry='26' fill='#efe0b9' stroke='" colour              \
    "' stroke-width='2.5'/>"
#define NAMED(x, y, name)                                                                          \
    "<text x='" #x "' y='" #y "' font-size='8' font-weight='bold' text-anchor='middle' fill='" INK \
    "'>" name "</text>"

/* clang-format off */
static const struct sprite sprites[] = {
    {"block", 18, AT("house-red", -7, -7) AT("gable-orange", 7, -8) AT("gable-red", -11, 5) AT("house-brown", 1, 6) AT("garden", 13, 4)},
    {"other-block", 18, AT("gable-red", -9, -7) AT("house-slate", 5, -7) AT("house-orange", -6, 6) AT("gable-red", 8, 6)},
    {"castle", 26,
     SHADOW(3, 18, 27, 5)
     OUTLINED(PATH(STONE, "M-9 6v-26h3.5v2.5h3.7V-20h3.6v2.5h3.7V-20H9V6z")
              PATH("#cfc5ae", "M-20 18V0h4v2.5h4V0h4v2.5h4V0h8v2.5h4V0h4v2.5h4V0h4v18z") PATH("#7a3fb0", "M0-30l9 2.5L0-25z"))
     LINE(INK, .8, "M0-20v-10") LINE(INK, 1.8, "M-4-12v4M4-12v4") PATH("#38251a", "M-4 18v-6a4 4 0 0 1 8 0v6z")
     SIZED("tower-slate", -20, 9, 1.7) SIZED("tower-slate", 20, 9, 1.7)},
    {"stall", 8,
     SHADOW(1, 5.5, 8, 2) LINE(INK, .8, "M-6 0v5.5M6 0v5.5")
     OUTLINED(PATH(TIMBER, "M-6 3h12v2.5H-6z") PATH("#fff8e8", "M-7.5 0L-5-6H5L7.5 0z"))
     PATH(TINT, "M-7.3-.2L-5-5.8h2L-4.4-.2zM-1.5-.2L-1-5.8h2L1.5-.2zM4.4-.2L3-5.8h2L7.3-.2z")
     LINE("#e9a427", 1.8, "M-4 2.3h0M-2 2.3h0") LINE("#5c9c37", 1.8, "M2 2.3h0M4 2.3h0")},
    {"stall-red", 8, TINTED("stall", "#d23b30")},
    {"stall-blue", 8, TINTED("stall", "#2f74c4")},
    {"stall-green", 8, TINTED("stall", "#2f8f4e")},
    {"forge", 24,
     SHADOW(2, 14, 22, 4)
     OUTLINED(PATH(STONE_SHADE, "M6-20h7v16H6z") PATH(STONE, "M-18-2h34v16h-34z") PATH("#5b5550", "M-20-1l5-13h27l6 13z")
              PATH("#38251a", "M0 14V7a6 5 0 0 1 12 0v7z"))
     PATH("#f6822a", "M2 14c-1-4 2-4 3-8 3 2 6 4 5 8z") PATH("#33343c", "M-16 5h13v2.5l-4 1.5v2l2 3h-9l2-3V9z")
     WASH("#fff", .7, "M8-22c-4-3 0-7 3-5 2-4 8-2 6 2-2 3-6 1-9 3z")},
    {"capital", 200,
     "<path d='" RING "' fill='#dbb578' stroke='#3c2a12' stroke-opacity='.14' stroke-width='15'/>"
     LINE("#efe0b9", 9, "M200 46V254M46 150H354M150 78L250 222M250 78L150 222M62 62L80 80M338 62L320 80M250 222V256")
     SQUARE(150, 78, "#7a3fb0") SQUARE(250, 78, "#2f8f4e") SQUARE(150, 222, "#5b5550") SQUARE(250, 222, SLATE)
     "<path d='" RING "' fill='none' stroke='" INK "' stroke-width='8' transform='translate(0 1.5)'/>"
     "<path d='" RING "' fill='none' stroke='" STONE_SHADE "' stroke-width='6.8' transform='translate(0 1.5)'/>"
     MOVED("translate(0 -2)", LINE(INK, 5.4, RING) LINE("#efe8d6", 4.4, RING)
           "<path d='" RING "' fill='none' stroke='#b3a78e' stroke-width='4.4' stroke-dasharray='1.8 2.6'/>" LINE(STONE, 1.8, RING))
     AT("capital-north", 0, 0) AT("capital-south", 0, 0)
     NAMED(150, 101, "CASTLE") NAMED(250, 101, "MARKET") NAMED(150, 206, "BLACKSMITH") NAMED(250, 206, "CATHEDRAL")},
    {"capital-north", 200,
     SIZED("tower-slate", 80, 39, 1.4) SIZED("tower-slate", 120, 39, 1.2) SIZED("tower-slate", 160, 39, 1.2) SIZED("tower-slate", 200, 39, 1.4)
     SIZED("tower-slate", 240, 39, 1.2) SIZED("tower-slate", 280, 39, 1.2) SIZED("tower-slate", 320, 39, 1.4)
     SIZED("tower-slate", 40, 79, 1.4) SIZED("tower-slate", 360, 79, 1.4) SIZED("tower-slate", 40, 125, 1.2) SIZED("tower-slate", 360, 125, 1.2)
     AT("block", 97, 62) AT("other-block", 305, 62) AT("other-block", 66, 100) AT("block", 336, 100) AT("hall", 98, 88) AT("hall", 302, 88)
     AT("block", 66, 130) AT("other-block", 334, 130) AT("other-block", 97, 117) AT("house-red", 98, 138) AT("block", 303, 116) AT("house-orange", 302, 138)
     SIZED("castle", 143, 126, 1.05) AT("gable-red", 187, 106) AT("gable-orange", 213, 106) AT("house-red", 188, 55) AT("house-brown", 212, 55)
     SIZED("stall-red", 246, 117, 1.2) SIZED("stall-blue", 271, 114, 1.2) SIZED("stall-green", 234, 135, 1.2) SIZED("stall-red", 277, 134, 1.2) SIZED("stall-blue", 256, 136, 1.1)},
    {"capital-south", 200,
     DISC("#efe0b9", 200, 150, 17) SIZED("well", 200, 148, 2.6)
     AT("other-block", 66, 171) AT("block", 334, 171) AT("block", 98, 172) AT("other-block", 303, 172)
     AT("block", 68, 201) AT("other-block", 333, 201) AT("hall", 98, 199) AT("hall", 301, 199)
     AT("other-block", 89, 230) AT("block", 310, 230) AT("gable-red", 187, 194) AT("gable-orange", 213, 194) AT("house-red", 188, 245) AT("house-brown", 212, 245)
     AT("forge", 143, 177) SIZED("mark-cathedral", 259, 174, .9)
     SIZED("tower-slate", 40, 175, 1.2) SIZED("tower-slate", 360, 175, 1.2) SIZED("tower-slate", 40, 219, 1.4) SIZED("tower-slate", 360, 219, 1.4)
     SIZED("tower-slate", 80, 259, 1.4) SIZED("tower-slate", 120, 259, 1.2) SIZED("tower-slate", 160, 259, 1.2) SIZED("tower-slate", 200, 259, 1.4)
     SIZED("tower-slate", 285, 259, 1.2) SIZED("tower-slate", 320, 259, 1.4)},
    {0},
};

static const struct mural murals[] = {
    {"capital", "city",
     {8, 3, {{36, 78}, {78, 35}, {322, 35}, {364, 78}, {364, 222}, {322, 264}, {78, 264}, {36, 222}},
      {{60, 60}, {340, 60}, {250, 260}}}},
    {0},
};
/* clang-format on */

const struct art_book capital_art = {sprites, NULL, murals};
