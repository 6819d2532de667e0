// A game that a release stopped in any phase opens, and goes on exactly as it would have.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Client } from '../http/support/client.js';
import { Database } from '../http/support/database.js';
import { move, pathOf, viewOf } from '../http/support/games.js';
import { startService } from '../http/support/service.js';
import { asFarAs, readPhases } from './support/releases.js';

const quickly = { headers: { prefer: 'return=minimal' }, described: false };

for (const { name, dump, seen } of readPhases()) {
  test(`the games that release ${name} stopped in every phase`, async (t) => {
    const database = await new Database().start();
    await database.sql(dump);
    const service = await startService({}, database);
    const ada = new Client(service.server, seen.player);
    const shows = async (game, then) =>
      assert.deepEqual(asFarAs(then, await viewOf(ada, game, '?include=features')), then);
    const verify = async () => {
      const { status, stdout, stderr } = await service.bastide(['verify']);
      assert.equal(status, 0, stdout + stderr);
    };

    await t.test('verify as they were stored', verify);

    for (const { title, stopped, undone, moves, end } of seen.games) {
      await t.test(title, async () => {
        await shows(stopped, stopped);
        if (undone) {
          await ada.post(pathOf(stopped, '/undo'), undefined, { expect: 200 });
          await shows(stopped, { version: undone.version, state: undone.state, turn: undone.turn });
        }
        for (const next of moves) await move(ada, stopped, next, quickly);
        await shows(stopped, end);

        const past = await viewOf(ada, stopped, `?at=${stopped.version}`);
        assert.deepEqual(past.turn.moves, stopped.turn.moves);
      });
    }

    await t.test('verify at their end', verify);
    await t.test('needed no rebuilding', () => assert.doesNotMatch(service.server.log, /rebuilt/));
  });
}
