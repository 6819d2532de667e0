/* What the tasks of `bastide admin` share. */
#ifndef API_COMMANDS_ADMIN_H
#define API_COMMANDS_ADMIN_H

#include "api/play/play.h"

enum { MAX_ADMIN_WORDS = 4 };

struct admin {
    struct play play; /* with no caller; a task that fails says why in its problem */
    const char *task;
    const char *words[MAX_ADMIN_WORDS + 1]; /* the arguments that are not flags; ends with NULL */
    int64_t days, uses, report;             /* the flags, each 0 unless it is given */
};

bool admin_link(struct admin *);
bool admin_invite(struct admin *);
bool admin_reserve(struct admin *);
bool admin_unreserve(struct admin *);

bool admin_moderators(struct admin *);
bool admin_reports(struct admin *);
bool admin_act(struct admin *);

bool admin_annul_game(struct admin *);
bool admin_recompute_ratings(struct admin *);

#endif
