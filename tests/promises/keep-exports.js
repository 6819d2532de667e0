// Keeps exports that a release's own program wrote: for each ruleset, of a game and of a fork of it.
//
//   BASTIDE_PROGRAM=PATH node tests/promises/keep-exports.js NAME
import assert from 'node:assert/strict';
import { Database } from '../http/support/database.js';
import { Deployment } from '../http/support/deployment.js';
import { allItems, createGame, pathOf, playOn, viewOf } from '../http/support/games.js';
import { writeExports } from './support/releases.js';

const [name] = process.argv.slice(2);
assert.ok(name, 'usage: keep-exports.js NAME');

const service = new Deployment(await new Database().start());
await service.addServer();
const ada = await service.signUp('ada');
const exports = [];

async function finish(game) {
  let view = await playOn(ada, game, { stop: ({ version }) => version > 30 });
  while (view.turn) view = (await ada.post(pathOf(game, '/resign'), '', { expect: 200 })).body;
  exports.push(await viewOf(ada, game, '/export'));
  return view;
}

for (const { name: ruleset, min_seats } of await allItems(ada, '/v1/rulesets')) {
  const seats = Array(Math.max(2, min_seats)).fill('me');
  const game = await finish(await createGame(ada, { ruleset, seats, shuffle_seats: true }));
  const at = game.version >> 1;
  await finish((await ada.post(pathOf(game, '/fork'), { at }, { expect: 201 })).body);
}
await service.stop();

writeExports({ name, exports });
console.log(`Kept ${exports.length} exports of release ${name}.`);
