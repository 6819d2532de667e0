-- What lists of games need.

-- How far a player has read a game's talk. The rows that are there already get NULL.
ALTER TABLE game_players ADD seen_message bigint;
ALTER TABLE game_players ALTER seen_message SET DEFAULT 0;

-- One row that counts the messages of others past a reader's mark. A game that ended before there
-- were marks has none unread. The planner inlines it.
CREATE FUNCTION unread_messages(game text, reader bigint, mark bigint, live boolean)
RETURNS TABLE (unread bigint) LANGUAGE sql STABLE AS $$
    SELECT count(*) FROM messages
    WHERE game_id = game AND id > coalesce(mark, CASE WHEN live THEN 0 END) AND player_id <> reader
      AND NOT EXISTS (SELECT FROM blocks
                      WHERE blocks.player_id = reader AND blocked_id = messages.player_id)
$$;

-- A time as the program counts it.
CREATE FUNCTION microseconds(moment timestamptz) RETURNS bigint LANGUAGE sql STABLE AS $$
    SELECT date_part('epoch', date_trunc('second', moment))::bigint * 1000000
           + date_part('microseconds', moment)::bigint % 1000000
$$;
