-- Tournaments. Every change to one is made under the lock of its row here.

CREATE TABLE tournaments (
    id            text COLLATE "C" PRIMARY KEY,
    number        bigint GENERATED ALWAYS AS IDENTITY, -- orders lists
    name          text NOT NULL,
    preset        text,
    format        text NOT NULL,
    rounds        integer NOT NULL, -- before the play-off; 0 leaves it to the number of entrants
    best_of       integer NOT NULL,
    playoff       integer NOT NULL,
    all_at_once   boolean NOT NULL,
    duplicate     boolean NOT NULL,
    game          json NOT NULL,    -- the fields of a new game, as the API takes them
    visibility    text NOT NULL,
    join_code     text NOT NULL,
    secret        bytea NOT NULL,   -- from which the luck of duplicate rounds is made
    organiser     bigint NOT NULL REFERENCES players,
    club          text COLLATE "C" REFERENCES clubs ON DELETE SET NULL,
    starts_at     timestamptz,
    created_at    timestamptz NOT NULL DEFAULT now(),

    status        text NOT NULL DEFAULT 'open', -- as for a game
    version       bigint NOT NULL DEFAULT 1,    -- counts changes, for those who wait
    round         integer NOT NULL DEFAULT 0,
    closed_rounds bigint NOT NULL DEFAULT 0,    -- a bit for each duplicate round that still runs
    end_told      boolean NOT NULL DEFAULT false -- its people have the notice of its end
);
CREATE INDEX tournaments_in_public ON tournaments (number) WHERE visibility = 'public';
CREATE INDEX tournaments_by_club ON tournaments (club, number);
CREATE INDEX tournaments_by_organiser ON tournaments (organiser, number);

CREATE TABLE tournament_players (
    tournament text COLLATE "C" NOT NULL REFERENCES tournaments,
    player     bigint NOT NULL REFERENCES players,
    seed       integer NOT NULL, -- from the start on they count from 0, and never change
    withdrawn  boolean NOT NULL DEFAULT false,
    PRIMARY KEY (tournament, player)
);
CREATE INDEX tournament_players_by_player ON tournament_players (player);

CREATE TABLE tournament_pairings (
    tournament   text COLLATE "C" NOT NULL REFERENCES tournaments,
    round        integer NOT NULL,
    table_number integer NOT NULL,
    first_seed   integer NOT NULL, -- who starts the first game
    second_seed  integer,          -- NULL for a bye
    PRIMARY KEY (tournament, round, table_number)
);

-- A row is made first, and then the game with its id. So each game is made exactly once.
CREATE TABLE tournament_games (
    id           text COLLATE "C" PRIMARY KEY,
    position     bigint GENERATED ALWAYS AS IDENTITY,
    tournament   text COLLATE "C" NOT NULL,
    round        integer NOT NULL,
    table_number integer NOT NULL,
    number       integer NOT NULL, -- in its pairing, from 0; the second player starts the odd ones
    shares_luck  boolean NOT NULL,
    sealed       boolean NOT NULL, -- the game has yet to be opened to others
    outcome      text NOT NULL DEFAULT 'open', -- see api/contests/pairing/schedule.h
    margin       integer NOT NULL DEFAULT 0,
    awarded      boolean NOT NULL DEFAULT false,
    paused_until timestamptz,
    FOREIGN KEY (tournament, round, table_number) REFERENCES tournament_pairings
);
CREATE INDEX tournament_games_in_order ON tournament_games (tournament, round, table_number, position);

-- The record of what organisers have done.
CREATE TABLE tournament_actions (
    id         bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    tournament text COLLATE "C" NOT NULL REFERENCES tournaments,
    type       text NOT NULL,
    organiser  bigint NOT NULL REFERENCES players,
    player     bigint REFERENCES players,
    game       text COLLATE "C",
    seconds    bigint,
    reason     text,
    created_at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX tournament_actions_in_order ON tournament_actions (tournament, id);

-- Tournaments as one player, or with 0 a stranger, sees them. A club's organisers run its
-- tournaments too. The planner inlines it.
CREATE FUNCTION tournaments_seen_by(viewer bigint)
RETURNS TABLE (id text, number bigint, name text, preset text, format text, rounds integer,
               best_of integer, playoff integer, all_at_once boolean, duplicate boolean, game json,
               visibility text, join_code text, secret bytea, organiser bigint, club text,
               starts_at timestamptz, created_at timestamptz, status text, version bigint,
               round integer, closed_rounds bigint, organiser_name text, club_name text,
               size bigint, joined boolean, withdrawn boolean, organises boolean, in_club boolean)
LANGUAGE sql STABLE AS $$
    SELECT t.id, t.number, t.name, preset, format, rounds, best_of, playoff, all_at_once, duplicate,
           game, t.visibility, t.join_code, secret, t.organiser, t.club, starts_at, t.created_at,
           status, version, round, closed_rounds,
           (SELECT name FROM players WHERE id = t.organiser),
           (SELECT name FROM clubs WHERE id = t.club),
           (SELECT count(*) FROM tournament_players WHERE tournament = t.id),
           entry.player IS NOT NULL, entry.withdrawn,
           t.organiser = viewer OR member.organiser, member.player IS NOT NULL
    FROM tournaments AS t
    LEFT JOIN tournament_players AS entry ON entry.tournament = t.id AND entry.player = viewer
    LEFT JOIN club_members AS member ON member.club = t.club AND member.player = viewer
$$;

CREATE OR REPLACE VIEW notices_with_names AS
SELECT notices.id, type, game_id, notices.version, notices.created_at, reason, detail,
       players.name AS actor, games.ruleset, games.name AS title, player_id, actor_id,
       tournament_id, tournaments.name AS tournament_name
FROM notices
    LEFT JOIN players ON players.id = actor_id AND players.deleted_at IS NULL
    LEFT JOIN games ON games.id = game_id
    LEFT JOIN tournaments ON tournaments.id = tournament_id;
