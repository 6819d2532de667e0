-- Ratings, and the totals that a profile shows. The job "ratings" alone writes them, from the
-- results, so games that end at the same moment are counted one after the other.

ALTER TABLE game_results
    ADD rated    boolean NOT NULL DEFAULT false,
    ADD annulled boolean NOT NULL DEFAULT false,
    ADD counted  boolean NOT NULL DEFAULT false, -- the ratings and the totals include it now
    ADD sequence bigint,                         -- the order in which games were counted
    ADD paced    boolean NOT NULL DEFAULT false; -- player_paces includes it
CREATE SEQUENCE result_sequence;

-- The games that are still to be counted, and the annulled ones that are still to be taken out.
CREATE INDEX game_results_to_count ON game_results (rated DESC, ended_at) WHERE counted = annulled;
CREATE INDEX game_results_rated ON game_results (sequence) WHERE rated AND counted;

ALTER TABLE seat_results
    ADD team    smallint, -- the lowest of the seats that win or lose together
    ADD outcome text;     -- win, draw or loss; NULL with no rival, or if the player was their own

-- Glicko-2, on its usual scale. The deviation is as it was after the last game.
CREATE TABLE ratings (
    player       bigint NOT NULL,
    ruleset      text COLLATE "C" NOT NULL,
    rating       double precision NOT NULL,
    deviation    double precision NOT NULL,
    volatility   double precision NOT NULL,
    games        integer NOT NULL,
    played_at    timestamptz NOT NULL,
    listed_until timestamptz, -- when it leaves the leaders; NULL while it is provisional
    PRIMARY KEY (player, ruleset)
);
CREATE INDEX ratings_leaders ON ratings (ruleset, rating DESC, player)
    WHERE listed_until IS NOT NULL;

-- What a rated game did to each seat. A bot's row keeps the rating that it had then.
CREATE TABLE rating_changes (
    game      text COLLATE "C" NOT NULL,
    seat      smallint NOT NULL,
    player    bigint,
    ruleset   text COLLATE "C" NOT NULL,
    public    boolean NOT NULL,
    sequence  bigint NOT NULL,
    ended_at  timestamptz NOT NULL,
    before    double precision NOT NULL,
    after     double precision NOT NULL,
    deviation double precision NOT NULL,
    PRIMARY KEY (game, seat)
);
CREATE INDEX rating_changes_by_player ON rating_changes (player, ruleset, public, sequence)
    WHERE player IS NOT NULL;

-- These three keep public games apart, since a profile shows others nothing else.
CREATE TABLE player_records (
    player  bigint NOT NULL,
    ruleset text COLLATE "C" NOT NULL,
    public  boolean NOT NULL,
    wins    integer NOT NULL,
    draws   integer NOT NULL,
    losses  integer NOT NULL,
    PRIMARY KEY (player, ruleset, public)
);

-- A win here is a rank ahead of the rival's.
CREATE TABLE head_to_head (
    player bigint NOT NULL,
    rival  bigint NOT NULL,
    public boolean NOT NULL,
    wins   integer NOT NULL,
    draws  integer NOT NULL,
    losses integer NOT NULL,
    PRIMARY KEY (player, rival, public)
);

CREATE TABLE player_paces (
    player      bigint NOT NULL,
    public      boolean NOT NULL,
    turns       bigint NOT NULL,
    log_seconds double precision NOT NULL, -- the sum of ln(1 + seconds) over those turns
    timeouts    bigint NOT NULL,
    PRIMARY KEY (player, public)
);
