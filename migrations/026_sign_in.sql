-- More ways to sign in: tokens that expire, recovery that survives a lost answer, links and OAuth.

ALTER TABLE tokens
    ADD expires_at timestamptz,
    ADD used_at    timestamptz; -- to within ten minutes; NULL until the first use

-- Using a recovery code gives a token and the next code. That answer may be lost, so the next code
-- waits here, and both codes work, until the player shows that they have received it.
CREATE TABLE pending_recovery_codes (
    token_id  bigint PRIMARY KEY,
    player_id bigint NOT NULL REFERENCES players,
    hash      bytea NOT NULL -- SHA-256
);
CREATE INDEX pending_recovery_codes_by_player ON pending_recovery_codes (player_id);

-- Makes the code that came with a token the player's only one. The tokens of the player's other
-- pending codes are revoked, so one recovery code leaves one token however often it was sent.
CREATE FUNCTION settle_recovery(player bigint, token bigint) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    PERFORM FROM players WHERE id = player FOR NO KEY UPDATE;
    UPDATE players SET recovery_hash = pending.hash FROM pending_recovery_codes AS pending
    WHERE players.id = player AND pending.token_id = token;
    IF FOUND THEN
        WITH gone AS (DELETE FROM pending_recovery_codes WHERE player_id = player RETURNING token_id)
        DELETE FROM tokens WHERE id IN (SELECT token_id FROM gone) AND id <> token;
    END IF;
END $$;

-- Notes that a token is in use. It returns false if the token has been revoked meanwhile.
CREATE FUNCTION use_token(token bigint) RETURNS boolean LANGUAGE plpgsql AS $$
BEGIN
    PERFORM settle_recovery(player_id, token) FROM pending_recovery_codes WHERE token_id = token;
    UPDATE tokens SET used_at = now() WHERE id = token;
    RETURN FOUND;
END $$;

-- A link signs its player in once.
CREATE TABLE sign_in_links (
    hash       bytea PRIMARY KEY, -- SHA-256 of its code
    player_id  bigint NOT NULL REFERENCES players,
    expires_at timestamptz NOT NULL
);
CREATE INDEX sign_in_links_by_player ON sign_in_links (player_id);

-- OAuth's authorization codes. A spent one is kept, so that a second use can revoke its token.
CREATE TABLE authorization_codes (
    hash           bytea PRIMARY KEY, -- SHA-256
    player_id      bigint NOT NULL REFERENCES players,
    client_id      text NOT NULL,
    redirect_uri   text NOT NULL,
    code_challenge text NOT NULL,
    scope          text NOT NULL,
    label          text NOT NULL,
    token_id       bigint, -- set once the code is spent
    expires_at     timestamptz NOT NULL
);
CREATE INDEX authorization_codes_by_player ON authorization_codes (player_id);

-- `address` is always ASCII. This is how the player wrote it, if its domain has other letters.
ALTER TABLE mail_addresses ADD spelling text;
