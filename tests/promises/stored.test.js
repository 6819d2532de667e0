// What users stored with a release opens whole in every later one, and plays on.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Client } from '../http/support/client.js';
import { Database } from '../http/support/database.js';
import { pathOf, playOn } from '../http/support/games.js';
import { startService, until } from '../http/support/service.js';
import { asFarAs, readReleases } from './support/releases.js';

for (const { name, dump, seen } of readReleases()) {
  test(`the database of release ${name}`, async (t) => {
    const database = await new Database().start();
    await database.sql(dump);
    const service = await startService({}, database);
    const players = seen.players.map((player) => new Client(service.server, player));
    const [ada] = players;
    const games = Object.values(seen.answers).filter(({ ruleset }) => ruleset);

    await t.test('shows what its players saw', async () => {
      for (const [target, then] of Object.entries(seen.answers)) {
        const { body } = await ada.get(target, { expect: 200 });
        assert.deepEqual(asFarAs(then, body), then, target);
      }
    });

    await t.test('has the results of its finished games', async () => {
      const done = 'SELECT count(*) FROM backfills WHERE last_id IS NOT NULL';
      await until(async () => (await database.sql(done)) === '0');
      const finished = games.filter(({ status }) => status === 'finished');
      const results = finished.flatMap(({ id, seats }) =>
        seats.map(({ seat, player, score, rank }) => [id, seat, player, score, rank].join('|')),
      );
      const stored = await database.sql(`SELECT game, seat, name, score, rank
        FROM seat_results LEFT JOIN players ON id = player`);
      assert.deepEqual(stored.split('\n').sort(), results.sort());
    });

    await t.test('shows a new name, and never the old one', async () => {
      const rename = (from, to) =>
        database.sql(`UPDATE players SET name = '${to}' WHERE name = '${from}'`);
      await rename('bob', 'robert');
      const game = games.find(({ end_reason }) => end_reason === 'forfeit');
      for (const rest of ['', '/log', '/export', '?at=2', '/board.txt']) {
        const { text } = await ada.get(pathOf(game, rest), { expect: 200 });
        assert.ok(text.includes('robert') && !/\bbob\b/.test(text), rest);
      }
      await rename('robert', 'bob');
    });

    await t.test('takes their passwords', async () => {
      const credentials = { name: ada.name, password: seen.password };
      await service.anonymous.post('/v1/tokens', credentials, { expect: 201 });
    });

    await t.test('honours the link in an old mail', async () => {
      await service.anonymous.post(seen.unsubscribe, undefined, { expect: 200 });
      assert.equal((await ada.get('/v1/me', { expect: 200 })).body.email_notices, false);
    });

    await t.test('plays its running games to their end', async () => {
      const headers = { prefer: 'return=minimal' };
      for (const game of games.filter(({ status }) => status === 'active')) {
        assert.equal((await playOn(players, game.id, { headers })).status, 'finished');
      }
    });

    await t.test('starts its open game', async () => {
      const open = games.find(({ status }) => status === 'open');
      const { body } = await players[1].post(pathOf(open, '/join'), undefined, { expect: 200 });
      assert.equal(body.status, 'active');
    });

    await t.test('replays from its logs', async () => {
      const { status, stdout, stderr } = await service.bastide(['verify']);
      assert.equal(status, 0, stdout + stderr);
    });
  });
}
