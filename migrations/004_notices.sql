-- Notices, and the outbox through which they leave as webhooks.

-- A narrow row a player, since every turn updates it. Notices are numbered from its counter: under
-- the row's lock they commit in order, so a reader's cursor never skips one.
CREATE TABLE mailboxes (
    player_id     bigint PRIMARY KEY REFERENCES players,
    last_notice   bigint NOT NULL DEFAULT 0,
    mailed_notice bigint NOT NULL DEFAULT 0, -- no mail is owed for this one or any before it
    has_webhooks  boolean NOT NULL DEFAULT false,
    wants_mail    boolean NOT NULL DEFAULT false
) WITH (fillfactor = 70);

-- No foreign keys: each would cost every turn a look-up and a lock.
CREATE TABLE notices (
    player_id  bigint NOT NULL,
    id         bigint NOT NULL,
    created_at timestamptz NOT NULL DEFAULT now(),
    version    integer NOT NULL,
    type       text NOT NULL,
    game_id    text NOT NULL,
    PRIMARY KEY (player_id, id)
);

CREATE TABLE webhooks (
    id              bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    player_id       bigint NOT NULL REFERENCES players,
    url             text NOT NULL,
    receiver        bigint NOT NULL, -- a hash of the URL's host and port, which owns its jobs
    secret          bytea NOT NULL,
    disabled_reason text,
    created_at      timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX webhooks_by_player ON webhooks (player_id, id);

-- The outbox, and afterwards the record of how each notice fared.
CREATE TABLE deliveries (
    webhook_id   bigint NOT NULL,
    notice_id    bigint NOT NULL,
    status       text NOT NULL DEFAULT 'pending'
                 CHECK (status IN ('pending', 'delivered', 'failed')),
    attempts     integer NOT NULL DEFAULT 0,
    attempted_at timestamptz,
    retry_at     timestamptz,
    http_status  integer,
    error        text,
    PRIMARY KEY (webhook_id, notice_id)
);

-- Gives players[i] a notice of types[i] about a game, with its outbox rows and jobs. Call it in
-- the statement that changes the game, once the game is locked, with the players in ascending order.
-- It returns the notices' ids, with 0 for a deleted account.
CREATE FUNCTION post_notices(game text, game_version integer, players bigint[], types text[])
RETURNS bigint[] LANGUAGE plpgsql AS $$
DECLARE
    box  record;
    hook record;
    ids  bigint[] := '{}';
BEGIN
    FOR i IN 1 .. coalesce(cardinality(players), 0) LOOP
        UPDATE mailboxes SET last_notice = last_notice + 1 WHERE player_id = players[i]
        RETURNING last_notice, has_webhooks, wants_mail INTO box;
        ids[i] := coalesce(box.last_notice, 0);
        CONTINUE WHEN NOT FOUND;

        INSERT INTO notices (player_id, id, type, game_id, version)
        VALUES (players[i], box.last_notice, types[i], game, game_version);

        IF box.has_webhooks THEN
            FOR hook IN SELECT id, receiver FROM webhooks
                        WHERE player_id = players[i] AND disabled_reason IS NULL ORDER BY id LOOP
                INSERT INTO deliveries (webhook_id, notice_id) VALUES (hook.id, box.last_notice);
                PERFORM schedule_job('webhook', hook.id::text, now(), hook.receiver);
            END LOOP;
        END IF;
        IF box.wants_mail AND types[i] IN ('your_turn', 'deadline_near', 'invited') THEN
            PERFORM schedule_job('mail', players[i]::text, now(), players[i]);
        END IF;
    END LOOP;
    RETURN ids;
END $$;
