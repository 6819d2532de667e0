// The levels of the built-in bots, as seats and as fixed ratings.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createGame, playOn } from './support/games.js';
import { startService } from './support/service.js';

const service = await startService();
const NOVICES = [1, 2, 3, 4, 5, 6].map((number) => `novice${number}`);
const LADDER = ['random', ...NOVICES, 'greedy', 'casual', 'steady', 'skilled', 'strong', 'expert'];

test('the levels that came after release 1 keep their seats and play to the end', async () => {
  const ada = await service.signUp();
  const levels = ['novice6', 'casual', 'steady', 'skilled', 'expert'];
  const game = await createGame(ada, {
    ruleset: 'carcassonne',
    options: { deck: ['U', 'V', 'E', 'U', 'E'] },
    seats: ['me', ...levels.map((level) => `bot:${level}`)],
  });
  const end = await playOn(ada, game);
  assert.equal(end.status, 'finished');
  assert.deepEqual(end.seats.flatMap(({ bot }) => bot ?? []).sort(), levels.sort());
});

test('in Carcassonne each level is rated above the one before', async () => {
  const { bots } = (await service.anonymous.get('/v1/rulesets/carcassonne/leaders')).body;
  assert.equal(new Set(bots.map(({ rating }) => rating)).size, LADDER.length);
  assert.deepEqual(
    bots.sort((one, other) => one.rating - other.rating).map(({ level }) => level),
    LADDER,
  );
});
