/* Dice, cards and dishes. */
#include "api/draw/art/paint.h"

#define CARD(attributes) "<rect x='-31' y='-44' width='62' height='88' rx='6' " attributes "/>"

/* clang-format off */
static const struct sprite sprites[] = {
    {"die", 30,
     "<rect x='-29' y='-26' width='60' height='60' rx='12' fill-opacity='.35'/>"
     "<rect x='-30' y='-30' width='60' height='60' rx='12' fill='" TINT "'/>"
     WASH("#000", .16, "M30-18v36q0 12-12 12h-36q-8 0-11-7 3 3 9 3h36q10 0 10-10v-36q0-6-3-9 7 3 7 11z")
     "<path fill='none' stroke='#fff' stroke-opacity='.45' stroke-width='2' stroke-linecap='round' d='M-26-8v-9q0-9 9-9h16'/>"},
    {"die-red", 30, TINTED("die", "#cf3a30")},
    {"die-white", 30, TINTED("die", "#f8f4ea")},
    {"die-blue", 30, TINTED("die", "#2c69c7")},
    {"pip", 6, DISC("#fff", 0, 0, 5.5)},
    {"pip-white", 6, DISC("#23242b", 0, 0, 5.5)},
    {"kept-die", 36, "<rect x='-35' y='-35' width='70' height='70' rx='16' fill='none' stroke='#f3cd6b' stroke-width='3'/>"},

    {"card-face", 44, CARD("fill-opacity='.35' transform='translate(1 3)'") CARD("fill='#fdfaf1' stroke='#b9b09b'")},
    {"card-back", 44,
     AT("card-face", 0, 0) "<rect x='-26' y='-39' width='52' height='78' rx='3' fill='#8c2b33'/>"
     LINE("#e8b865", 1, "M-22-35h44v70h-44zM0-35L22 0 0 35-22 0z") SIZED("tower-slate", 0, 5, 1.7)},
    {"suit-spades", 18, "<path d='M0-18C6-9 16-5 16 3c0 8-10 10-14 4 0 5 2 8 5 10H-7c3-2 5-5 5-10-4 6-14 4-14-4 0-8 10-12 16-21z'/>"},
    {"suit-hearts", 18, "<path d='M0 17C-6 8-16 2-16-7c0-10 13-12 16-2 3-10 16-8 16 2C16 2 6 8 0 17z'/>"},
    {"suit-diamonds", 18, "<path d='M0-18Q6-8 14 0 6 8 0 18-6 8-14 0-6-8 0-18z'/>"},
    {"suit-clubs", 18, "<path d='M-4-3a8 8 0 1 1 8 0 8 8 0 1 1-2 10c0 5 2 8 5 10H-7c3-2 5-5 5-10A8 8 0 1 1-4-3z'/>"},
    {"suit-major", 18, "<path d='M-14 8l-3-19 10 8 7-13 7 13 10-8-3 19zM-14 11h28v4h-28z'/>"},
    {"suit-minor", 18, "<path fill-rule='evenodd' d='M-13-14h26V0C13 9 6 14 0 17-6 14-13 9-13 0zM-8-6L0 8 8-6z'/>"},

    {"plate", 64, SHADOW(2, 3, 64, 64) DISC("#f4f6f7", 0, 0, 64) DISC("#c3cacf", 0, 0, 56) DISC("#dfe3e6", 0, 0, 54)},
    {"cream", 8, DISC("#fffaf0", 0, 0, 8) LINE("#e3cfa8", 1, "M0 0c2-2 4 1 2 3s-7 0-6-4 6-5 9-2")},
    {"banana", 7, DISC("#e2bd5a", 0, 0, 7) DISC("#fbeaa5", 0, 0, 6) LINE("#a9813a", 1.2, "M0-2h0M2 1h0M-2 1h0")},
    {"pie-quarter", 50, AT("cream", 0, -37) AT("banana", 14, -34) AT("cream", 26, -26) AT("banana", 34, -14) AT("banana", 13, -13)},
    {"dish-pie", 53,
     DISC("#b9793a", 0, 0, 50) "<circle r='49' fill='none' stroke='#d39a55' stroke-width='6' stroke-linecap='round' stroke-dasharray='0 6.16'/>"
     DISC("#a85f22", 0, 0, 45) AT("pie-quarter", 0, 0) MOVED("rotate(90)", AT("pie-quarter", 0, 0))
     MOVED("rotate(180)", AT("pie-quarter", 0, 0)) MOVED("rotate(270)", AT("pie-quarter", 0, 0)) AT("cream", 0, 0)},
    {0},
};
/* clang-format on */

const struct art_book tabletop_art = {sprites, NULL, NULL};
