// What players do while they wait: plans, standing orders, notes, takebacks, and the rematch.
import assert from 'node:assert/strict';
import {
  createGame,
  logOf,
  move,
  pathOf,
  playOn,
  shortGame,
  startGame,
  viewOf,
} from '../http/support/games.js';
import { startService, until } from '../http/support/service.js';
import { assertAccessible, assertFits, button, field, see, test } from './support/browser.js';
import {
  ADA,
  finishTurn,
  onPhone,
  press,
  shows,
  tapPlace,
  target,
  targets,
  twoLongNames,
} from './support/tapping.js';

const service = await startService();
const [ada, bo] = await twoLongNames(service);

const withHand = (hand, deck = Array(8).fill('U')) => ({ options: { hand, deck } });
const planOf = async (player, game) => (await player.get(pathOf(game, '/plan'))).body;
const placeOf = (locator) => locator.getAttribute('data-place');

/** Queues a tile on the square that `find` gives, with no figure unless a spot is named. */
async function queue(page, find, spot) {
  await button(page, /Plan your turn|Add a fall-back/).tap();
  const place = await find();
  await tapPlace(page, place);
  if ((await press(page)) === 'Next') {
    if (spot) await tapPlace(page, `${place} ${spot}`);
    await page.locator('.final.primary').tap();
  }
  await button(page, 'Add a fall-back').waitFor();
}

test('two browsers play a game in which half the turns are queued', async () => {
  const game = await startGame([ada, bo], withHand(1, [...'UVEJBKWHUVDA']));
  const [first, second] = [await onPhone(ada, game), await onPhone(bo, game)];
  for (let view = game; view.turn; view = await viewOf(ada, game)) {
    await shows(second, view.version);
    await queue(second, () => placeOf(targets(second).last()));
    await queue(second, () => placeOf(targets(second).nth(1)));
    await button(second, 'Plan').tap();
    await field(second, 'Play a queued turn').selectOption('legal');
    await until(async () => (await planOf(bo, game)).when === 'legal');
    await button(second, 'Close').tap();

    await shows(first, view.version);
    await tapPlace(first, await placeOf(targets(first).first()));
    await finishTurn(first, view.version);
  }
  const laid = (await logOf(bo, game)).filter((entry) => entry.move?.type === 'place_tile');
  assert.deepEqual([laid.length, laid.filter(({ via }) => via === 'plan').length], [12, 6]);
  for (const page of [first, second]) await page.locator('.verdict').waitFor();
});

test('a plan is ordered and trimmed, and its player is told which turn was played', async () => {
  const game = await startGame([ada, bo], withHand(1));
  const page = await onPhone(bo, game);
  await see(page, 'This is your next tile.');
  await assertFits(page, 'plan-offer');
  await queue(page, () => '0 1');
  await queue(page, () => '-1 0', 'E');
  await queue(page, () => '1 0');
  assert.deepEqual(await page.locator('.queued text').allTextContents(), ['1', '2', '3']);
  await assertFits(page, 'plan-queued');

  await button(page, 'Plan').tap();
  await button(page, 'Remove the 1st choice').tap();
  await page.locator('.queue li').nth(2).waitFor({ state: 'detached' });
  await button(page, 'Move the 2nd choice up').tap();
  await page
    .locator('.queue li', { hasText: /2nd choice\s*With a follower on the road/ })
    .waitFor();
  await field(page, 'Play a queued turn').selectOption('legal');
  await until(async () => (await planOf(bo, game)).when === 'legal');
  await assertFits(page, 'plan-panel');
  await assertAccessible(page);
  await button(page, 'Close').tap();

  await move(ada, game, 'place_tile 1 0 0; pass');
  await page.reload();
  await see(page, 'Your queued turn was played: the 2nd choice.');
  assert.equal(await page.locator('.fresh-tile').count(), 2);
  await assertFits(page, 'plan-played');
});

test('a dropped plan says why, and a tile that was being tried stays on its square', async () => {
  const game = await startGame([ada, bo], withHand(1));
  const page = await onPhone(bo, game);
  await queue(page, () => '1 0');
  await button(page, 'Add a fall-back').tap();
  await tapPlace(page, '-1 0');
  await see(page, 'Planning your 2nd choice');
  await assertFits(page, 'planning');
  await move(ada, game, 'place_tile 1 0 0; pass');
  await see(page, /Your plan was dropped, because/);
  await target(page, '-1 0').and(page.locator('.picked')).waitFor();
  await assertFits(page, 'plan-dropped');
  await finishTurn(page, game.version + 2);
});

test('a planned turn leaves out a step in which one could only pass', async () => {
  const game = await startGame([ada, bo], { options: { ...withHand(1).options, followers: 1 } });
  await move(ada, game, 'place_tile 1 0 0; place_figure follower 1 0 E');
  const page = await onPhone(ada, game);
  await button(page, 'Plan your turn').tap();
  await tapPlace(page, '2 0');
  await see(page, 'You have no followers left.');
  assert.equal(await press(page), 'Queue');
});

