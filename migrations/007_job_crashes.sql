-- How many of a job's attempts have ended with their server's death, since it last succeeded. A job
-- that fails or crashes too often is set aside, which is a run_at of 'infinity'.
ALTER TABLE jobs ADD COLUMN crashes integer NOT NULL DEFAULT 0;
