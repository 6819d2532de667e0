// The runner of jobs: owners take turns, and a job that keeps failing or crashing is set aside.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createGame } from './support/games.js';
import { startService, until } from './support/service.js';

const service = await startService();
const { database, server } = service;

const jobOf = async (subject) =>
  (
    await database.rows(`SELECT attempts, crashes, lease, run_at = 'infinity' AS aside,
                           run_at > now() + '5 s' AS paused
                         FROM jobs WHERE kind = 'bot' AND subject = '${subject}'`)
  )[0];

/** Adds a job as a server leaves it that dies in the middle of an attempt. */
const abandon = (subject, crashes) =>
  database.sql(`INSERT INTO jobs (kind, subject, run_at, lease, attempts, crashes)
                VALUES ('bot', '${subject}', now(), nextval('job_leases'), ${crashes + 1}, ${crashes})`);

test('after one dead server a job runs, after two it pauses, and after three it stops', async () => {
  await Promise.all([abandon('once', 0), abandon('twice', 1), abandon('thrice', 2)]);
  await until(async () => !(await jobOf('once')), 'the first to be done');
  const twice = await until(async () => (await jobOf('twice')).lease === null && jobOf('twice'));
  assert.deepEqual([twice.paused, twice.aside], [true, false]);
  await until(async () => (await jobOf('thrice')).aside, 'the third to be set aside');

  await database.sql("UPDATE jobs SET run_at = now() WHERE subject = 'twice'");
  await until(async () => !(await jobOf('twice')), 'the second to be done after its pause');
});

test('a job is set aside after 20 failures, and a new start tries it once more', async () => {
  await database.sql('ALTER TABLE games ADD CONSTRAINT stuck CHECK (version < 3) NOT VALID');
  const { id } = await createGame(await service.signUp(), { seats: ['bot:random', 'me'] });
  await until(async () => (await jobOf(id)).attempts > 1, 'the bot to fail');
  await database.sql(`UPDATE jobs SET attempts = 19, run_at = now() WHERE subject = '${id}'`);
  await until(async () => (await jobOf(id)).aside, 'the job to be set aside');
  await until(() =>
    server.events.some(
      ({ event, message }) => event === 'job_set_aside' && message.includes(id.slice(0, 8)),
    ),
  );

  await database.sql('ALTER TABLE games DROP CONSTRAINT stuck');
  await server.restart();
  await until(async () => !(await jobOf(id)), 'the bot to move');
  assert.ok((await jobOf('thrice')).aside, 'a job that crashed servers stays aside');
  await until(async () => (await server.metric('bastide_jobs_set_aside')) === 1);
});

test("one owner's backlog of jobs does not come before another's single job", async () => {
  await database.sql(`
    CREATE TABLE started (number serial, owner bigint);
    CREATE FUNCTION note_start() RETURNS trigger LANGUAGE plpgsql AS $$
    BEGIN INSERT INTO started (owner) VALUES (NEW.owner_id); RETURN NEW; END $$;
    CREATE TRIGGER note_start AFTER UPDATE OF lease ON jobs FOR EACH ROW
      WHEN (NEW.lease IS NOT NULL AND NEW.owner_id < 0) EXECUTE FUNCTION note_start();
    INSERT INTO jobs (kind, subject, owner_id, run_at)
    SELECT 'upkeep', 'backlog' || n, -1 - n % 8, now() - interval '1 hour'
    FROM generate_series(1, 80) AS n UNION ALL SELECT 'upkeep', 'single', -100, now()`);
  const place = await until(() => database.sql('SELECT number FROM started WHERE owner = -100'));
  assert.ok(Number(place) <= 17, `it was number ${place}`);
});

test('a chore starts in the same pass as any other job that is due with it', async () => {
  await database.sql(`
    CREATE TABLE passes (subject text, began timestamptz);
    CREATE FUNCTION note_pass() RETURNS trigger LANGUAGE plpgsql AS $$
    BEGIN INSERT INTO passes VALUES (NEW.subject, now()); RETURN NEW; END $$;
    CREATE TRIGGER note_pass AFTER UPDATE OF lease ON jobs FOR EACH ROW
      WHEN (NEW.lease IS NOT NULL AND NEW.subject LIKE 'pair%') EXECUTE FUNCTION note_pass()`);
  await until(async () => !(await database.sql('SELECT 1 FROM jobs WHERE owner_id < 0')));
  for (const subject of ['pair1', 'pair2', 'pair3', 'pair4']) {
    await database.sql(`INSERT INTO jobs (kind, subject, run_at)
                        SELECT unnest('{upkeep,cancel}'::text[]), '${subject}', now()`);
    const starts = `FROM passes WHERE subject = '${subject}'`;
    await until(async () => (await database.sql(`SELECT count(*) ${starts}`)) === '2');
    assert.equal(await database.sql(`SELECT count(DISTINCT began) ${starts}`), '1');
  }
});
