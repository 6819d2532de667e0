#include "api/draw/text/glyphs.h"

#include <ctype.h>
#include <string.h>

#include "api/draw/form.h"
#include "api/draw/words.h"

enum { KEY_WIDTH = 96 };

static const struct key_entry terrains[] = {
    {"city", U'▒'},
    {"field", U'·'},
    {"cloister", U'†'},
    {"river", U'═'},
    {"forest", U'♣'},
    {"meadow", U'·'},
    {"lake", U'O'},
    {"lookout", U'▲'},
    {"stream", U'═'},
    {"desert", U'·'},
    {"town", U'▒'},
    {"temple", U'Π'},
    {"grassland", U'·'},
    {"mountain", U'▲'},
    {"sea", U'~'},
    {"court", U'·'},
    {"tower", U'▓'},
    {"house", U'░'},
    {"market", U'▒'},
    {"residential", U'·'},
    {"garden", U'♣'},
    {"watchtower", U'Ŧ'},
    {0},
};

static const struct key_entry marks[] = {
    {"pennant", U'p'},     {"cathedral", U'‡'}, {"inn", U'i'},
    {"wine", U'w'},        {"grain", U'g'},     {"cloth", U'c'},
    {"besieged", U'x'},    {"volcano", U'^'},   {"dragon", U'd'},
    {"portal", U'@'},      {"princess", U'♥'},  {"spring", U'o'},
    {"lake", U'O'},        {"menhir", U'!'},    {"mammoth", U'M'},
    {"fire", U'*'},        {"pit_trap", U'u'},  {"hunting_trap", U'x'},
    {"scroll", U'§'},      {"scout", U'e'},     {"dug_out", U'v'},
    {"agriculture", U'#'}, {"hunter", U'='},    {"city", U'C'},
    {"harbour", U'H'},     {"pig_herd", U'h'},  {0},
};

static const struct key_entry pieces[] = {
    {"capital", U'█'},
    {"floor", U'≡'},
    {"hunted", U'X'},
    {0},
};

char32_t key_note(struct key *key, const char *name, char32_t glyph)
{
    for (int i = 0; i < key->count; i++)
        if (key->entries[i].glyph == glyph && strcmp(key->entries[i].name, name) == 0)
            return glyph;
    if (key->count < MAX_KEY_ENTRIES)
        key->entries[key->count++] = (struct key_entry){name, glyph};
    return glyph;
}

static char32_t find(const struct key_entry *lists, const char *name, int fallback)
{
    for (; lists->name; lists++)
        if (strcmp(lists->name, name) == 0)
            return lists->glyph;
    return (char32_t)fallback;
}

char32_t terrain_glyph(struct key *key, const struct terrain *terrain)
{
    char32_t by_name = find(terrains, terrain->name, terrain->name[0]);

    return key_note(key, terrain->name, find(terrains, terrain_look(terrain), (int)by_name));
}

char32_t mark_glyph(struct key *key, const char *name)
{
    return key_note(key, name, find(marks, name, name[0]));
}

char32_t piece_glyph(struct key *key, const char *name)
{
    return key_note(key, name, find(pieces, name, toupper((unsigned char)name[0])));
}

char32_t line_glyph(struct key *key, const struct terrain *terrain, unsigned sides)
{
    static const char32_t single[] = U"•••╰•│╭├•╯─┴╮┤┬┼", doubled[] = U"○○○╚○║╔╠○╝═╩╗╣╦╬";
    const unsigned across = 1U << EAST | 1U << WEST;
    bool is_doubled = find(terrains, terrain->name, 0) == doubled[across];
    const char32_t *glyphs = is_doubled ? doubled : single;

    key_note(key, terrain->name, glyphs[across]);
    return sides & (sides - 1) ? glyphs[sides] : key_note(key, "an end", glyphs[sides]);
}

void key_print(const struct key *key, struct arena *arena, struct buffer *out)
{
    int column = 0;

    if (!key->count)
        return;
    buffer_add_string(out, "\nKey:");
    for (int i = 0; i < key->count; i++) {
        const char *words = in_words(arena, key->entries[i].name);
        int width = character_count(words) + 4;

        column += width;
        if (column > KEY_WIDTH) {
            buffer_add_string(out, "\n    ");
            column = width;
        }
        buffer_add_string(out, "  ");
        character_add(out, key->entries[i].glyph);
        buffer_format(out, " %s", words);
    }
    print_line_end(out);
}
