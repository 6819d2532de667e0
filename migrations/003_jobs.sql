-- Work to be done later, by whichever server is alive then.

-- At most one job of a kind for a subject, so asking twice is asking once.
CREATE TABLE jobs (
    kind     text NOT NULL,
    subject  text NOT NULL,        -- the id of a game, a player or a webhook
    owner_id bigint,               -- the player against whose share of a lane it counts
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

-- When a server last showed a sign of life, and the spans in which none did.
CREATE TABLE pulse (
    only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    beat_at  timestamptz NOT NULL
);
INSERT INTO pulse (beat_at) VALUES (now());

CREATE TABLE outages (
    ended_at timestamptz PRIMARY KEY,
    began_at timestamptz NOT NULL
);

-- For how long, from `since` until now, no server was running. It includes an outage that has
-- just ended and is not yet on record.
CREATE FUNCTION outage_since(since timestamptz) RETURNS interval LANGUAGE sql STABLE AS $$
    SELECT coalesce(sum(ended_at - greatest(began_at, since)), '0')
    FROM (SELECT began_at, ended_at FROM outages
          UNION ALL
          SELECT beat_at, now() FROM pulse WHERE beat_at < now() - interval '2 seconds') AS spans
    WHERE ended_at > since
$$;

CREATE FUNCTION beat_pulse() RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    last_beat timestamptz;
BEGIN
    SELECT beat_at INTO last_beat FROM pulse FOR UPDATE;
    IF last_beat < now() - interval '2 seconds' THEN
        INSERT INTO outages (began_at, ended_at) VALUES (last_beat, now());
    END IF;
    UPDATE pulse SET beat_at = now() WHERE beat_at < now();
END $$;
