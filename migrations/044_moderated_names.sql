-- Reports and acts of moderation that are about a club or a tournament.

ALTER TABLE reports ADD club_id text COLLATE "C", ADD tournament_id text COLLATE "C";
ALTER TABLE moderation_actions ADD club_id text COLLATE "C", ADD tournament_id text COLLATE "C";

CREATE OR REPLACE VIEW named_reports AS
SELECT reports.id, player_id, game_id, message_id, reason, evidence, reports.created_at,
       (round::bigint << 40) + reports.id AS place, closed_at IS NOT NULL AS closed,
       reporter.name AS reporter_name, player.name AS player_name, club_id, tournament_id
FROM reports
JOIN players AS reporter ON reporter.id = reporter_id
LEFT JOIN players AS player ON player.id = player_id;
