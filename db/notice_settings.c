#include "db/notice_settings.h"

bool notice_settings_load(struct db *db, int64_t player, struct notice_settings_row *row)
{
    static struct statement load = {
        DB_READS,
        .sql = "SELECT choices::text, left(quiet_from::text, 5), left(quiet_until::text, 5),"
               "  time_zone, quiet_hours_end(now(), quiet_from, quiet_until, time_zone), now() "
               "FROM notice_settings WHERE player_id = $1"};
    struct rows rows;

    *row = (struct notice_settings_row){0};
    if (!db_query(db, &load, ARGS(db_int(player)), &rows))
        return false;
    if (rows_next(&rows))
        *row = (struct notice_settings_row){
            .choices = row_text(&rows, 0),
            .quiet_hours = {row_text(&rows, 1), row_text(&rows, 2), row_text(&rows, 3)},
            .quiet_end = row_time(&rows, 4),
            .now = row_time(&rows, 5),
        };
    return true;
}

void notice_settings_save(struct db *db, int64_t player, const struct notice_settings_row *row)
{
    static struct statement save = {
        DB_WRITES,
        .sql =
            "INSERT INTO notice_settings (player_id, choices, quiet_from, quiet_until, time_zone) "
            "VALUES ($1, $2::jsonb, $3::time, $4::time, $5) ON CONFLICT (player_id) DO UPDATE "
            "SET choices = excluded.choices, quiet_from = excluded.quiet_from,"
            "  quiet_until = excluded.quiet_until, time_zone = excluded.time_zone"};
    const struct quiet_hours *hours = &row->quiet_hours;

    db_queue(db, &save,
             ARGS(db_int(player), db_text(row->choices), db_text(hours->from),
                  db_text(hours->until), db_text(hours->time_zone)),
             NULL);
}

bool notice_settings_check_zone(struct db *db, const char *time_zone, bool *is_known)
{
    static struct statement check = {DB_READS, .sql = "SELECT is_time_zone($1)"};
    struct rows rows;

    if (!db_query(db, &check, ARGS(db_text(time_zone)), &rows))
        return false;
    *is_known = rows_next(&rows) && row_bool(&rows, 0);
    return true;
}
