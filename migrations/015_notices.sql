-- Notices say who caused them and why, and single mails wait in a table of their own.

-- A notice that is about no game has an empty game_id and the version 0.
ALTER TABLE notices
    ADD actor_id bigint, -- the player who caused it
    ADD reason   text,   -- a code for programs
    ADD detail   text;   -- a sentence for people

-- Gives players[i] a notice of types[i], and schedules the jobs of that player's channels. Each
-- job decides what its channel sends, so no type of notice is named here. The last three arrays
-- may be NULL. Call it in the transaction that changes the game, once the game is locked, with the
-- players in ascending order. It returns the notices' ids, with 0 for a deleted account.
CREATE FUNCTION add_notices(game text, game_version integer, players bigint[], types text[],
                            actors bigint[], reasons text[], details text[])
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

        INSERT INTO notices (player_id, id, type, game_id, version, actor_id, reason, detail)
        VALUES (players[i], box.last_notice, types[i], game, game_version, nullif(actors[i], 0),
                reasons[i], details[i]);

        IF box.has_webhooks THEN
            FOR hook IN SELECT id, receiver FROM webhooks
                        WHERE player_id = players[i] AND disabled_reason IS NULL ORDER BY id LOOP
                INSERT INTO deliveries (webhook_id, notice_id) VALUES (hook.id, box.last_notice);
                PERFORM schedule_job('webhook', hook.id::text, now(), hook.receiver);
            END LOOP;
        END IF;
        IF box.wants_mail THEN
            PERFORM schedule_job('mail', players[i]::text, now(), players[i]);
        END IF;
    END LOOP;
    RETURN ids;
END $$;

-- Release 1 calls this one, and may still be serving.
CREATE OR REPLACE FUNCTION post_notices(game text, game_version integer, players bigint[],
                                        types text[])
RETURNS bigint[] LANGUAGE plpgsql AS $$
BEGIN
    RETURN add_notices(game, game_version, players, types, NULL, NULL, NULL);
END $$;

-- What the mail server said when it refused the address for good. No notice is mailed to it then.
ALTER TABLE mail_addresses ADD refusal text;

-- Mails that are written in full and wait to be sent, such as a link that signs a player in.
CREATE TABLE queued_mails (
    id         bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    player_id  bigint NOT NULL,
    address    text NOT NULL,
    subject    text NOT NULL,
    body       text NOT NULL,
    message_id uuid NOT NULL DEFAULT gen_random_uuid(),
    expires_at timestamptz NOT NULL
);
CREATE INDEX queued_mails_by_player ON queued_mails (player_id);
