-- The results of finished games. A game's last save writes them.

CREATE TABLE game_results (
    game       text COLLATE "C" PRIMARY KEY,
    number     bigint NOT NULL, -- the game's; it orders games that ended at the same moment
    ruleset    text COLLATE "C" NOT NULL,
    public     boolean NOT NULL,
    creator    bigint NOT NULL,
    end_reason text NOT NULL,   -- completed or forfeit
    ended_at   timestamptz NOT NULL
);
CREATE INDEX game_results_by_creator ON game_results (creator, ended_at, number);
CREATE INDEX game_results_in_public ON game_results (ruleset, ended_at, number) WHERE public;

-- The columns that repeat the game's let a player's record be read from this table alone.
CREATE TABLE seat_results (
    game     text COLLATE "C" NOT NULL,
    seat     smallint NOT NULL,
    player   bigint,            -- NULL for a built-in bot
    bot      text,              -- that bot's level
    score    integer NOT NULL,
    rank     smallint NOT NULL, -- from 1; seats that tie share one
    forfeit  text,              -- resigned, timed_out or account_deleted; otherwise NULL
    number   bigint NOT NULL,
    ruleset  text COLLATE "C" NOT NULL,
    public   boolean NOT NULL,
    ended_at timestamptz NOT NULL,
    PRIMARY KEY (game, seat)
);
CREATE INDEX seat_results_by_player ON seat_results (player, ended_at, number)
    WHERE player IS NOT NULL;

-- Every game that finishes or is cancelled gets the job "game_ended", in its last save. This is a
-- trigger so that it also holds for release 1, which may still be serving. Moves do not write
-- game_players, so it costs them nothing.
CREATE FUNCTION schedule_game_ended() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM schedule_job('game_ended', NEW.game, now());
    RETURN NULL;
END $$;

CREATE TRIGGER game_ended AFTER INSERT OR UPDATE OF live ON game_players FOR EACH ROW
WHEN (NOT NEW.live) EXECUTE FUNCTION schedule_game_ended();

-- How far a job has come that fills in new rows for old data, in the order of the ids.
CREATE TABLE backfills (
    name    text PRIMARY KEY,
    last_id text COLLATE "C" -- NULL once it is complete
);

INSERT INTO backfills SELECT 'results', '' WHERE EXISTS (SELECT FROM games);
SELECT schedule_job('backfill_results', '', now()) FROM backfills;
