-- Players who wait to be paired for a game.
CREATE TABLE seeks (
    id         bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    player     bigint NOT NULL REFERENCES players,
    ruleset    text COLLATE "C" NOT NULL,
    terms      bytea NOT NULL,   -- packed as a game's; only seeks with the same bytes are paired
    rating     integer NOT NULL, -- the player's, when the seek was made
    provisional boolean NOT NULL,
    min_rating integer NOT NULL, -- of an opponent, before any widening
    max_rating integer NOT NULL,
    created_at timestamptz NOT NULL DEFAULT now(),
    expires_at timestamptz NOT NULL,
    game       text COLLATE "C"  -- once it is paired
);
CREATE UNIQUE INDEX seeks_waiting ON seeks (ruleset, terms, player) WHERE game IS NULL;
CREATE INDEX seeks_by_player ON seeks (player);

-- The seeks that can be paired, with their ranges as they have widened: by 100 points a minute at
-- each end, up to the ends of the scale.
CREATE VIEW waiting_seeks AS
SELECT seeks.id, player, ruleset, terms, rating, provisional, seeks.created_at, expires_at, is_bot,
       greatest(min_rating - widening, 0) AS min_rating,
       least(max_rating + widening, 4000) AS max_rating
FROM seeks JOIN players ON players.id = player,
     CAST(floor(date_part('epoch', now() - seeks.created_at) * 100 / 60) AS integer) AS widening
WHERE game IS NULL AND expires_at > now() AND deleted_at IS NULL
  AND coalesce(suspended_until < now(), true);
