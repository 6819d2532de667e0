// Servers die, the database crashes and stalls, and lines are cut, while a crowd plays on.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Client } from '../http/support/client.js';
import { Database } from '../http/support/database.js';
import { startService, until } from '../http/support/service.js';
import { audit } from './support/audit.js';
import { Crowd, ROUNDS } from './support/crowd.js';
import { Relay } from './support/relay.js';
import { setDatabaseTimeout } from './support/restarts.js';

// A lazy WAL writer makes a crash lose whatever was committed without waiting for the disk.
const database = await new Database({ wal_writer_delay: '10s' }).start();
const toDatabase = await new Relay().start({ path: `${database.socketFolder}/.s.PGSQL.5432` });
const service = await startService({ BASTIDE_DATABASE_TIMEOUT_MS: '60000' }, database);
const direct = service.server;
const relayed = await service.addServer({
  DATABASE_URL: `postgresql://bastide@127.0.0.1:${toDatabase.port}/postgres`,
});
const toServer = await new Relay().start({ host: '127.0.0.1', port: new URL(direct.url).port });
const crowd = await new Crowd([{ url: `http://127.0.0.1:${toServer.port}` }, relayed]).arrive(
  service,
);
const ada = await service.signUp();
await setDatabaseTimeout(service, 1000);

/** A test that does its harm ROUNDS times, and sees the crowd play on after each. */
function fault(name, harm) {
  test(name, async () => {
    for (let round = 0; round < ROUNDS; round++) {
      await harm();
      await crowd.progress();
    }
  });
}

fault('one server is killed, then the other', async () => {
  for (const server of [direct, relayed]) {
    await Promise.all([crowd.setback('no_answer'), server.kill()]);
    await crowd.progress();
    await server.start();
  }
});

fault('both servers are killed at once', async () => {
  await Promise.all(service.servers.map((server) => server.kill()));
  await Promise.all(service.servers.map((server) => server.start()));
});

fault('PostgreSQL crashes', async () => {
  await Promise.all([crowd.setback('database_unavailable'), database.crash()]);
  await database.start();
});

fault('the answers to moves are lost on their way to the client', async () => {
  for (let i = 0; i < 5; i++) await toServer.lose(/"entries":/);
});

fault('the answers to commits are lost on their way to the server', async () => {
  for (let i = 0; i < 10; i++) await toDatabase.lose(/INSERT 0 1/);
});

fault('PostgreSQL stalls, and requests get 503 instead of hanging', async () => {
  await database.whileFrozen(async () => {
    await crowd.setback('database_unavailable', 'outcome_unknown');
    await new Client(direct).get('/readyz', { expect: 503 });
    await new Client(direct).get('/healthz', { expect: 200 });
  });
});

fault('a lock stalls every write to the games', () =>
  database.whileLocked('games', 'EXCLUSIVE', () => crowd.setback('database_unavailable')),
);

fault('SIGTERM answers long polls and ends streams', async () => {
  const quiet = await service.addServer();
  const stream = await ada.on(quiet).stream('/v1/me/notices');
  const poll = ada.on(quiet).get('/v1/me/notices?wait=60', { expect: 200 });
  await until(async () => (await quiet.metric('bastide_waiters')) === 2);
  await service.removeServer(quiet);
  assert.deepEqual((await poll).body.items, []);
  assert.equal(await stream.next(), undefined);
});

test('nothing was lost, and nothing was done twice', async (t) => {
  await crowd.leave();
  await setDatabaseTimeout(service, 60000);
  await audit(t, crowd, service);
});
