// A server announces news through the database only while another server may be listening.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createGame, move } from './support/games.js';
import { startService, until } from './support/service.js';

const service = await startService();
const { database } = service;
const ada = await service.signUp();

/** Makes a move while psql listens. Resolves to whether the move was announced. */
async function moveIsAnnounced() {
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

test('a lone server stops announcing, and starts again when a second one comes', async () => {
  await until(async () => !(await moveIsAnnounced()), 'the announcements to stop');

  const game = await createGame(ada);
  const waiting = ada.get(`/v1/games/${game.id}?after=${game.version}&wait=60`, { expect: 200 });
  await until(async () => (await service.server.metric('bastide_waiters')) === 1);
  const { version } = await move(ada, game, game.turn.moves[0]);
  assert.equal((await waiting).body.version, version);

  await service.addServer();
  await until(moveIsAnnounced, 'the announcements to start again');
});
