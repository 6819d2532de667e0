-- What others are shown beside a player's name.
ALTER TABLE players
    ADD is_bot boolean NOT NULL DEFAULT false, -- the account says that a program plays it
    ADD role   text CONSTRAINT players_role CHECK (role = 'moderator'); -- NULL for most
