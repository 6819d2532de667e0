#include "api/draw/art/art.h"

#include <stdlib.h>
#include <string.h>

#include "api/draw/draw.h"

extern const struct art_book plain_art, countryside_art, town_art, emblem_art, capital_art,
    figure_art, tabletop_art, stone_age_art, wildlife_art, promised_land_art, new_world_art,
    stronghold_art, borough_art, abbey_art;

const struct art_book *const art_books[] = {
    &countryside_art, &town_art,      &emblem_art,   &capital_art,       &figure_art,
    &tabletop_art,    &stone_age_art, &wildlife_art, &promised_land_art, &new_world_art,
    &stronghold_art,  &borough_art,   &abbey_art,    &plain_art,         NULL,
};

const struct sprite *sprite_find(const char *name)
{
    for (const struct art_book *const *book = art_books; name && *book; book++)
        for (const struct sprite *sprite = (*book)->sprites; sprite && sprite->name; sprite++)
            if (strcmp(sprite->name, name) == 0)
                return sprite;
    return NULL;
}

const struct sprite *sprite_of(const char *family, const char *name)
{
    char whole[64];
    struct text text = text_in(whole, sizeof whole);

    text_add(&text, "%s-%s", family, name ? name : "");
    return sprite_find(whole);
}

const struct terrain_art *terrain_art_find(const char *name)
{
    for (const struct art_book *const *book = art_books; *book; book++)
        for (const struct terrain_art *art = (*book)->terrains; art && art->name; art++)
            if (strcmp(art->name, name) == 0)
                return art;
    return NULL;
}

const struct terrain_art *terrain_art_of(const struct terrain *terrain, enum form form)
{
    static const char *const plain[] = {
        [FORM_GROUND] = "plain_ground",
        [FORM_AREA] = "plain_area",
        [FORM_LINE] = "plain_line",
        [FORM_SITE] = "plain_site",
    };
    const struct terrain_art *art = terrain_art_find(terrain_look(terrain));

    return art ? art : terrain_art_find(plain[form]);
}

const struct mural *mural_of(const char *look, struct point *corner)
{
    for (const struct art_book *const *book = art_books; look && *book; book++) {
        for (const struct mural *mural = (*book)->murals; mural && mural->name; mural++) {
            size_t length = strlen(mural->name);
            char *rest;

            if (strncmp(look, mural->name, length) != 0 || look[length] != '_')
                continue;
            corner->x = TILE_SIZE * (double)strtol(look + length + 1, &rest, 10);
            corner->y = *rest ? TILE_SIZE * (double)strtol(rest + 1, NULL, 10) : 0;
            return mural;
        }
    }
    return NULL;
}

/* Each of the first 36 seats has a pair of colour and emblem of its own. */
struct seat_art seat_art_of(int seat)
{
    static const struct seat_art seats[] = {
        {"#d23b30", "#fff", "circle"},    {"#2668c9", "#fff", "triangle"},
        {"#f2c029", "#3a2a08", "square"}, {"#1d7a46", "#fff", "diamond"},
        {"#33343c", "#fff", "star"},      {"#9a4fc4", "#fff", "cross"},
    };
    const int count = sizeof seats / sizeof *seats;

    if (seat < 0)
        return (struct seat_art){"#d9d2c3", "#3a2a08", NULL};
    struct seat_art art = seats[seat % count];

    art.emblem = seats[(seat + seat / count) % count].emblem;
    return art;
}

const char *suit_colour(const char *suit)
{
    static const char *const colours[][2] = {
        {"hearts", "#c5302b"},
        {"diamonds", "#c5302b"},
        {"major", "#a3272f"},
        {"minor", "#1f5a9e"},
    };

    for (size_t i = 0; suit && i < sizeof colours / sizeof *colours; i++)
        if (same_name(suit, colours[i][0]))
            return colours[i][1];
    return "#23242b";
}
