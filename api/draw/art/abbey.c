/* Abbeys and gardens, the foundations of towers, and the animals by the river. */
#include "api/draw/art/paint.h"

#define PRECINCT "M4 5H96V95H4z"

/* clang-format off */
static const struct sprite sprites[] = {
    {"flower-bed", 4,
     "<path fill='" TINT "' stroke='#2f6b2f' stroke-width='.9' d='M2-2V-8.8Q8.6-8 9.6-2z'/>"
     LINE("#2f6b2f", 1.9, "M4-4h0M4.2-6.6h0M7-4h0") LINE("#fff", 1.3, "M4-4h0M4.2-6.6h0M7-4h0")},
    {"walled-garden", 15,
     SHADOW(1, 2, 15.5, 14.5) OUTLINED(OVAL(PLASTER, 0, 0, 16, 15.2))
     "<ellipse rx='13' ry='12.2' fill='" ROAD "' stroke='#1f451c' stroke-width='3.6'/>"
     "<ellipse cy='-.5' rx='13' ry='12.2' fill='none' stroke='#3f8437' stroke-width='2.5'/>"
     "<ellipse cy='-.9' rx='13' ry='12.2' fill='none' stroke='#7fb84d' stroke-width='1' stroke-dasharray='1 2' stroke-linecap='round'/>"
     PATH(ROAD, "M-2 9h4v5.4h-4z")
     TINTED("flower-bed", "#f0568c") MIRRORED("flower-bed", "#ffd23f")
     MOVED("scale(1 -1)", TINTED("flower-bed", "#b78af0") MIRRORED("flower-bed", "#f2452f"))
     SIZED("well", 0, -.6, 1.05) LINE("#fff", .7, "M0-.6v-3.2M0-3.8q-1.6-.6-2 1.8M0-3.8q1.6-.6 2 1.8")},

    {"foundation", 14,
     OVAL("#cdbf94", 0, 4, 16, 11) SHADOW(2, 7, 14, 7)
     OUTLINED(PATH(STONE_SHADE, "M-12.5-3v9a12.5 7 0 0 0 25 0v-9z") OVAL("#efe8d6", 0, -3, 12.5, 8) OVAL("#7d6f5a", 0, -3, 8.6, 5))
     PATH("#b08a55", "M-7.6-.7A8.6 4.5 0 0 1 7.6-.7 8.6 5 0 0 1-7.6-.7z")
     LINE(INK, .4, "M-12.5 1.7a12.5 7.4 0 0 0 25 0M-9 2.6v4.2M9 2.6v4.2M-5.5 8.4v3.8M5.5 8.4v3.8M-12.5-3h3.9M12.5-3H8.6M-8.5-8.8l2.6 2.2M8.5-8.8L5.9-6.6M0-11v3M-7.5 3.4l2.2-2.4M7.5 3.4L5.3 1")
     WASH(INK, .22, "M12.5-3v9a12.5 7 0 0 1-7 6.3V4.2a12.5 8 0 0 0 7-7.2z")
     PATH("#38251a", "M-2.5 12.9V9a2.5 2.5 0 0 1 5 0v3.9z")
     LINE(INK, 1.9, "M-11-2v-14h9M-11-11l5-5") LINE("#c99a5b", 1.1, "M-11-2v-14h9M-11-11l5-5") LINE(INK, .5, "M-3-16v4")
     OUTLINED(PATH(STONE, "M-5-12h4v3h-4z"))},

    {"arcade", 30,
     OUTLINED(PATH(PLASTER, "M-30 0h60v8h-60z") PATH("#b8402a", "M-31 .5l2-9h58l2 9z"))
     WASH("#fff", .2, "M-29.3-6l.5-2.2h57.6l.5 2.2z")
     "<path stroke='" INK "' stroke-width='3' stroke-dasharray='3 3' d='M-28.5 6.3h58'/>"
     "<path stroke='" INK "' stroke-width='3' stroke-linecap='round' stroke-dasharray='0 6' d='M-27 4.6h55'/>"},
    {"wing", 26,
     SHADOW(3, 2, 8, 27)
     OUTLINED(PATH(PLASTER, "M-6 27v-8l6-5 6 5v8z") PATH("#d4583a", "M-7 20v-42l7-5v41z") PATH("#a13723", "M7 20v-42l-7-5v41z"))
     PATH(INK, "M-1.4 27v-4a1.4 1.4 0 0 1 2.8 0v4z")},
    {"mark-abbey", 50,
     MOVED("translate(-50 -50)",
           PATH("#a9402b", "M0 0H100V100H0z") PATH("#e3c896", PRECINCT)
           "<path d='" PRECINCT "' fill='none' stroke='" INK "' stroke-width='4.4'/>"
           "<path d='" PRECINCT "' fill='none' stroke='#efe8d6' stroke-width='3.3'/>"
           "<path d='" PRECINCT "' fill='none' stroke='#b3a78e' stroke-width='3.3' stroke-dasharray='1.5 2.3'/>"
           LINE(ROAD, 6, "M50 66V92")
           AT("arcade", 50, 16) AT("wing", 15, 47) AT("wing", 85, 47)
           AT("apple", 33, 79) AT("apple", 67, 79) AT("house-red", 21, 84) AT("house-brown", 79, 84)
           SIZED("tower", 10, 14, 1.15) SIZED("tower", 90, 14, 1.15) AT("tower", 7, 92) AT("tower", 93, 92) AT("gatehouse", 50, 92))},

    {"swine", 6,
     SHADOW(.8, 3.6, 5.5, 1.3)
     OUTLINED(PATH("#f5b3ae", "M-6.2-.6l1.6-.7.4-2.2 1.6 1C1-4 5-2.8 5 0q0 1.5-.8 2.3V4H2.6L2.2 2.8H-1.2L-1.5 4h-1.7V2L-6.2 1.2z"))
     DISC(INK, -3.6, -.7, .4) LINE("#c9726d", .6, "M5-.8q2-.4 1-1.8M-5.9-.3v1.2")},
    {"mark-pig_herd", 15,
     OVAL("#a9854f", 0, 2, 15, 11) OVAL("#8d6a3c", 2, 4, 9, 5.5)
     LINE(INK, 1.5, "M-14-2Q-9-10 0-10T14-2M-13-1v-5M-7-6v-5M0-8v-5M7-6v-5M13-1v-5")
     LINE("#c99a5b", .8, "M-14-2Q-9-10 0-10T14-2M-13-1v-5M-7-6v-5M0-8v-5M7-6v-5M13-1v-5")
     AT("swine", -5, -2) MOVED("scale(-1 1)", AT("swine", -7, 1)) SIZED("swine", -2, 7, 1.15)},
    {"mark-fork", 8,
     SHADOW(1, 7, 6, 1.5) AT("reeds", -6, 5) AT("reeds", 6, 5) LINE("#9b7318", .6, "M0 7V1M1.8 7L1.3 1")
     OUTLINED(PATH("#f1f3f5", "M-3.5-7.5q2-1.8 3 0 .4 1.5-.8 3.3C2-5 4.5-2 6 1.5 2 2.5-3 1.5-3-3q0-1.5 1-3.3z") PATH("#93a3b5", "M-.5-2.8C2-3.5 4.5-1 6 1.5 3 1.5 0 .5-.5-2.8z"))
     LINE("#e58d1f", .8, "M-3.3-7l-3 .8")},
    {0},
};

static const struct terrain_art terrains[] = {
    {"garden", .site = "walled-garden"},
    {"watchtower", .site = "foundation"},
    {0},
};
/* clang-format on */

const struct art_book abbey_art = {sprites, terrains, NULL};
