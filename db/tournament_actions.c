#include "db/tournament_actions.h"

void tournament_actions_add(struct db *db, const char *tournament,
                            const struct organiser_record *record)
{
    static struct statement add = {
        DB_WRITES, .sql = "INSERT INTO tournament_actions"
                          "  (tournament, type, organiser, player, game, seconds, reason) "
                          "VALUES ($1, $2, $3, $4, $5, $6, $7)"};

    db_queue(db, &add,
             ARGS(db_text(tournament), db_text(record->type), db_int(record->organiser),
                  db_id(record->player), db_text(record->game), db_id(record->seconds),
                  db_text(record->reason)),
             NULL);
}

bool tournament_actions_list(struct db *db, const char *tournament, int64_t before, int64_t limit,
                             struct rows *rows)
{
    static struct statement list = {
        DB_READS, .sql = "SELECT id, type, game, seconds, reason, created_at,"
                         "  (SELECT name FROM players WHERE players.id = organiser),"
                         "  (SELECT name FROM players WHERE players.id = player) "
                         "FROM tournament_actions WHERE tournament = $1 AND id < $2 "
                         "ORDER BY id DESC LIMIT $3"};

    return db_query(db, &list, ARGS(db_text(tournament), db_int(before), db_int(limit)), rows);
}

bool tournament_actions_next(struct rows *rows, struct organiser_record *record)
{
    if (!rows_next(rows))
        return false;
    *record = (struct organiser_record){
        .id = row_int(rows, 0),
        .type = row_text(rows, 1),
        .game = row_text(rows, 2),
        .seconds = row_int(rows, 3),
        .reason = row_text(rows, 4),
        .created = row_time(rows, 5),
        .organiser_name = row_text(rows, 6),
        .player_name = row_text(rows, 7),
    };
    return true;
}
