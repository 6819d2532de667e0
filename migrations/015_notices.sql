-- Notices say who caused them and why, Web Push becomes a third channel, and players choose what
-- each channel sends and when.

-- Mailboxes are altered before notices, because a move locks them in that order.
ALTER TABLE mailboxes
    ADD has_push boolean NOT NULL DEFAULT false,
    -- The last notice before the address was confirmed. Of the notices up to this one, only turns
    -- and invitations that still wait are mailed.
    ADD confirmed_notice bigint NOT NULL DEFAULT 0;

-- A notice that is about no game has an empty game_id and the version 0.
ALTER TABLE notices
    ADD actor_id      bigint, -- the player who caused it
    ADD reason        text,   -- a code for programs
    ADD detail        text,   -- a sentence for people
    ADD tournament_id text COLLATE "C";

-- Notices with the names that their sentences need. A deleted account has no name here.
CREATE VIEW notices_with_names AS
SELECT notices.id, type, game_id, notices.version, notices.created_at, reason, detail,
       players.name AS actor, games.ruleset, games.name AS title, player_id, actor_id
FROM notices
    LEFT JOIN players ON players.id = actor_id AND players.deleted_at IS NULL
    LEFT JOIN games ON games.id = game_id;

ALTER TABLE webhooks ADD format text NOT NULL DEFAULT 'standard';

-- A browser's subscription to Web Push. It ends with the token that made it, so that a device
-- which is signed out gets nothing more.
CREATE TABLE push_subscriptions (
    id          bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    player_id   bigint NOT NULL,
    token_id    bigint NOT NULL REFERENCES tokens ON DELETE CASCADE,
    endpoint    text NOT NULL,
    receiver    bigint NOT NULL, -- see receiver_of()
    public_key  bytea NOT NULL,
    auth_secret bytea NOT NULL,
    created_at  timestamptz NOT NULL DEFAULT now(),
    sent_notice bigint NOT NULL, -- nothing is owed for this notice or any before it
    sent_early  bigint[] NOT NULL DEFAULT '{}', -- later ones, which were too urgent to wait
    attempts    integer NOT NULL DEFAULT 0,     -- failures in a row
    retry_at    timestamptz,
    error       text
);
CREATE INDEX push_subscriptions_by_player ON push_subscriptions (player_id, id);
CREATE INDEX push_subscriptions_by_token ON push_subscriptions (token_id);
CREATE INDEX push_subscriptions_by_endpoint ON push_subscriptions USING hash (endpoint);

-- The key with which all servers sign push messages. The first that needs it makes the one row.
CREATE TABLE vapid_key (
    only_row    boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    private_key bytea NOT NULL,
    public_key  bytea NOT NULL
);

-- A player with no row has the defaults.
CREATE TABLE notice_settings (
    player_id   bigint PRIMARY KEY REFERENCES players,
    choices     jsonb NOT NULL DEFAULT '{}', -- such as {"mail": {"message": true}}
    quiet_from  time,
    quiet_until time,
    time_zone   text
);

-- A hash of a URL's host and port. It owns the jobs that call the URL, so that a slow receiver
-- holds only its own share of the threads.
CREATE FUNCTION receiver_of(url text) RETURNS bigint LANGUAGE sql IMMUTABLE AS $$
    SELECT hashtextextended(lower(substring(url FROM '/+(?:[^/?#]*@)?([^/?#]*)')), 0)
$$;

-- Whether this is the name of a zone in the IANA database. PostgreSQL alone would also take
-- abbreviations and offsets, which ignore summer time, and pg_timezone_names is slow.
CREATE FUNCTION is_time_zone(zone text) RETURNS boolean LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN zone ~* '^(UTC|GMT|Etc/GMT[-+]?[0-9]{1,2}|[a-z]+(/[a-z_-]+)+)$'
           AND now() AT TIME ZONE zone IS NOT NULL;
EXCEPTION WHEN invalid_parameter_value THEN
    RETURN false;
END $$;

-- When the quiet hours that `moment` lies in will end, or NULL if it lies in none.
CREATE FUNCTION quiet_hours_end(moment timestamptz, quiet_from time, quiet_until time, zone text)
RETURNS timestamptz LANGUAGE sql STABLE STRICT AS $$
    SELECT (here::date + (here::time >= quiet_until)::integer + quiet_until) AT TIME ZONE zone
    FROM (SELECT CASE WHEN is_time_zone(zone) THEN moment AT TIME ZONE zone END AS here) AS local
    WHERE CASE WHEN quiet_from < quiet_until
               THEN here::time >= quiet_from AND here::time < quiet_until
               ELSE here::time >= quiet_from OR here::time < quiet_until END
$$;

-- Has each of a player's channels look for notices to send. Lock the player's mailbox first.
CREATE FUNCTION schedule_channels(box mailboxes) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    IF box.has_webhooks THEN
        PERFORM schedule_job('webhook', id::text, now(), receiver) FROM webhooks
        WHERE player_id = box.player_id AND disabled_reason IS NULL ORDER BY id;
    END IF;
    IF box.wants_mail THEN
        PERFORM schedule_job('mail', box.player_id::text, now(), box.player_id);
    END IF;
    IF box.has_push THEN
        PERFORM schedule_job('push', id::text, now(), receiver) FROM push_subscriptions
        WHERE player_id = box.player_id ORDER BY id;
    END IF;
END $$;

-- Passes a mailbox's last notice on to its player's channels. Each channel's job decides what it
-- sends, so no type of notice is named here.
CREATE FUNCTION pass_notice_on(box mailboxes) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    IF box.has_webhooks THEN
        INSERT INTO deliveries (webhook_id, notice_id)
        SELECT id, box.last_notice FROM webhooks
        WHERE player_id = box.player_id AND disabled_reason IS NULL;
    END IF;
    PERFORM schedule_channels(box);
END $$;

-- Release 1 adds its notices with this, and may still be serving. They must reach browsers too.
CREATE OR REPLACE FUNCTION post_notices(game text, game_version integer, players bigint[],
                                        types text[])
RETURNS bigint[] LANGUAGE plpgsql AS $$
DECLARE
    box mailboxes;
    ids bigint[] := '{}';
BEGIN
    FOR i IN 1 .. coalesce(cardinality(players), 0) LOOP
        UPDATE mailboxes SET last_notice = last_notice + 1 WHERE player_id = players[i]
        RETURNING * INTO box;
        ids[i] := coalesce(box.last_notice, 0);
        CONTINUE WHEN NOT FOUND;

        INSERT INTO notices (player_id, id, type, game_id, version)
        VALUES (players[i], box.last_notice, types[i], game, game_version);
        PERFORM pass_notice_on(box);
    END LOOP;
    RETURN ids;
END $$;

ALTER TABLE mail_addresses
    ADD refusal  text, -- what the mail server said when it refused the address for good
    ADD attempts integer NOT NULL DEFAULT 0; -- failures in a row

-- Mails that are written in full and wait to be sent, such as a link that signs a player in.
CREATE TABLE queued_mails (
    id         bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    player_id  bigint NOT NULL,
    address    text NOT NULL,
    subject    text NOT NULL,
    body       text NOT NULL,
    message_id uuid NOT NULL DEFAULT gen_random_uuid(),
    attempts   integer NOT NULL DEFAULT 0,
    expires_at timestamptz NOT NULL
);
CREATE INDEX queued_mails_by_player ON queued_mails (player_id);
