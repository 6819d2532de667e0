// The runner of jobs: owners take turns, and a job that keeps failing or crashing is set aside.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createGame, startGame, viewOf } from './support/games.js';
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

test('a new game asks for upkeep only if an account may give it something to do', async () => {
  await database.sql(`
    CREATE TABLE asked (game text);
    CREATE FUNCTION note_asking() RETURNS trigger LANGUAGE plpgsql AS $$
    BEGIN INSERT INTO asked VALUES (NEW.subject); RETURN NEW; END $$;
    CREATE TRIGGER note_asking BEFORE INSERT ON jobs FOR EACH ROW
      WHEN (NEW.kind = 'upkeep' AND NEW.run_at <= now()) EXECUTE FUNCTION note_asking()`);
  const [ada, bob] = [await service.signUp(), await service.signUp()];
  const asksForUpkeep = async () => {
    const { id } = await startGame([ada, bob]);
    return (await database.sql(`SELECT 1 FROM asked WHERE game = '${id}'`)) !== '';
  };
  assert.equal(await asksForUpkeep(), false);

  const change = `SELECT FROM players WHERE id = ${bob.id} FOR NO KEY UPDATE`;
  await database.whileHolding(change, async () => assert.equal(await asksForUpkeep(), true));
  await bob.patch('/v1/me', { orders: { forced_moves: true } }, { expect: 200 });
  assert.equal(await asksForUpkeep(), true);
});

test('a block or a deletion that comes just before a save ends its invitation', async () => {
  const blocks = (host, guest) => `INSERT INTO blocks VALUES (${guest.id}, ${host.id})`;
  const leaves = (host, guest) => `UPDATE players SET deleted_at = now() WHERE id = ${guest.id}`;
  for (const change of [blocks, leaves]) {
    const [host, guest] = [await service.signUp(), await service.signUp()];
    // The trigger makes the change after the request has checked its guest.
    await database.sql(`
      CREATE OR REPLACE FUNCTION come_first() RETURNS trigger LANGUAGE plpgsql AS $$
      BEGIN ${change(host, guest)}; RETURN NEW; END $$;
      CREATE TRIGGER come_first BEFORE INSERT ON games FOR EACH ROW EXECUTE FUNCTION come_first()`);
    const game = await createGame(host, { seats: ['me', `player:${guest.name}`] });
    await database.sql('DROP TRIGGER come_first ON games');
    assert.equal(game.seats[1].status, 'invited');
    await until(async () => (await viewOf(host, game)).seats[1].status === 'open', change.name);
  }
});
