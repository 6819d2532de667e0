/* Round signs for goods and events, and the emblems that tell seats apart without colour. */
#include "api/draw/art/paint.h"

/* clang-format off */
static const struct sprite sprites[] = {
    {"roundel", 10, SHADOW(1, 1.5, 10.5, 10.5) DISC("#fff", 0, 0, 10.2) DISC(TINT, 0, 0, 9.2) DISC("#fdf5df", 0, 0, 7.8)},
    {"mark-wine", 10,
     TINTED("roundel", "#7b2249")
     OUTLINED(PATH("#a5642f", "M-3.6-5.5h7.2q3 5.5 0 11h-7.2q-3-5.5 0-11z"))
     LINE(INK, 1, "M-4.5-2.8h9M-4.5 2.8h9") LINE(INK, .4, "M-1.3-5.5q-1 5.5 0 11M1.3-5.5q1 5.5 0 11")},
    {"ear", 7,
     LINE("#9b7318", .7, "M0 7V0") "<path fill='#eab52c' stroke='#7a5710' stroke-width='.4' d='M0 1.5Q-2.4 0-1.8-2-2.2-4.5 0-7 2.2-4.5 1.8-2 2.4 0 0 1.5zM-1.8-2L0-.8 1.8-2M-1.6-4.2L0-3l1.6-1.2'/>"},
    {"mark-grain", 10,
     TINTED("roundel", "#c8901a") MOVED("rotate(-28 0 4)", AT("ear", 0, 0)) MOVED("rotate(28 0 4)", AT("ear", 0, 0)) AT("ear", 0, 0)},
    {"mark-cloth", 10,
     TINTED("roundel", "#1f6f9b")
     OUTLINED(PATH("#4aa3d8", "M-4.5-3h9v8L2 3.7 0 5.5-2 3.7-4.5 5z") PATH("#2c7fb8", "M-4.5-5.2h9a1.8 1.8 0 0 1 0 3.6h-9z") DISC("#cde9f8", -4.5, -3.4, 1.8))
     LINE("#fff", .7, "M-4 1.5h8")},
    {"mark-princess", 10,
     TINTED("roundel", "#d4478c")
     OUTLINED(PATH("#e9609f", "M-4.5 6.2L-1.5 0h3l3 6.2q-4.5 2-9 0z") DISC("#fbd9b8", 0, -1.6, 2.2) PATH(GILT, "M-2.4-3l-.8-3.7 2 1.5L0-7.3l1.2 2.1 2-1.5L2.4-3z"))},
    {"mark-dragon", 10, TINTED("roundel", "#b3261e") "<use href='#wyrm' fill='#c52b20' transform='scale(.29)'/>"},
    {"mark-portal", 10,
     SHADOW(1.5, 9, 11, 2.5)
     OUTLINED(PATH(STONE, "M-9.5 9V-1a9.5 9.5 0 0 1 19 0V9z") PATH("#5a2ea6", "M-6 9V-1a6 6 0 0 1 12 0V9z"))
     LINE(INK, .4, "M-9.5 3H-6M9.5 3H6M-9-3.5l3.2 1M9-3.5l-3.2 1M-4-9.5l1.5 3M4-9.5l-1.5 3")
     LINE("#d9c2ff", 1, "M0 1.5c1.5 0 1.5-2.5-.3-2.5-3 0-3.2 5 .3 5 5 0 5-8-.3-8")},

    {"emblem-circle", 4, "<circle cy='.3' r='3.3'/>"},
    {"emblem-triangle", 4, "<path d='M0-4l4 7h-8z'/>"},
    {"emblem-square", 4, "<path d='M-3-2.7h6v6h-6z'/>"},
    {"emblem-diamond", 4, "<path d='M0-4.3L3.6.2 0 4.7-3.6.2z'/>"},
    {"emblem-star", 4, "<path d='M0-4.4l1.3 3 3.3.3-2.5 2.2.8 3.2L0 2.6l-2.9 1.7.8-3.2-2.5-2.2 3.3-.3z'/>"},
    {"emblem-cross", 4, "<path d='M-1.3-3.7h2.6V-1H4v2.6H1.3v2.7h-2.6V1.6H-4V-1h2.7z'/>"},
    {0},
};
/* clang-format on */

const struct art_book emblem_art = {sprites, NULL, NULL};
