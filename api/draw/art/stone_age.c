/* The land of Hunters and Gatherers: forests, streams, lakes and meadows. */
#include "api/draw/art/paint.h"

#define STREAM "#5db7d6"
#define STREAM_DEEP "#3f9fc6"
#define BANK "#d9cf93"

/* clang-format off */
static const struct sprite sprites[] = {
    {"steppe", 50,
     WASH("#e6e08a", .35, "M6 24C10 8 34 4 48 12s2 24-14 26S2 40 6 24zM56 70c6-14 28-16 36-4s-4 28-18 28-24-10-18-24z")
     WASH("#6f9a3c", .16, "M60 30c0-18 24-26 33-12s0 26-14 28-19-4-19-16zM8 76c-2-16 16-26 30-16s10 28-4 33S10 90 8 76z")},
    {"sedge", 3, LINE("#7f9438", .7, "M-2 2l-1.2-3.4M-.6 2l-.4-4.6M.8 2l.8-4M2 2l1.6-2.6")},
    {"heather", 3, LINE("#9a62a8", 1.4, "M-2 1h0M-.4-1h0M1.8.4h0M.2 1.6h0")},
    {"pebbles", 3, OVAL("#a9a48c", -1, .5, 1.8, 1.1) OVAL("#c9c4ae", 1.5, -.3, 1.3, .9)},
    {"conifer", 6,
     PATH("#4a2f1a", "M-.8 3h1.6v4H-.8z")
     "<path fill='" TINT "' stroke='#12301c' stroke-width='.5' d='M0-9l3 5H1.8l3 4.4H3.4L6 4.6q-6 2-12 0L-3.4.4h-1.4l3-4.4H-3z'/>"
     WASH("#e9f58c", .2, "M0-9v14.5q-3 0-6-.9L-3.4.4h-1.4l3-4.4H-3z")},
    {"fir", 6.5, TINTED("conifer", "#2b6b45")},
    {"spruce", 6.5, TINTED("conifer", "#3a7d4a")},
    {"beech", 6, TINTED("crown", "#4c8f3c")},
    {"birch", 6, MIRRORED("crown", "#7aa63f")},
    {"tarn", 21,
     "<path fill='" STREAM "' d='M-21-2C-22-13-11-21 0-20S21-16 21-3 16 20 3 21-20 14-21-2z'/>"
     WASH(STREAM_DEEP, .8, "M-15-1C-15-9-8-14 0-14S15-10 15-1 9 15 1 15-15 8-15-1z")
     LINE("#d9f1fb", .7, "M-15-10q2-1.5 4 0M9 15q2-1.5 4 0M8-15q2-1.5 4 0")},
    {"source", 7,
     DISC(STREAM, 0, 0, 6.5) SIZED("boulder", -4, -5, .7) SIZED("boulder", 4.5, -4.5, .55)
     LINE("#fff", .7, "M-3 1.5q3 2 6 0")},
    {"brook", 4, DISC(STREAM, 0, 0, 4.6) SIZED("boulder", 0, -1, .55)},

    /* Half of a stream under a bridge of logs: the two halves meet in the middle of the tile. */
    {"log-bridge", 7,
     PATH(BANK, "M-1-5.5h38v11H-1z") PATH(STREAM, "M-1-4.2h38v8.4H-1z") PATH(STREAM_DEEP, "M-1-1.7h38v3.4H-1z")
     WASH("#123", .3, "M24-5h4v10h-4z")
     OUTLINED(PATH("#b07c45", "M27-13h5v26h-5z") PATH("#9a6737", "M32-15h5v29h-5z"))},
    {"lookout", 21,
     SHADOW(3, 13, 19, 5) SIZED("boulder", 0, 3, 2.6) SIZED("boulder", -13, 11, 1.1) SIZED("boulder", 13, 12, .9)},
    {0},
};

static const struct terrain_art terrains[] = {
    {"meadow", "#b5c862", "steppe",
     .scatter = {{"sedge", "heather", "sedge", "pebbles", "daisies", "sedge", "bush"}, 1.7, 15}},
    {"forest", "#2f5f35",
     .scatter = {{"fir", "beech", "spruce", "fir", "birch", "spruce", "beech"}, .66, 80},
     .seam = "spruce",
     .strokes = {{"#27401c", 6.4, NULL}, {"#b98f52", 4.4, NULL}, {"#d8b877", 1.2, DASHED("4 3 1 3")}},
     .rank = 2, .structures = {[STRUCTURE_GATE] = "brook"}},
    {"stream",
     .strokes = {{BANK, 11, NULL}, {STREAM, 8.4, NULL}, {STREAM_DEEP, 4, FAINT(.5)}},
     .structures = {[STRUCTURE_JUNCTION] = "source", [STRUCTURE_END] = "source", [STRUCTURE_TUNNEL] = "log-bridge"}},
    {"lake", .site = "tarn", .flat = true},
    {"lookout", .site = "lookout"},
    {0},
};
/* clang-format on */

const struct art_book stone_age_art = {sprites, terrains, NULL};
