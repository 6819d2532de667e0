-- What others are shown beside a player's name.
ALTER TABLE players
    ADD is_bot boolean NOT NULL DEFAULT false, -- the account says that a program plays it
    ADD role   text,                           -- NULL for most
    -- NOT VALID skips reading the rows that are there already, whose role is NULL.
    ADD CONSTRAINT players_role CHECK (role = 'moderator') NOT VALID;
