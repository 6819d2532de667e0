-- Players, their tokens, and whom they have blocked.

-- A deleted account keeps its row, emptied: the name is never reused, and others keep their games.
CREATE TABLE players (
    id             bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    name           text NOT NULL,
    display_name   text,
    password_hash  text,  -- Argon2id
    recovery_hash  bytea, -- SHA-256
    preferences    json NOT NULL DEFAULT '{}',
    email_notices  boolean NOT NULL DEFAULT true,
    vacation_until timestamptz, -- the player is away while this lies ahead
    created_at     timestamptz NOT NULL DEFAULT now(),
    deleted_at     timestamptz
);
CREATE UNIQUE INDEX players_by_name ON players (lower(name COLLATE "C"));

-- The living player of that name, in any letter case, or NULL.
CREATE FUNCTION player_named(wanted text) RETURNS bigint LANGUAGE sql STABLE AS $$
    SELECT id FROM players
    WHERE lower(name COLLATE "C") = lower(wanted COLLATE "C") AND deleted_at IS NULL
$$;

CREATE TABLE tokens (
    id           bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    player_id    bigint NOT NULL REFERENCES players,
    player_name  text NOT NULL, -- which never changes; a copy saves every request a join
    hash         bytea NOT NULL UNIQUE, -- SHA-256
    scope        text NOT NULL CHECK (scope IN ('read', 'play', 'account')),
    label        text,
    created_at   timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX tokens_by_player ON tokens (player_id, id);

-- The time that players have taken or booked, which counts against their allowance.
CREATE TABLE vacations (
    player_id bigint NOT NULL REFERENCES players,
    began_at  timestamptz NOT NULL,
    ends_at   timestamptz NOT NULL,
    PRIMARY KEY (player_id, began_at)
);

-- player_id takes no invitations, seats or messages from blocked_id.
CREATE TABLE blocks (
    player_id  bigint NOT NULL REFERENCES players,
    blocked_id bigint NOT NULL REFERENCES players,
    PRIMARY KEY (player_id, blocked_id)
);
CREATE INDEX blocks_by_blocked ON blocks (blocked_id);
