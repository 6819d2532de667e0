-- A function in SQL is planned again by every statement that calls it, which took longer than the
-- rest of an invitation's checks. One in PL/pgSQL keeps its plan.
CREATE OR REPLACE FUNCTION player_named(wanted text) RETURNS bigint LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN (SELECT id FROM players
            WHERE lower(name COLLATE "C") = lower(wanted COLLATE "C") AND deleted_at IS NULL);
END $$;
