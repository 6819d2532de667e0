-- The review of a finished game, from the moment that somebody asks for it.
CREATE TABLE reviews (
    game     text COLLATE "C" PRIMARY KEY,
    progress integer NOT NULL DEFAULT 0, -- counts its turns, and one more once it is done
    review   bytea NOT NULL DEFAULT ''
);
