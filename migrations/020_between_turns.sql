-- A player's default standing orders. Each game keeps a copy, so that a move need not read them.
ALTER TABLE players
    ADD orders_forced_moves boolean NOT NULL DEFAULT false,
    ADD orders_side_steps   boolean NOT NULL DEFAULT false;

-- What a player has written about a game, for their own eyes.
CREATE TABLE notes (
    player_id bigint NOT NULL,
    game      text COLLATE "C" NOT NULL,
    text      text NOT NULL,
    PRIMARY KEY (player_id, game)
);
