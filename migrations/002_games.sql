-- A game is one row. A move changes no indexed column, so it is a heap-only update.
CREATE TABLE games (
    id            text COLLATE "C" PRIMARY KEY,
    number        bigint GENERATED ALWAYS AS IDENTITY, -- orders lists
    ruleset       text COLLATE "C" NOT NULL,
    name          text,
    public        boolean NOT NULL,
    terms         bytea NOT NULL,   -- all that is fixed at creation: options, clock, secret
    status        text COLLATE "C" NOT NULL, -- open, active, finished or cancelled
    version       integer NOT NULL, -- counts log entries
    revision      integer NOT NULL DEFAULT 0, -- counts saves, of which a vacation is one too
    turn_player   bigint,           -- the person who must move, if any
    turn_version  integer NOT NULL, -- the version at which that turn began
    deadline      timestamptz,      -- by the service's clock, which stands while no server runs
    standing      bytea NOT NULL,   -- seats, scores and clocks: enough for a list of games
    snapshot      bytea NOT NULL,   -- the position
    trail         bytea NOT NULL    -- the positions that undo can go back to
) WITH (fillfactor = 70);

-- Compressing a large position on every move would cost more than writing it.
ALTER TABLE games ALTER snapshot SET STORAGE EXTERNAL, ALTER trail SET STORAGE EXTERNAL;

CREATE INDEX games_lobby ON games (status, ruleset, number) WHERE public;

-- Fails a save whose game has changed since it was loaded, and all that was sent with it.
CREATE FUNCTION lose_race() RETURNS integer LANGUAGE plpgsql AS $$
BEGIN
    RAISE unique_violation USING MESSAGE = 'another save came first', CONSTRAINT = 'game_revision';
END $$;

-- A row holds a run of entries: one save's while the game goes on, and many once it has ended.
CREATE TABLE game_log (
    game    text COLLATE "C" NOT NULL,
    version integer NOT NULL, -- of the last entry in the run
    entries bytea NOT NULL,
    PRIMARY KEY (game, version)
);

-- Who has a part in a game: its creator, those seated and those invited.
CREATE TABLE game_players (
    game    text COLLATE "C" NOT NULL,
    player  bigint NOT NULL,
    number  bigint NOT NULL,  -- the game's
    seated  boolean NOT NULL,
    invited boolean NOT NULL, -- and has not joined yet
    live    boolean NOT NULL, -- the game is open or active
    seen    integer NOT NULL DEFAULT 0,
    PRIMARY KEY (game, player)
);

CREATE INDEX game_players_by_player ON game_players (player, live, number);

-- What a request with an Idempotency-Key did. Its answer is made again from the log.
CREATE TABLE request_keys (
    player        bigint NOT NULL,
    key           bytea NOT NULL, -- a hash of the key
    request       bytea NOT NULL, -- a hash of the method, path and body
    game          text COLLATE "C" NOT NULL,
    first_version integer NOT NULL,
    last_version  integer NOT NULL,
    created       timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (player, key)
);

CREATE INDEX request_keys_by_age ON request_keys (created);

-- One row. Every server touches it each second; a longer silence is time that no clock counts.
CREATE TABLE uptime (
    beat     timestamptz NOT NULL,
    downtime bigint NOT NULL -- microseconds
) WITH (fillfactor = 10);

INSERT INTO uptime VALUES (now(), 0);