test('a queued turn that closes a tower says so', async () => {
  const options = { ...withHand(1, Array(6).fill('TO02')).options, expansions: ['tower'] };
  const game = await startGame([ada, bo], { options });
  const { x, y } = game.turn.moves[0];
  const laid = await move(ada, game, game.turn.moves[0]);
  await move(
    ada,
    game,
    laid.turn.moves.find(({ type }) => /floor/.test(type)),
  );
  const page = await onPhone(ada, game);
  await button(page, 'Plan your turn').tap();
  await targets(page).first().press('Enter');
  await press(page);
  await button(page, 'Follower on a tower').tap();
  await tapPlace(page, `${x} ${y} T`);
  await press(page);
  await button(page, 'Add a fall-back').waitFor();
  await button(page, 'Plan').tap();
  await see(page, 'With a follower on a tower');
});

test('a hand of three offers each tile, and shows none of it to the other player', async () => {
  const game = await startGame([ada, bo], withHand(3, [...'UEBVWXJK']));
  const [own, others] = [game.state.hands[0], (await viewOf(bo, game)).state.hands[1]];
  const page = await onPhone(ada, game);
  await page.locator(`[data-tool~="${own[1]}"]`).tap();
  await targets(page).first().press('Enter');
  await assertFits(page, 'hand');
  for (const tile of others)
    assert.equal(await page.locator(`img[src*="/${tile}.svg"]`).count(), 0);
  await finishTurn(page, game.version);
  assert.equal((await viewOf(ada, game)).state.tiles[1].tile, own[1]);

  await button(page, 'Plan your turn').tap();
  assert.equal(await page.locator('[data-tool]').count(), 3);
  await button(page, 'Cancel').tap();
  await button(page, 'Tiles').tap();
  await see(page, 'Your hand');
  await assertFits(page, 'hand-panel');
});

test('standing orders and notes are saved, and unsaved notes outlast a reload', async () => {
  const game = await startGame([ada, bo], shortGame());
  const page = await onPhone(bo, game);
  const notes = field(page, 'Your notes, which only you see');
  await button(page, 'Plan').tap();
  await page.getByLabel('Let a bot make my moves').check();
  await until(async () => (await bo.get(pathOf(game, '/orders'))).body.side_steps === 'bot');
  await notes.fill('Block the city');
  await page.reload();
  await button(page, 'Plan').tap();
  await button(page, 'Save the notes').tap();
  await see(page, 'Your notes are saved.');
  await assertFits(page, 'notes');
  assert.ok(await page.getByLabel('Let a bot make my moves').isChecked());
  assert.equal((await bo.get(pathOf(game, '/notes'))).body.text, 'Block the city');
});

test('a takeback says what the asker has seen, and needs consent', async () => {
  const game = await startGame([ada, bo], shortGame());
  await move(ada, game, 'place_tile 1 0 0; pass');
  const [asker, other] = [await onPhone(ada, game), await onPhone(bo, game)];
  await button(asker, 'Take back').tap();
  await assertFits(asker, 'takeback-dialog');
  await button(asker, 'Ask to take it back').tap();
  await see(asker, 'Your takeback waits for');
  await see(other, `${ADA} asks to take back a turn, and has seen 1 new tile`);
  await assertFits(other, 'takeback-request', 200);
  await button(other, 'Agree').tap();
  await target(asker, '1 0').waitFor();
  await see(other, 'takes a turn back');
  assert.equal(await other.locator('.land .tile').count(), 1);
  assert.equal(await other.locator('.fresh-tile').count(), 0);

  await move(ada, game, 'place_tile -1 0 0; pass');
  await ada.post(pathOf(game, '/takeback'), {}, { expect: 200 });
  await button(other, 'Decline').tap();
  await asker.locator('.banner', { hasText: 'calls the takeback off' }).waitFor();
});

test('against a bot a turn is taken back at once', async () => {
  const game = await createGame(ada, { ...shortGame(), seats: ['me', 'bot:random'] });
  await move(ada, game, 'place_tile 1 0 0; pass');
  await viewOf(ada, game, '?until=my_turn&wait=30');
  const page = await onPhone(ada, game);
  await button(page, 'Take back').tap();
  await button(page, 'Take it back').tap();
  await see(page, '3 tiles left');
});

test('only the chess clock of the seat to move runs', async () => {
  const clock = { per_turn: 0, bank: 900, increment: 5 };
  const game = await startGame([ada, bo], { ...shortGame(), clock });
  for (const player of [ada, bo]) await player.post(pathOf(game, '/ready'));
  const page = await onPhone(ada, game);
  const clocks = page.getByRole('timer');
  const shown = (await clocks.first().innerText()).trim();
  assert.match(shown, /^1[45]:\d\d$/);
  await clocks.first().filter({ hasNotText: shown }).waitFor();
  assert.equal((await clocks.last().innerText()).trim(), '15:00');
  await assertFits(page, 'chess-clock');
});

test('the result shows the offer of a rematch, and both players land in one game', async () => {
  const game = await playOn([ada, bo], await startGame([ada, bo], shortGame(2)));
  const [first, second] = [await onPhone(ada, game), await onPhone(bo, game)];
  await button(first, 'Rematch').tap();
  await see(second, `${ADA} wants a rematch.`);
  await assertFits(second, 'rematch-offer');
  await button(second, 'Join the rematch').tap();
  for (const page of [first, second]) await see(page, '1 tile left');
  assert.equal(first.url(), second.url());
});
