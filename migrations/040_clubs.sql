-- Clubs and their members.

CREATE TABLE clubs (
    id          text COLLATE "C" PRIMARY KEY,
    number      bigint GENERATED ALWAYS AS IDENTITY, -- orders lists
    name        text NOT NULL,
    description text,
    visibility  text NOT NULL,
    join_code   text NOT NULL,
    created_at  timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX clubs_in_public ON clubs (number) WHERE visibility = 'public';

CREATE TABLE club_members (
    club      text COLLATE "C" NOT NULL REFERENCES clubs ON DELETE CASCADE,
    player    bigint NOT NULL REFERENCES players,
    organiser boolean NOT NULL DEFAULT false,
    joined_at timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (club, player)
);
CREATE INDEX club_members_by_player ON club_members (player);

-- Takes a player out of every club, when their account is deleted. A club that this leaves without
-- an organiser gets its longest-standing member as one, and a club that it leaves empty goes.
CREATE FUNCTION leave_all_clubs(leaver bigint) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    left_club text;
BEGIN
    FOR left_club IN SELECT id FROM clubs JOIN club_members ON club = id
                     WHERE player = leaver ORDER BY id FOR NO KEY UPDATE OF clubs LOOP
        DELETE FROM club_members WHERE club = left_club AND player = leaver;
        UPDATE club_members SET organiser = true
        WHERE club = left_club AND player = (SELECT player FROM club_members WHERE club = left_club
                                             ORDER BY organiser DESC, joined_at, player LIMIT 1);
        IF NOT FOUND THEN
            DELETE FROM clubs WHERE id = left_club;
        END IF;
    END LOOP;
END $$;

-- Clubs as one player, or with 0 a stranger, sees them. The planner inlines it.
CREATE FUNCTION clubs_seen_by(viewer bigint)
RETURNS TABLE (id text, number bigint, name text, description text, visibility text,
               join_code text, created_at timestamptz, size bigint, member boolean,
               organiser boolean)
LANGUAGE sql STABLE AS $$
    SELECT id, number, name, description, visibility, join_code, created_at,
           (SELECT count(*) FROM club_members WHERE club = id), own.player IS NOT NULL, own.organiser
    FROM clubs LEFT JOIN club_members AS own ON own.club = id AND own.player = viewer
$$;
