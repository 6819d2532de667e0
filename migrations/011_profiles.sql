-- Games know players by id, and their names are read with each game.

-- A game's view can therefore change while its version does not, and a server must know when.
ALTER TABLE players ADD profile_changed_at timestamptz NOT NULL DEFAULT '2000-01-01Z';

CREATE FUNCTION mark_profile_changed() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    NEW.profile_changed_at := clock_timestamp();
    RETURN NEW;
END $$;

CREATE TRIGGER profile_changed BEFORE UPDATE ON players FOR EACH ROW
WHEN ((OLD.name, OLD.display_name, OLD.is_bot, OLD.role)
      IS DISTINCT FROM (NEW.name, NEW.display_name, NEW.is_bot, NEW.role))
EXECUTE FUNCTION mark_profile_changed();

-- A profile is the id and the time of the last change in eight bytes each, a byte each for "is a
-- bot" and "is staff", and then the name and the display name, each ended by a zero byte.
-- db/profiles.c reads it.
CREATE VIEW player_profiles AS
SELECT id, int8send(id) || timestamptz_send(profile_changed_at)
           || boolsend(is_bot) || boolsend(role IS NOT NULL)
           || textsend(name) || '\x00'::bytea
           || textsend(coalesce(display_name, '')) || '\x00'::bytea AS profile
FROM players;

-- One row with the profiles of all who have a part in a game. The planner inlines it.
CREATE FUNCTION profiles_in(wanted text) RETURNS TABLE (profiles bytea) LANGUAGE sql STABLE AS $$
    SELECT string_agg((SELECT profile FROM player_profiles WHERE id = player), '')
    FROM game_players WHERE game = wanted
$$;
