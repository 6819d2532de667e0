#include "api/draw/svg/canvas.h"

#include <ctype.h>
#include <limits.h>
#include <string.h>

#include "api/draw/characters.h"

static const double CHARACTER_WIDTH = 0.6;

const char *canvas_need(struct canvas *canvas, const struct sprite *sprite)
{
    for (int i = 0; i < canvas->sprite_count; i++)
        if (canvas->sprites[i] == sprite)
            return sprite->name;
    if (canvas->sprite_count < MAX_SPRITES)
        canvas->sprites[canvas->sprite_count++] = sprite;
    return sprite->name;
}

/* The list grows as it is walked, by the sprites that those in it use. */
static void define_sprites(struct canvas *canvas, struct buffer *out)
{
    static const char reference[] = "href='#";

    for (int i = 0; i < canvas->sprite_count; i++) {
        const char *svg = canvas->sprites[i]->svg;

        buffer_format(out, "<g id='%s'>%s</g>\n", canvas->sprites[i]->name, svg);
        while ((svg = strstr(svg, reference))) {
            char name[64];
            struct text text = text_in(name, sizeof name);

            svg += strlen(reference);
            text_add_chars(&text, svg, strcspn(svg, "'"));
            const struct sprite *used = sprite_find(name);

            if (used)
                canvas_need(canvas, used);
        }
    }
}

static void add_escaped(struct buffer *out, const char *utf8, int most)
{
    for (; *utf8; most--) {
        char32_t c = character_take(&utf8);

        if (most <= 1 && *utf8) {
            character_add(out, U'…');
            return;
        }
        if (c < 0x80 && strchr("<>&'\"", (int)c))
            buffer_format(out, "&#%u;", (unsigned)c);
        else
            character_add(out, c);
    }
}

double text_width(const char *utf8, int size)
{
    return character_count(utf8) * size * CHARACTER_WIDTH;
}

void canvas_text(struct canvas *canvas, struct point at, struct text_style style, const char *utf8)
{
    static const char *const aligns[] = {"", " text-anchor='middle'", " text-anchor='end'"};
    int most = style.room > 0 ? (int)(style.room / (style.size * CHARACTER_WIDTH) + 0.01) : INT_MAX;

    if (!*utf8)
        return;
    buffer_format(&canvas->body, "<text x='%ld' y='%ld' font-size='%d' fill='%s'%s%s>",
                  lround(at.x), lround(at.y), style.size, style.colour, aligns[style.align],
                  style.bold ? " font-weight='bold'" : "");
    add_escaped(&canvas->body, utf8, most);
    buffer_add_string(&canvas->body, "</text>\n");
}

void canvas_box(struct canvas *canvas, struct point corner, struct point size,
                const char *attributes)
{
    buffer_format(&canvas->body, "<rect x='%ld' y='%ld' width='%ld' height='%ld' %s/>\n",
                  lround(corner.x), lround(corner.y), lround(size.x), lround(size.y), attributes);
}

void svg_open_use(struct buffer *out, const char *id, struct point at, double scale, double degrees)
{
    bool scaled = fabs(scale - 1) > 0.01, turned = lround(degrees) != 0;

    if (!scaled && !turned) {
        buffer_format(out, "<use href='#%s' x='%ld' y='%ld'", id, lround(at.x), lround(at.y));
        return;
    }
    buffer_format(out, "<use href='#%s' transform='translate(%ld %ld)", id, lround(at.x),
                  lround(at.y));
    if (scaled)
        buffer_format(out, "scale(%.3g)", scale);
    if (turned)
        buffer_format(out, "rotate(%ld)", lround(degrees));
    buffer_add_string(out, "'");
}

void svg_add_initial(struct buffer *out, struct point at, const char *name)
{
    unsigned char initial = (unsigned char)name[0];

    buffer_format(out,
                  "<text x='%ld' y='%ld' font-size='11' font-weight='bold' text-anchor='middle' "
                  "fill='#3a2a18'>%c</text>",
                  lround(at.x), lround(at.y) + 4, isalnum(initial) ? toupper(initial) : '?');
}

void canvas_sprite(struct canvas *canvas, const char *name, struct point at, double scale)
{
    svg_open_use(&canvas->body, canvas_need(canvas, sprite_find(name)), at, scale, 0);
    buffer_add_string(&canvas->body, "/>\n");
}

void canvas_piece(struct canvas *canvas, const char *name, int seat, struct point at, double scale)
{
    const struct sprite *own = sprite_of("piece", name);
    const struct sprite *sprite = own ? own : sprite_find("plain-piece");
    struct seat_art art = seat_art_of(seat);

    svg_open_use(&canvas->body, canvas_need(canvas, sprite), at, scale, 0);
    buffer_format(&canvas->body, " color='%s'/>", art.colour);
    if (art.emblem) {
        svg_open_use(&canvas->body, canvas_need(canvas, sprite_of("emblem", art.emblem)), at,
                     scale * sprite->radius / 14, 0);
        buffer_format(&canvas->body, " fill='%s'/>", art.ink);
    }
    buffer_add_string(&canvas->body, "\n");
}

void canvas_finish(struct canvas *canvas, struct point size, double zoom, const char *title,
                   struct buffer *out)
{
    buffer_format(out,
                  "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 %ld %ld' width='%ld' "
                  "height='%ld' role='img' stroke-linejoin='round' "
                  "font-family='Lato,Segoe UI,Helvetica,Arial,sans-serif'>\n<title>",
                  lround(size.x), lround(size.y), lround(size.x * zoom), lround(size.y * zoom));
    add_escaped(out, title, INT_MAX);
    buffer_add_string(out, "</title>\n<defs>\n"
                           "<clipPath id='square'><path d='M0 0H100V100H0z'/></clipPath>\n");
    define_sprites(canvas, out);
    buffer_add_string(out, buffer_string(&canvas->definitions));
    buffer_add_string(out, "</defs>\n");
    buffer_add_string(out, buffer_string(&canvas->body));
    buffer_add_string(out, "</svg>\n");
    buffer_free(&canvas->definitions);
    buffer_free(&canvas->body);
}
