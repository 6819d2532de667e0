// Three servers behind the example HAProxy, on a primary with a synchronous standby, under load.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Client } from '../http/support/client.js';
import { Database } from '../http/support/database.js';
import { startService, until } from '../http/support/service.js';
import { audit } from './support/audit.js';
import { Crowd, ROUNDS } from './support/crowd.js';
import { startHaproxy } from './support/daemons.js';
import { setDatabaseTimeout } from './support/restarts.js';

const primary = await new Database().start();
const standby = await new Database().follow(primary);
await primary.sql("ALTER SYSTEM SET synchronous_standby_names = '*'; SELECT pg_reload_conf()");
await until(
  async () => (await primary.sql('SELECT sync_state FROM pg_stat_replication')) === 'sync',
);

const both = `${standby.socketFolder},${primary.socketFolder}`;
const service = await startService(
  {
    DATABASE_URL: primary.url.replace(primary.socketFolder, both),
    BASTIDE_TRUSTED_PROXIES: '127.0.0.1',
    BASTIDE_DATABASE_TIMEOUT_MS: '60000',
    BASTIDE_THREADS: '4',
  },
  primary,
);
await service.addServer();
await service.addServer();
const proxy = await startHaproxy(service.servers);
const crowd = await new Crowd([proxy]).arrive(service);
await setDatabaseTimeout(service, 1000);

const hasMoved = (server) =>
  server.events.some(({ route, status }) => route?.endsWith('/moves') && status === 200);

test('the proxy keeps the metrics to itself', async () => {
  for (const target of ['/metrics', '/metrics/', '/%6Detrics']) {
    await new Client(proxy).get(target, { expect: 404, described: false });
  }
});

test('the servers restart one by one, and each takes moves again', async () => {
  for (let round = 0; round < ROUNDS; round++) {
    for (const server of service.servers) {
      await server.stop();
      await crowd.progress();
      await server.start();
      await until(() => hasMoved(server));
    }
  }
});

test('no move is acknowledged while the standby does not have it', async () => {
  await standby.whileFrozen(async () => {
    await crowd.setback('outcome_unknown', 'database_unavailable');
    const { moves } = crowd;
    await crowd.setback('outcome_unknown', 'database_unavailable');
    assert.equal(crowd.moves, moves);
  });
  await crowd.progress();
});

test('the primary dies, and the servers go on with the promoted standby', async () => {
  await Promise.all([crowd.setback('database_unavailable'), primary.crash()]);
  await standby.promote();
  service.database = standby;
  await crowd.progress();
});

test('nothing was lost, and nothing was done twice', async (t) => {
  await crowd.leave();
  await setDatabaseTimeout(service, 60000);
  await audit(t, crowd, service);
});
