-- These statements read whole tables, so they stand apart from any that locks out a move.

-- Release 1 rounded the largest number up to one that no JSON reader takes.
UPDATE players
SET preferences = replace(preferences::text, '1.79769313486232e308', '1.7976931348623157e308')::json
WHERE preferences::text LIKE '%1.79769313486232e308%';

CREATE INDEX players_bots ON players (lower(name COLLATE "C")) WHERE is_bot;
CREATE INDEX mail_addresses_by_address ON mail_addresses (lower(address COLLATE "C"));
