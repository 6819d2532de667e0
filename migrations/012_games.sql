-- Rematches, and games that cannot be read.

ALTER TABLE games
    ADD rematch   text COLLATE "C",               -- the id of the game's rematch
    ADD set_aside boolean NOT NULL DEFAULT false; -- it is damaged, and its log could not restore it

-- A game's row as it was found damaged, before anything was saved over it.
CREATE TABLE damaged_games (
    id       text COLLATE "C" NOT NULL,
    revision integer NOT NULL,
    found_at timestamptz NOT NULL DEFAULT now(),
    terms    bytea NOT NULL,
    standing bytea NOT NULL,
    snapshot bytea NOT NULL,
    trail    bytea NOT NULL,
    PRIMARY KEY (id, revision)
);
