/* Moves as people read and type them: the type, then its fields in order. */
#ifndef RULES_CORE_NOTATION_H
#define RULES_CORE_NOTATION_H

#include "rules/ruleset.h"

enum { MOVE_TEXT_SIZE = 96 };

/* Finds a move type by its name in any letter case, or refuses with the nearest. */
bool move_type_from_name(const struct ruleset *, const char *name, int *type, struct refusal *why);

/* Whether a stored number is a move of this ruleset, with every field in its range. */
bool move_is_well_formed(const struct ruleset *, move_t);

/* Reads one move, such as "place_tile 0 -1 90", from `length` bytes. */
bool move_from_text(const struct ruleset *, const char *line, size_t length, move_t *,
                    struct refusal *why);

/* These write a move as text, and as an object's fields. Unless `with_hidden`, a hidden field
 * is "?" in the first and null in the second. */
void move_to_text(const struct ruleset *, move_t, bool with_hidden, struct text *);
void move_describe(const struct ruleset *, move_t, bool with_hidden, struct writer *);

#endif
