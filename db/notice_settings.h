/* The table of players' choices of notices, and their quiet hours. */
#ifndef DB_NOTICE_SETTINGS_H
#define DB_NOTICE_SETTINGS_H

#include "db/db.h"

struct quiet_hours {
    const char *from, *until; /* such as "22:30", or NULL if the player has none */
    const char *time_zone;
};

struct notice_settings_row {
    const char *choices; /* JSON: for a channel and a type, whether it is sent; or NULL */
    struct quiet_hours quiet_hours;
    int64_t quiet_end; /* when the present quiet hours end, or 0 outside them */
    int64_t now;       /* by the database's clock */
};

bool notice_settings_load(struct db *, int64_t player, struct notice_settings_row *);

/* Queues saving the choices and the quiet hours. Call it under players_lock. */
void notice_settings_save(struct db *, int64_t player, const struct notice_settings_row *);

bool notice_settings_check_zone(struct db *, const char *time_zone, bool *is_known);

#endif
