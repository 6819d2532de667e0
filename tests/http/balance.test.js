// bastide balance, on decks so short that its figures can be worked out from the rules.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { bastide } from './support/programs.js';

async function balance(ruleset, ...more) {
  const { status, stdout } = await bastide(['balance', ruleset, ...more]);
  return { status, stdout, report: JSON.parse(stdout.trim().split('\n').at(-1)) };
}

test('it counts discards, points and wins, and fails a set that is out of bounds', async () => {
  // Seat 0 claims a grassland of two tiles. Seat 1 has nothing to lay or to claim.
  const deck = JSON.stringify({ deck: ['DI02'] });
  const lopsided = await balance('discovery', '--games', '3', '--options', deck);
  assert.equal(lopsided.status, 1);
  assert.deepEqual(lopsided.report.points_percent, { grassland: 100 });
  assert.deepEqual(lopsided.report.wins_percent, [100, 0]);
  assert.equal(lopsided.report.mean_score, 1);
  assert.equal(lopsided.report.discarded_percent, 0);
  assert.match(lopsided.stdout, /seat 0 +100.00% +out of bounds/);

  // Seat 0 finishes the only city, for 4 points, and the tile that is all city then fits nowhere.
  const options = JSON.stringify({ deck: ['E', 'C'] });
  const { report } = await balance('carcassonne', '--games', '1', '--options', options);
  assert.equal(report.discarded_percent, 50);
  assert.equal(report.good, false);
});

test('every kind of scoring has its share of whole games', async () => {
  const { status, report } = await balance('ark_of_the_covenant', '--games', '4');
  const shares = report.points_percent;
  assert.deepEqual(Object.keys(shares), ['ark', 'city', 'field', 'road', 'temple']);
  assert.ok(Math.abs(Object.values(shares).reduce((sum, share) => sum + share) - 100) < 0.01);
  assert.equal(status, report.good ? 0 : 1);
});

test('a game without tiles is refused with the usage', async () => {
  const { status, stderr } = await bastide(['balance', 'zilch']);
  assert.equal(status, 2);
  assert.match(stderr, /no tiles[^]*usage: bastide balance/i);
});
