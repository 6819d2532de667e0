/* Wooden pieces. A seat's emblem is laid over the origin, at a size that follows the radius. */
#include "api/draw/art/paint.h"

/* A white edge and a shadow lift a piece off any landscape. */
#define WOODEN(fill, d)                                                                            \
    "<path fill-opacity='.4' stroke='#000' stroke-opacity='.25' stroke-width='4' "                 \
    "transform='translate(1.3 1.8)' d='" d "'/>"                                                   \
    "<path stroke='#fff' stroke-width='3.6' d='" d "'/>"                                           \
    "<path fill='" fill "' stroke='#1d1712' stroke-width='.9' d='" d "'/>"

#define PERSON                                                                                     \
    "M0-14c3 0 4.8 2.2 4.8 5 0 1.2-.3 2-.8 2.7C8.5-5.3 13-3.5 13-.6c0 2.2-3.3 "                    \
    "2.5-6.2 2.4C8.2 5.2 12 9 12 12q0 1.5-1.7 1.5h-6L0 7.5l-4.3 6h-6Q-12 "                         \
    "13.5-12 12c0-3 3.8-6.8 5.2-10.2C-9.7 1.9-13 1.6-13-.6c0-2.9 4.5-4.7 "                         \
    "9-5.7-.5-.7-.8-1.5-.8-2.7 0-2.8 1.8-5 4.8-5z"
#define ROBED                                                                                      \
    "M0-16c3 0 4.6 2.2 4.6 4.8 0 1.2-.4 2.2-1 3C8-6 9 4 11 14q-11 3-22 0C-9 "                      \
    "4-8-6-3.6-8.2c-.6-.8-1-1.8-1-3C-4.6-13.8-3-16 0-16z"
#define WYRM                                                                                       \
    "M-25-8l6-5 2-2-1-6 4 4 3-4v6c3 3 2 8 3 12l4 1C-5-10-2-18 4-23c3 5 10 7 17 7-4 2-5 5-4 8-4 "   \
    "0-6 3-6 7l2 2c4 3 8 1 8-4l-3-1 6-6 2 8-2-1c1 9-5 13-11 12l2 8H7l2-2-3-4-8 1-1 "               \
    "5h-9l3-3-1-5c-5-3-6-9-6-14l-3 "                                                               \
    "1-4 1 3-3z"

/* clang-format off */
static const struct sprite sprites[] = {
    {"piece-follower", 14, WOODEN(TINT, PERSON) WASH("#fff", .3, "M-3.3-9.5a3.4 3.4 0 0 1 4-3.2q-3 1-4 3.2z")},
    {"piece-big_follower", 18, SIZED("piece-follower", 0, 0, 1.32) LINE("#fff", 1.3, "M-5.2-13h10.4")},
    {"piece-builder", 13,
     WOODEN(TINT, "M-4-17h8l1 4h3v2H4.5q.5 3-1.5 4.5C7-5 8-2 8 3l-2 6 3 4H-9l3-4-2-6c0-5 1-8 5-9.5Q-5-8-4.5-11H-8v-2h3z")},
    {"piece-pig", 13,
     WOODEN(TINT, "M-15-2l4-1.5 1-5.5 4 2.5C2-10 12-7 12 0c0 3-1 4.5-2 6v4H5L4 7H-3l-1 3h-5V5l-6-2z") DISC("#fff", -9, -2, 1)},
    {"wyrm", 24, "<path d='" WYRM "'/>"},
    {"piece-dragon", 24,
     WOODEN("#c5281c", WYRM) WASH("#ffb347", .75, "M-2-3C-3-10 0-16 4-20c3 3 8 5 13 5-2 2-3 4-2 6-4 1-6 4-6 8z")
     LINE("#7d150e", .8, "M-2-3L4-20M-2-3l18-12M-2-3l16-6") DISC("#ffe45c", -17, -11, 1.3)},
    {"piece-fairy", 14,
     WOODEN("#bfe8fb", "M0-2C-4-12-14-13-13-5c0 3 3 5 6 5-5 3-3 9 2 6L0 2l5 4c5 3 7-3 2-6 3 0 6-2 6-5 1-8-9-7-13 3z")
     OUTLINED(PATH("#fff", "M-2-5h4l5 17q-7 3-14 0z") DISC("#fbd9b8", 0, -8, 3.4)) SIZED("twinkle", 0, -14, .8)},
    {"twinkle", 4, "<use href='#emblem-star' fill='" GILT "' stroke='" INK "' stroke-width='.6'/>"},
    {"piece-count", 16,
     WOODEN("#5b2a86", ROBED) PATH("#fff", "M-5.5-6.5Q0-3 5.5-6.5L7-3Q0 1-7-3zM-1.2-2h2.4v17h-2.4z")
     OUTLINED(DISC("#fbd9b8", 0, -11, 4) PATH(GILT, "M-4.5-13.5l-1-6.5 3.2 2.5L0-21l2.3 3.5L5.5-20l-1 6.5z"))},
    {"piece-hut", 14, WOODEN(TINT, "M0-13L15 1h-4v10h-22V1h-4z") LINE("#1d1712", .9, "M-3-16l3 3 3-3")},
    {"piece-prophet", 15, LINE("#fff", 4.5, "M12 14V-14q0-4-3.5-3") WOODEN(TINT, ROBED) LINE(TIMBER, 1.8, "M12 14V-14q0-4-3.5-3")},
    {"piece-ark", 18,
     WOODEN(GILT, "M-19 3h7v-7l2-1c-2-4-1-8 1-9 1 3 4 3 8 3l-3 6h8l-3-6c4 0 7 0 8-3 2 1 3 5 1 9l2 1v7h7v2.5h-7V11h-24V5.5h-7z")
     LINE("#9b7318", .9, "M-12-3.5h24M-12 3h24M-12 5.5h24M-8-1h16M-8 8.3h16")},
    {"piece-keep", 14, WOODEN(TINT, "M-11 13V-3h2v-11h4v3h3v-3h4v3h3v-3h4v11h2v16H3V9a3 3 0 0 0-6 0v4z")},
    {"piece-guard", 12, SIZED("piece-follower", 0, 0, .88) LINE("#fff", 3, "M11 11V-14") LINE(INK, 1.2, "M11 11V-14") OUTLINED(PATH("#e6e9ee", "M11-20l2.3 6H8.7z"))},
    {"piece-tower", 13, WOODEN(TINT, "M-8 12V-6l-2-2v-7h4.5v3h3.2v-3h4.6v3h3.2v-3H10v7L8-6v18q-8 3-16 0z")},
    {"piece-seat", 76, "<circle r='44' fill='" TINT "' stroke='#fff' stroke-width='7'/>"},
    {0},
};
/* clang-format on */

const struct art_book figure_art = {sprites, NULL, NULL};
