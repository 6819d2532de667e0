-- The job "upkeep" brings a game up to date with its people's accounts. Most people who sit down
-- have nothing for it to do, so the save that seats them asks first.

-- Schedules the job if one of the game's people is deleted, is on vacation, has default orders, or
-- has a block that may end an invitation. Returns whether it did.
--
-- A change to an account that has not committed cannot see who is joining now. So the accounts are
-- locked until the save commits, and one that is being changed counts as a reason for the job.
CREATE FUNCTION schedule_upkeep_for_people(wanted text, job_owner bigint) RETURNS boolean
LANGUAGE plpgsql AS $$
DECLARE
    is_needed boolean;
    has_invitations boolean;
BEGIN
    SELECT bool_or(invited), bool_or(NOT EXISTS (
        SELECT FROM players
        WHERE id = player AND deleted_at IS NULL AND (vacation_until > now()) IS NOT true
          AND NOT orders_forced_moves AND NOT orders_side_steps
        FOR SHARE SKIP LOCKED))
    INTO has_invitations, is_needed FROM game_players WHERE game = wanted;

    -- This is a statement of its own, so that it sees every block from before the locks.
    IF has_invitations AND NOT is_needed THEN
        is_needed := EXISTS (
            SELECT FROM game_players AS one JOIN game_players AS other USING (game)
            WHERE game = wanted AND EXISTS (
                SELECT FROM blocks WHERE player_id = one.player AND blocked_id = other.player));
    END IF;
    IF is_needed THEN
        PERFORM schedule_job('upkeep', wanted, now(), job_owner);
    END IF;
    RETURN is_needed;
END $$;
