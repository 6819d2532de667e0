-- A subscription ends with its token, but the row of an expired token stays until its player next
-- signs in.
CREATE VIEW live_push_subscriptions AS
SELECT * FROM push_subscriptions
WHERE NOT EXISTS (SELECT FROM tokens WHERE tokens.id = token_id AND expires_at <= now());
