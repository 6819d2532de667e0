-- Looking up the players' names doubles the cost of loading a game, so an open or active game has a
-- copy of them. Triggers keep it true, which also holds for the saves of release 1. A game without
-- a copy is only slower to load.

CREATE FUNCTION drop_copied_profiles() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    UPDATE games SET copied_profiles = NULL WHERE id IN (
        SELECT id FROM games JOIN game_players ON game = id
        WHERE player = NEW.id AND live AND copied_profiles IS NOT NULL
        ORDER BY id FOR NO KEY UPDATE OF games);
    RETURN NULL;
END $$;

CREATE TRIGGER profile_outdates_copies AFTER UPDATE ON players FOR EACH ROW
WHEN (OLD.profile_changed_at <> NEW.profile_changed_at) EXECUTE FUNCTION drop_copied_profiles();

ALTER TABLE games ADD copied_profiles bytea;

-- The same as profiles_in(). The planner does not inline it, so it costs nothing until it is called.
CREATE FUNCTION look_up_profiles(wanted text) RETURNS bytea LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN (SELECT profiles FROM profiles_in(wanted));
END $$;

-- A change of profile that has not committed cannot see who is joining now. So the players are
-- locked until the copy commits, and no copy is made if one of them is being changed.
CREATE FUNCTION copy_profiles() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
    wanted   text := coalesce(NEW.game, OLD.game);
    may_copy boolean;
BEGIN
    SELECT bool_and(live AND EXISTS (SELECT FROM players WHERE id = player FOR SHARE SKIP LOCKED))
    INTO may_copy FROM game_players WHERE game = wanted;
    UPDATE games SET copied_profiles = CASE WHEN may_copy THEN look_up_profiles(wanted) END
    WHERE id = wanted AND (may_copy OR copied_profiles IS NOT NULL);
    RETURN NULL;
END $$;

CREATE TRIGGER players_come_and_go AFTER INSERT OR DELETE ON game_players FOR EACH ROW
EXECUTE FUNCTION copy_profiles();

CREATE TRIGGER end_drops_copy AFTER UPDATE OF live ON game_players FOR EACH ROW
WHEN (OLD.live <> NEW.live) EXECUTE FUNCTION copy_profiles();
