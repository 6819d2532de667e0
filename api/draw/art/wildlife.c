/* Animals, and what hunters and gatherers find and build. Every animal faces west. */
#include "api/draw/art/paint.h"

#define HIDE "#e9d3a6"

/* A sign of the Scout's, painted on a round hide. */
#define TOTEM(colour, parts) TINTED("roundel", colour) parts

/* clang-format off */
static const struct sprite sprites[] = {
    {"mark-deer", 11,
     SHADOW(1, 8.5, 8, 1.8)
     LINE("#f3e6c4", 1.1, "M-5.5-6l-1.5-5M-6.3-8.6l-2.4-1M-4.5-6l2-5M-3.4-8.6l2.6-.6")
     OUTLINED(PATH("#c47a35", "M-10-3.2L-6-6.5l2.4.3L-2-2h7l2.6-1.3L7.2.5 7 4l.6 4.5H6.2L4.8 4 3.6 8.5H2.4L2.6 3.6H-1.5L-2 8.5h-1.2L-3.6 4l-1.6 4.5h-1.2L-5 2l-1.2-4.4z"))
     LINE("#fff", .9, "M0-.3h0M2.2.6h0M4.2-.4h0M6.6-1.6v1") DISC(INK, -6.4, -4.6, .5)},
    {"mark-aurochs", 12,
     SHADOW(1, 8, 10, 2)
     OUTLINED(PATH("#3d332f", "M-11.5 1.5L-9.5-4l3-.5C-4-8-1-6 2-5.5S9-6 9.5-2L9 3l.4 5H7.2L6 4 5 8H3V3.5H-2.5L-3 8h-2V4l-1 4h-2l1-6.5-3.5 1.5z"))
     LINE("#8b7563", .9, "M-5-5.2Q-2-6 1-4.6T8-3.8") LINE(INK, .8, "M9.5-2.5q2 2 1.4 6")
     LINE("#fff4d8", 1.3, "M-9-3.8q-3.6-1-2.6-5M-7-4.2q2-2-.4-5") DISC("#fff", -9, -1.6, .55)},
    {"mark-mammoth", 14,
     SHADOW(1, 10, 12, 2.4)
     OUTLINED(PATH("#8a4f2b", "M-8-9c1-3 5-3 6.5-.6C3-10.5 10-7 11 0v10H7.5L7 5.5 5.5 10h-3V5H-1v5h-3.6L-5 2l-3-2c-2 3-1 7-3.5 9l-1.7-1.3C-11 5-13-4-8-9z")
              PATH("#6c3b20", "M-4.5-7q4 0 3.4 4.4T-4.6-2z"))
     LINE("#5c3018", .6, "M1 2v3.6M3.6 1.6v3M6.4 1v3.6M9 .4v3M2-6l.6 3M6-5l.6 3")
     LINE(INK, 2.3, "M-7.4-.6q-3 5-8 .4") LINE("#fff8e4", 1.4, "M-7.4-.6q-3 5-8 .4") DISC("#fff", -7.6, -5, .6)},
    {"mark-tiger", 12,
     SHADOW(1, 7, 10, 1.8) LINE(INK, 2.2, "M8-2q4 0 3-5") LINE("#f39a1e", 1.2, "M8-2q4 0 3-5")
     OUTLINED(PATH("#f39a1e", "M-11.5-1.5l1-3L-8-5.5l.6-1.8L-5.6-5C-2-5 0-3.4 3-3.6S9-4 8.6 1l1.8 6H7.6L5.4 3 4 7H1.4l1-4.6H-3L-6.6 7h-3L-6 1l-4.6-.4z"))
     LINE("#38200f", 1, "M-4-4.4l-.6 3.4M-1.4-3.8l-.4 4M1.4-3.4v3.6M4.2-3.4l.2 3M6.8-3l-.4 2.6")
     PATH("#fff", "M-10.8.4h1.4l-.5 4zM-9 .5h1.3l-.4 3.2z") DISC(INK, -8.8, -3.1, .6)},
    {"mark-fish", 7,
     "<path fill='#fff6dc' stroke='#1c4a66' stroke-width='.6' d='M-5.5 0Q-2-4.4 2.8-.7L5.6-2.8v5.6L2.8.7Q-2 4.4-5.5 0z'/>"
     PATCH("#f0793a", "M-2-2.2Q1-2.2 2.8-.5L5.3-2.3v4.6L2.8.5Q1 2.2-2 2.2q1.4-2.2 0-4.4z") DISC(INK, -3.4, -.3, .55)},
    {"mark-menhir", 9,
     OVAL("#b5c862", 0, 6, 9, 4.4) SHADOW(2, 7, 6, 2)
     OUTLINED(PATH("#dcdad2", "M-4.6 7.4L-5-3l3-7.4 4-.6 2.8 6L5 7.4q-5 1.6-9.6 0z"))
     WASH(INK, .22, "M2-11l2.8 6L5 7.4l-3 .7.6-12z")
     LINE("#c2452c", .8, "M-1-1c1 0 1-1.6-.2-1.6-2 0-2 3.2.2 3.2 3 0 3-5-.2-5")},
    {"toadstool", 5,
     OUTLINED(PATH("#fff6dc", "M-1.4 0h2.8l.6 5h-4z") PATH("#e0382a", "M-5 .4a5 5 0 0 1 10 0q-5 1.4-10 0z"))
     LINE("#fff", 1.2, "M-2.4-1.2h0M.4-2.8h0M2.6-.8h0")},
    {"mark-mushrooms", 10,
     OVAL("#b5c862", 0, 4, 11, 6) SIZED("toadstool", 0, -3, 1.25) SIZED("toadstool", -5.5, 3, .85) SIZED("toadstool", 5.5, 3.5, .9)},
    {"flame", 8,
     OUTLINED(PATH("#ee5324", "M-5 6C-10 0-4-3-4-7l2.4 3C-1-7-1-9 1.4-12 1-7 7-5 7 1q0 3-2.4 5z"))
     PATH("#ffd23f", "M-2 6C-5 2-1 0 0-4c1 3 6 6 2.6 10z")},
    {"mark-fire", 18,
     OVAL("#5b4a2c", 0, 8, 18, 7) SIZED("flame", -10, 3, .9) SIZED("flame", 10, 4, .85) SIZED("flame", 0, 1, 1.6)},
    {"mark-pit_trap", 13,
     OUTLINED(OVAL("#9b7442", 0, 1, 13.5, 9)) OVAL("#2a1c12", 0, 1.5, 11, 6.8)
     PATH(HIDE, "M-8 5l1-8 1.4 9zM-3.6 7.4l1-9 1.4 9.4zM1 8l1.2-11 1.2 10.6zM5.6 6.6l1.2-8 1 7z")},
    {"mark-hunting_trap", 13,
     SHADOW(1, 10, 13, 2.6)
     LINE(INK, 2.8, "M-11 10L-9-10M11 10L9-10") LINE(TIMBER, 1.8, "M-11 10L-9-10M11 10L9-10")
     WASH(INK, .3, "M-9-8q9 4 18 0l1.6 15q-10.6 4-21.2 0z")
     LINE("#fff4d8", .8, "M-9-8q9 4 18 0M-10.6 7q10.6 4 21.2 0M-9-8L6 8.4M-3-6.3L10.4 7M3.4-6.4L10 1M-10-1l9 10M9-8L-6 8.4M3-6.3L-10.4 7M-3.4-6.4L-10 1M10-1L1 9")},
    {"mark-shaman", 12,
     SHADOW(1, 11, 8, 2) LINE(TIMBER, 1.3, "M9 11V-8") DISC("#e0382a", 9, -8, 1.8)
     LINE("#fff4d8", 1.3, "M-2-8l-4-5M-4-10.4l-4 .2M2-8l4-5M4-10.4l.2-4")
     OUTLINED(PATH("#7b3fa0", "M-3-4h6l6 3-1 2-4-1 3 11H-7l3-11-4 2-1-2z") DISC("#fff4d8", 0, -6, 3.4))
     LINE(INK, 1, "M-1.2-6.4h0M1.2-6.4h0") LINE(GILT, 1, "M-5 7l2-2 2 2 2-2 2 2 2-2")},
    {"mark-raft", 8,
     OUTLINED(PATH("#b07c45", "M-8-5H7v2.6H-8zM-7-2.4H8V.2H-7zM-8.4.2H7v2.6H-8.4zM-7.4 2.8H8v2.6H-7.4z"))
     LINE(HIDE, .9, "M-4.4-5V5.4M4-5V5.4")},
    {"mark-logboat", 8,
     OUTLINED(PATH("#a06a36", "M-10-2Q0-5.6 10-2 8 4 0 4T-10-2z") PATH("#4a2f1a", "M-7.4-1.6Q0-4 7.4-1.6 0 2-7.4-1.6z"))
     LINE(HIDE, 1, "M-2-7l6 12")},
    {"mark-scout", 10,
     TOTEM("#b3541e", OUTLINED(PATH("#fff", "M-6.6 0Q0-7 6.6 0 0 7-6.6 0z") DISC("#3f8437", 0, 0, 2.8)) DISC(INK, 0, 0, 1.2))},
    {"mark-dug_out", 8, MOVED("scale(.85)", TOTEM("#1f6f9b", SIZED("mark-logboat", 0, .6, .72)))},
    {"mark-hunter", 10,
     TOTEM("#7b2249", LINE(TIMBER, 1.4, "M-2-6Q7-2 2 6") LINE(INK, .5, "M-2-6L2 6") LINE(INK, .9, "M-5 1.8L6-2M3.6-3L6-2 4.6.2"))},
    {"mark-agriculture", 18,
     SIZED("wheat", -6, -3, 1.3) SIZED("wheat", 6, 6, 1.2) SIZED("ear", -5, -3, 1.2) SIZED("ear", 1, -1, 1.3) SIZED("ear", 7, 3, 1.2)},
    {"piece-hunted", 11, LINE("#fff", 6, "M-7-7L7 7M7-7L-7 7") LINE("#b3261e", 3.4, "M-7-7L7 7M7-7L-7 7")},
    {"piece-bonus_tile", 14,
     "<rect x='-12' y='-12' width='24' height='24' rx='2' fill='#2f5f35' stroke='#fff' stroke-width='1.8'/>" AT("mark-menhir", 0, 0)},
    {0},
};
/* clang-format on */

const struct art_book wildlife_art = {sprites, NULL, NULL};
