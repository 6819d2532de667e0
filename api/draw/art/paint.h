/* Colours and fragments of SVG that the files of artwork share. */
#ifndef API_DRAW_ART_PAINT_H
#define API_DRAW_ART_PAINT_H

#include "api/draw/art/art.h"

#define INK "#46301f"
#define PLASTER "#f7ecd2"
#define PLASTER_SHADE "#d6c29b"
#define STONE "#ddd5c2"
#define STONE_SHADE "#a2957c"
#define TIMBER "#8a5a33"
#define TILE_RED "#cb5533"
#define SLATE "#4f74a6"
#define GILT "#f4c843"
#define WATER "#58aedb"
#define ROAD "#f4e9cb"

#define PATH(fill, d) "<path fill='" fill "' d='" d "'/>"
#define LINE(colour, width, d)                                                                     \
    "<path fill='none' stroke='" colour "' stroke-width='" #width "' stroke-linecap='round' d='" d \
    "'/>"
#define DISC(fill, x, y, r) "<circle fill='" fill "' cx='" #x "' cy='" #y "' r='" #r "'/>"
#define OVAL(fill, x, y, rx, ry)                                                                   \
    "<ellipse fill='" fill "' cx='" #x "' cy='" #y "' rx='" #rx "' ry='" #ry "'/>"

/* A fill that has no outline, even among outlined ones; and one that lets the paint below show. */
#define PATCH(fill, d) "<path stroke='none' fill='" fill "' d='" d "'/>"
#define WASH(fill, opacity, d)                                                                     \
    "<path stroke='none' fill='" fill "' fill-opacity='" #opacity "' d='" d "'/>"
#define SHADOW(x, y, rx, ry)                                                                       \
    "<ellipse fill='#221' fill-opacity='.25' cx='" #x "' cy='" #y "' rx='" #rx "' ry='" #ry "'/>"

#define OUTLINED(parts) "<g stroke='" INK "' stroke-width='.55'>" parts "</g>"
#define MOVED(transform, parts) "<g transform='" transform "'>" parts "</g>"

#define AT(sprite, x, y) "<use href='#" sprite "' x='" #x "' y='" #y "'/>"
#define SIZED(sprite, x, y, scale)                                                                 \
    "<use href='#" sprite "' transform='translate(" #x " " #y ")scale(" #scale ")'/>"
#define TINTED(sprite, colour) "<use href='#" sprite "' color='" colour "'/>"
#define MIRRORED(sprite, colour)                                                                   \
    "<use href='#" sprite "' color='" colour "' transform='scale(-1 1)'/>"

/* What a tinted sprite or a seat's piece is painted with. */
#define TINT "currentColor"

#define FAINT(opacity) "stroke-opacity='" #opacity "'"
#define DASHED(pattern) "stroke-dasharray='" pattern "'"

#endif
