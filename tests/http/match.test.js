// bastide match, with budgets in positions so that every run is the same.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { bastide } from './support/programs.js';

async function match(words) {
  const { status, stdout, stderr } = await bastide(['match', ...words.split(' ')]);
  assert.equal(status, 0, stderr);
  return JSON.parse(stdout.trim().split('\n').at(-1));
}

test('results come in the order of the bots, whatever their seats', async () => {
  const report = await match('carcassonne random greedy --games 4 --positions 9999');
  assert.deepEqual(report.bots, ['random', 'greedy']);
  assert.deepEqual(report.wins, [0, 4]);
  assert.ok(report.mean_scores[1] > 3 * report.mean_scores[0]);
  assert.deepEqual(report.win_intervals, [
    [0, 0.4899],
    [0.5101, 1],
  ]);
});

test('strong beats greedy, even on a small budget', async () => {
  const { mean_scores } = await match('carcassonne strong greedy --games 4 --positions 300');
  assert.ok(mean_scores[0] > mean_scores[1] + 10, `${mean_scores}`);
});

test('paired games give both bots the same luck, so equal bots come out level', async () => {
  const paired = await match('carcassonne greedy greedy --paired --games 6 --positions 9999');
  assert.deepEqual(paired.mean_margins, [0, 0]);
  assert.deepEqual(paired.margin_errors, [0, 0]);
  const unpaired = await match('carcassonne greedy greedy --games 6 --positions 9999');
  assert.ok(unpaired.margin_errors[0] > 0);
});

test('the error of a margin is that of the mean over rounds', async () => {
  const words = 'match paris greedy random --paired --games 4 --positions 999 --report-every 2';
  const { stdout } = await bastide(words.split(' '));
  const [one, two] = stdout.match(/^\{.*/gm).map((line) => JSON.parse(line));
  assert.deepEqual([one.games, two.games], [2, 4]);
  assert.equal(two.mean_margins[0], two.mean_scores[0] - two.mean_scores[1]);
  // Of two values, each lies one standard error from their mean.
  assert.equal(two.margin_errors[0], Math.abs(two.mean_margins[0] - one.mean_margins[0]));
});

test('a margin without the luck of the draws agrees with the plain one, and errs less', async () => {
  const words = 'zilch greedy greedy --games 100 --positions 9999';
  const plain = await match(words);
  const report = await match(`${words} --adjust-luck`);
  assert.equal(plain.adjusted_margins, undefined);
  assert.deepEqual(report.mean_margins, plain.mean_margins);

  // The bots are equal, so the true margin is 0.
  const [error] = report.adjusted_margin_errors;
  assert.ok(error < 0.8 * plain.margin_errors[0], `${error}`);
  assert.ok(Math.abs(report.adjusted_margins[0]) < 3 * error, `${report.adjusted_margins}`);
  assert.equal(report.adjusted_margins[0], -report.adjusted_margins[1]);
});

test('a bot may have a budget of its own', async () => {
  const { bots } = await match('paris strong@1 Greedy --games 1');
  assert.deepEqual(bots, ['strong@1', 'greedy']);
});

test('partners win together', async () => {
  const { wins } = await match('high_deck greedy random greedy random --games 20');
  assert.deepEqual(wins.slice(0, 2), wins.slice(2));
  assert.ok(wins[0] > wins[1]);
});

test('the seed decides the games', async () => {
  const scores = async (seed) =>
    (await match(`paris strong random --games 8 --positions 600 --threads 2 --seed ${seed}`))
      .mean_scores;
  assert.deepEqual(await scores(7), await scores(7));
  assert.notDeepEqual(await scores(7), await scores(8));
});

test('a bad argument is refused with the usage', async () => {
  for (const [words, cause] of [
    ['carcassonne greedy', /a bot for each seat/],
    ['carcassonne greedy wise', /no bot "wise"/],
    ['paris strong@soon greedy', /budget after @/],
    ['paris greedy greedy --paired --games 3', /multiple of the 2 seats/],
    ['chess greedy greedy', /chess/],
    ['paris greedy greedy greedy', /2/],
    ['paris greedy greedy --think-ms 0', /--think-ms/],
    ['paris greedy greedy --games many', /--games/],
  ]) {
    const { status, stdout, stderr } = await bastide(['match', ...words.split(' ')]);
    assert.equal(status, 2, words);
    assert.equal(stdout, '');
    assert.match(stderr, cause);
    assert.match(stderr, /usage: bastide match/i);
  }
});
