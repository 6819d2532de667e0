/* The cells of a score sheet in a scene. */
#ifndef RULES_TABLE_SHEET_H
#define RULES_TABLE_SHEET_H

#include "rules/core/scene.h"
#include "rules/core/text.h"

void sheet_heading(struct scene *, const char *format, ...) PRINTF_LIKE(2, 3);
void sheet_cell(struct scene *, const char *format, ...) PRINTF_LIKE(2, 3);

#endif
