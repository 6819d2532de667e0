// What docs/hosting.md and docs/scaling.md tell an operator: nginx, PgBouncer, backup and restore.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { Client } from '../http/support/client.js';
import { Database, postgresProgram } from '../http/support/database.js';
import { createGame, logOf, playOn } from '../http/support/games.js';
import { temporaryFolder } from '../http/support/leftovers.js';
import { output, root } from '../http/support/programs.js';
import { startService, until } from '../http/support/service.js';
import { assertVerifies, audit } from './support/audit.js';
import { Crowd } from './support/crowd.js';
import { startNginx, startPgbouncer } from './support/daemons.js';

test('the example nginx passes streams at once, and no forged address', async () => {
  const service = await startService({ BASTIDE_TRUSTED_PROXIES: '127.0.0.1' });
  const nginx = await startNginx(service.server);
  const ada = (await service.signUp()).on(nginx);
  const { id, version, turn } = await createGame(ada);

  const stream = await ada.stream(`/v1/games/${id}/log?after=${version}`);
  const headers = { 'x-forwarded-for': '192.0.2.1' };
  const moved = await ada.post(`/v1/games/${id}/moves`, turn.moves[0], { headers, expect: 200 });
  assert.deepEqual((await stream.next()).data, moved.body.entries[0]);
  stream.close();

  const isOfMove = (line) => line.request_id === moved.headers['x-request-id'];
  assert.equal((await until(() => service.server.events.find(isOfMove))).client, '127.0.0.1');
  await new Client(nginx).get('/metrics', { expect: 404, described: false });
});

test('the example nginx logs no token, even when the server is down', async () => {
  const service = await startService();
  const nginx = await startNginx(service.server);
  await service.removeServer(service.server);
  await new Client(nginx).get('/v1/me/notices?access_token=hush', {
    expect: 502,
    described: false,
  });
  await until(() => nginx.logs().includes(' 502 '));
  assert.doesNotMatch(nginx.logs(), /hush/);
});

test('everything works through PgBouncer in session mode', async (t) => {
  const database = await new Database().start();
  const pooled = await startPgbouncer(database, 'pool_mode = session\ndefault_pool_size = 80');
  const service = await startService({ DATABASE_URL: pooled }, database);
  await service.addServer();
  await audit(t, await new Crowd(service.servers).arrive(service), service);
});

test('everything works through PgBouncer in transaction mode', async (t) => {
  const database = await new Database({ default_transaction_isolation: 'serializable' }).start();
  const pooled = await startPgbouncer(database, 'pool_mode = transaction\ndefault_pool_size = 5');
  const settings = { DATABASE_URL: pooled, BASTIDE_DATABASE_DIRECT_URL: database.url };
  const service = await startService(settings, database);
  await service.addServer();
  await audit(t, await new Crowd(service.servers).arrive(service), service);
  const listening = "SELECT count(*) FROM pg_stat_activity WHERE query = 'LISTEN bastide'";
  assert.equal(await database.sql(listening), '2');
  for (const { log } of service.servers) assert.doesNotMatch(log, /could not serialize/);
});

/** Runs the line of the hosting page that starts with this program. */
function runAsDocumented(program, database, cwd) {
  const page = readFileSync(path.join(root, 'docs/hosting.md'), 'utf8');
  const [line] = new RegExp(`^${program} .*`, 'm').exec(page);
  const PATH = `${postgresProgram('')}:${process.env.PATH}`;
  return output('sh', ['-c', line], { cwd, env: { DATABASE_URL: database.url, PATH } });
}

test('a backup taken under load restores whole, and its games play on', async () => {
  const [service, folder] = [await startService(), temporaryFolder()];
  const crowd = await new Crowd(service.servers).arrive(service);
  const games = crowd.games.map((game) => ({ ...game, acknowledged: [...game.acknowledged] }));
  await runAsDocumented('pg_dump', service.database, folder);
  await crowd.leave();

  const empty = await new Database().start();
  await runAsDocumented('pg_restore', empty, folder);
  const restored = await startService({}, empty);
  await assertVerifies(restored);
  for (const game of games) {
    const log = await logOf(game.players[0].on(restored.server), game);
    for (const { version, move } of game.acknowledged)
      assert.deepEqual(log[version - 1].move, move);
  }
  const { id, players } = games.find(({ table }) => table.guest === 'bot');
  assert.equal((await playOn(players[0].on(restored.server), id)).status, 'finished');
  await createGame(await restored.signUp('newcomer'));
});
