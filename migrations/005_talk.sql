-- Table talk.

-- Messages are numbered from this counter, and under its row's lock they commit in order. It is
-- apart from the game's row so that talking never holds up a move.
CREATE TABLE talks (
    game_id      text COLLATE "C" PRIMARY KEY,
    last_message bigint NOT NULL
);

CREATE TABLE messages (
    game_id    text COLLATE "C" NOT NULL,
    id         bigint NOT NULL,
    player_id  bigint NOT NULL REFERENCES players,
    created_at timestamptz NOT NULL DEFAULT now(),
    text       text NOT NULL,
    PRIMARY KEY (game_id, id)
);
CREATE INDEX messages_by_player ON messages (player_id);
