-- Work to be done later, by whichever server is alive then.

-- At most one job of a kind for a subject, so asking twice is asking once.
CREATE TABLE jobs (
    kind     text NOT NULL,
    subject  text NOT NULL,        -- the id of a game, a player or a webhook
    owner_id bigint,               -- the player or receiver against whose share it counts
    run_at   timestamptz NOT NULL, -- when it is due or, under a lease, when the lease ends
    lease    bigint,               -- set while a server works on it
    again_at timestamptz,          -- asked for once more during the lease
    attempts integer NOT NULL DEFAULT 0,
    PRIMARY KEY (kind, subject)
) WITH (autovacuum_vacuum_scale_factor = 0, autovacuum_vacuum_threshold = 2000);
CREATE INDEX jobs_by_time ON jobs (kind, run_at);
CREATE SEQUENCE job_leases;

-- Has the job run at `due` or sooner. A job that is running now will run once more.
CREATE FUNCTION schedule_job(job_kind text, job_subject text, due timestamptz,
                             job_owner bigint DEFAULT NULL)
RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO jobs AS job (kind, subject, owner_id, run_at)
    VALUES (job_kind, job_subject, job_owner, due)
    ON CONFLICT (kind, subject) DO UPDATE
    SET run_at   = CASE WHEN job.lease IS NULL THEN due ELSE job.run_at END,
        again_at = CASE WHEN job.lease IS NOT NULL THEN least(job.again_at, due) END
    WHERE job.lease IS NOT NULL OR job.run_at > due;
END $$;

-- Ends a lease. The job runs next at `due` or when it was asked for meanwhile; with neither, it goes.
CREATE FUNCTION finish_job(job_kind text, job_subject text, job_lease bigint, due timestamptz,
                           failed boolean)
RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    -- Should a crash lose this, the job only runs once more.
    SET LOCAL synchronous_commit = off;

    SELECT least(again_at, due) INTO due FROM jobs
    WHERE kind = job_kind AND subject = job_subject AND lease = job_lease FOR UPDATE;
    IF NOT FOUND THEN
        RETURN; -- another server has taken it over
    ELSIF due IS NULL THEN
        DELETE FROM jobs WHERE kind = job_kind AND subject = job_subject;
    ELSE
        UPDATE jobs SET run_at = due, lease = NULL, again_at = NULL,
                        attempts = CASE WHEN failed THEN attempts ELSE 0 END
        WHERE kind = job_kind AND subject = job_subject;
    END IF;
END $$;
