// A server announces news through the database only while another server may be listening.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { createGame, move, viewOf } from './support/games.js';
import { startService, until } from './support/service.js';

const lone = await startService();
const pair = await startService();
await pair.addServer();
const arrivalsForgotten = sleep(5000);

/** Makes a move while psql listens. Resolves to whether the move was announced. */
async function moveIsAnnounced({ database }, ada) {
  const game = await createGame(ada, { ruleset: 'banoffee', seats: ['me', 'me', 'me'] });
  const heard = database.sql(`LISTEN bastide;
    DO $$ BEGIN
      WHILE (SELECT version FROM games WHERE id = '${game.id}') = ${game.version} LOOP
        PERFORM pg_sleep(0.01);
      END LOOP;
    END $$;
    SELECT pg_sleep(0.3)`);
  await until(() => database.sql("SELECT pid FROM pg_stat_activity WHERE wait_event = 'PgSleep'"));
  const { version } = await move(ada, game, 'roll');
  return (await heard).includes(`games ${game.id} ${version}`);
}

test('a lone server stops announcing, and starts again when it hears a second one', async () => {
  // The second server's beats leave no trace, so that only its arrival can show it.
  await lone.database.sql(`
    CREATE FUNCTION skip_beat() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RETURN NULL; END $$;
    CREATE TRIGGER skip_beat BEFORE UPDATE ON uptime FOR EACH ROW
      WHEN (current_setting('application_name') = 'newcomer') EXECUTE FUNCTION skip_beat()`);
  const ada = await lone.signUp();
  await until(async () => !(await moveIsAnnounced(lone, ada)), 'the announcements to stop');

  const game = await createGame(ada);
  const waiting = viewOf(ada, game, `?after=${game.version}&wait=60`);
  await until(async () => (await lone.server.metric('bastide_waiters')) === 1);
  const { version } = await move(ada, game, game.turn.moves[0]);
  assert.equal((await waiting).version, version);

  const DATABASE_URL = `${lone.database.url}&application_name=newcomer`;
  await until(async () => {
    const newcomer = await lone.addServer({ DATABASE_URL });
    return moveIsAnnounced(lone, ada).finally(() => lone.removeServer(newcomer));
  }, 'the announcements to start again');
});

test('two servers go on announcing long after both have started', async () => {
  await arrivalsForgotten;
  const ada = await pair.signUp();
  await until(() => moveIsAnnounced(pair, ada), 'an announcement');
});
