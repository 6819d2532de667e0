// What networks and operators do to the connections with the database.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { Relay } from '../faults/support/relay.js';
import { Database } from './support/database.js';
import { createGame, move, pathOf, viewOf } from './support/games.js';
import { startService } from './support/service.js';

const database = new Database({ default_transaction_isolation: 'serializable' });
const service = await startService({}, database);
const relay = await new Relay().start({ path: `${database.socketFolder}/.s.PGSQL.5432` });
const relayed = await service.addServer({
  DATABASE_URL: `postgresql://bastide@127.0.0.1:${relay.port}/postgres`,
  BASTIDE_DATABASE_TIMEOUT_MS: '1000',
});
const ada = await service.signUp();

test("simultaneous messages all land, whatever the database's default isolation", async () => {
  const talk = pathOf(await createGame(ada), '/messages');
  await Promise.all(
    Array.from({ length: 24 }, () => ada.post(talk, { text: 'hi' }, { expect: 201 })),
  );
});

test('connections that a firewall has forgotten fail neither a read nor the next move', async () => {
  const game = await createGame(ada);
  const view = await move(ada.on(relayed), game, game.turn.moves[0]);
  relay.forget();
  await viewOf(ada.on(relayed), game);
  await move(ada.on(relayed), game, view.turn.moves[0]);
});

test('idle connections send keepalives within a minute', () => {
  const port = relay.port.toString(16).toUpperCase().padStart(4, '0');
  const line = new RegExp(`^ *\\d+: \\S+ 0100007F:${port} 01 \\S+ 02:(\\w+)`, 'm');
  const [, hundredths] = line.exec(readFileSync('/proc/net/tcp', 'utf8'));
  assert.ok(parseInt(hundredths, 16) <= 6000);
});

test('a failure to connect is reported for every host', async () => {
  const hosts = ['first', 'second'].map((name) => `${database.folder}/${name}`);
  const { status, stderr } = await service.bastide(['migrate'], {
    env: { DATABASE_URL: `host=${hosts} user=bastide` },
  });
  assert.notEqual(status, 0);
  assert.match(stderr, /first[^\n]*Is the server running[^\n]*second/);
});
