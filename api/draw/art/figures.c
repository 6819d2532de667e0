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
#define STOREY "M-11-7a11 5 0 0 1 22 0v7a11 5 0 0 1-22 0z"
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
    {"piece-abbot", 14,
     WOODEN(TINT, "M0-20q5 3.5 5 8l-.8 1.5q.5 2-.8 3.5C8-6 12-2 12.5 3L8 5l2.5 9q-10.5 2.5-21 0L-8 5l-4.5-2C-12-2-8-6-3.4-7q-1.3-1.5-.8-3.5L-5-12q0-4.5 5-8z")
     LINE("#fff", 1.1, "M-4.2-11h8.4M0-17.5v4.5M-1.8-15.5h3.6M-7.5 8q7.5 2 15 0")},
    {"piece-mayor", 15,
     WOODEN(TINT, "M-3.8-19h7.6l.7 4.5H8v2.3H4.5q.5 3-1 4.7C9-7 14-4 14-1q0 2.5-6.5 2C12 3 13.5 8 10 11l2 4H3L2 10h-4l-1 5h-9l2-4C-13.5 8-12 3-7.5 1Q-14 1.5-14-1c0-3 5-6 10.5-6.5q-1.5-1.7-1-4.7H-8v-2.3h3.5z")
     LINE(INK, 2.4, "M-5.8-5.5C-7 8.5 7 8.5 5.8-5.5") LINE(GILT, 1.5, "M-5.8-5.5C-7 8.5 7 8.5 5.8-5.5") OUTLINED(DISC(GILT, 0, 6.6, 2))},
    {"wheel", 5, DISC("#1d1712", 0, 0, 5) DISC("#f7ecd2", 0, 0, 4.1) LINE("#1d1712", .7, "M-4 0h8M0-4v8M-2.8-2.8l5.6 5.6M2.8-2.8l-5.6 5.6")},
    {"piece-wagon", 15,
     WOODEN(TINT, "M-14-11q13-4 26 0l-2 9v3h7v2.5h-6V6a5 5 0 1 1-8.5 2h-7A5 5 0 1 1-13 6V-2z")
     WASH("#fff", .4, "M-13.3-10.6q12.3-3.7 24.6 0L10-5h-22.5z") LINE("#1d1712", .6, "M-6-12.3V-5M4-12.3V-5M-12.5-5H10")
     AT("wheel", -9.2, 9.4) AT("wheel", 7.2, 9.4)},
    {"piece-barn", 16,
     WOODEN(TINT, "M0-16l11 5 6 11-3 1v13h-28V1l-3-1 6-11z")
     LINE("#fff", 1.2, "M-13.5-1.5L-9.3-9 0-13.2 9.3-9l4.2 7.5M-6 13.5V6.5H6v7M-6 6.5l12 7M6 6.5l-12 7")},
    {"piece-abbey", 16,
     "<path fill='#fff' stroke='#fff' stroke-width='3.6' d='M-15-15h30v30h-30z'/>" SIZED("mark-abbey", 0, 0, .3)
     SIZED("cloister", 0, -4, .42) OUTLINED(DISC(TINT, 0, .3, 6))},
    {"piece-floor", 14,
     "<path stroke='#fff' stroke-width='2.4' d='" STOREY "'/>"
     "<g stroke='#1d1712' stroke-width='.8'>" PATH("#a3adbd", STOREY) OVAL("#eef1f5", 0, -7, 11, 5) OVAL("#737f92", 0, -7, 7.5, 3) "</g>"
     WASH(INK, .22, "M11-7v7a11 5 0 0 1-5 4.2v-7A11 5 0 0 0 11-7z") LINE(INK, 1.5, "M0 .3v2.4M-6.5-.8v2.4M6.5-.8v2.4")},
    {"piece-seat", 76, "<circle r='44' fill='" TINT "' stroke='#fff' stroke-width='7'/>"},
    {0},
};
/* clang-format on */

const struct art_book figure_art = {sprites, NULL, NULL};
