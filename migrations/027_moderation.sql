-- Reports, what moderators do about them, and who may sign up.

-- A copy of the player's, which saves every request a join. A rename updates player_name likewise.
ALTER TABLE tokens ADD suspended_until timestamptz;

-- Players are altered after tokens, because a request locks them in that order.
ALTER TABLE players ADD muted_until timestamptz, ADD suspended_until timestamptz;

CREATE TABLE reports (
    id          bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    reporter_id bigint NOT NULL REFERENCES players,
    player_id   bigint REFERENCES players, -- the player, the message's author or the game's creator
    game_id     text COLLATE "C",
    message_id  bigint,
    reason      text NOT NULL,
    evidence    json NOT NULL,    -- the name, title and talk as they stood, since they may change
    round       integer NOT NULL, -- how many of the reporter's reports were open before this one
    created_at  timestamptz NOT NULL DEFAULT now(),
    closed_at   timestamptz
);
CREATE INDEX reports_by_reporter ON reports (reporter_id);
CREATE INDEX reports_open ON reports (((round::bigint << 40) + id)) WHERE closed_at IS NULL;

-- Reports as moderators read them. The queue is in the order of `place`: by round, then by age.
CREATE VIEW named_reports AS
SELECT reports.id, player_id, game_id, message_id, reason, evidence, reports.created_at,
       (round::bigint << 40) + reports.id AS place, closed_at IS NOT NULL AS closed,
       reporter.name AS reporter_name, player.name AS player_name
FROM reports
JOIN players AS reporter ON reporter.id = reporter_id
LEFT JOIN players AS player ON player.id = player_id;

-- The record of every act of moderation. Nothing is ever changed or removed here.
CREATE TABLE moderation_actions (
    id           bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    type         text NOT NULL,
    moderator_id bigint REFERENCES players, -- NULL for the operator
    player_id    bigint REFERENCES players,
    game_id      text COLLATE "C",
    message_id   bigint,
    report_id    bigint,
    reason       text NOT NULL,
    removed      text, -- the name, title or message that the act took away
    until        timestamptz,
    created_at   timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX moderation_actions_by_player ON moderation_actions (player_id, id);

-- Nobody signs up with these. A name that a player has given up is among them for good.
CREATE TABLE reserved_names (
    name      text COLLATE "C" PRIMARY KEY, -- in lower case
    given_up  boolean NOT NULL,
    player_id bigint REFERENCES players -- who was renamed, and can still sign in with it
);

-- Links with which one may sign up on a server that is closed to strangers.
CREATE TABLE sign_up_invitations (
    id         bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    hash       bytea NOT NULL UNIQUE, -- SHA-256 of its code
    label      text,
    uses_left  integer NOT NULL,
    expires_at timestamptz NOT NULL
);
