// The screen of a game on a small phone: it says what happened, and no tap loses anything.
import assert from 'node:assert/strict';
import {
  chooser,
  createGame,
  move,
  pathOf,
  playOn,
  shortGame,
  startGame,
  viewOf,
} from '../http/support/games.js';
import { startService } from '../http/support/service.js';
import { assertAccessible, assertFits, button, field, see, test } from './support/browser.js';
import {
  ADA,
  BO,
  onPhone,
  press,
  shows,
  tapPlace,
  target,
  twoLongNames,
} from './support/tapping.js';

const service = await startService();
const [ada, bo] = await twoLongNames(service);
const cy = await service.signUp('cy');

const fail = (route) => route.fulfill({ status: 500, json: { code: 'internal_error' } });

/** Holds back the next request to `address`. Resolves to a function that lets it through. */
async function holdBack(page, address) {
  let release;
  const promise = new Promise((resolve) => (release = resolve));
  await page.route(address, (route) => promise.then(() => route.continue()), { times: 1 });
  return release;
}

test('neither a second tap nor a second Enter on Next ends the turn', async () => {
  const game = await createGame(ada, shortGame());
  const page = await onPhone(ada, game);
  await tapPlace(page, '1 0');
  const next = page.locator('.next.primary');
  const { x, y, width, height } = await next.boundingBox();
  await next.press('Enter');
  await page.locator('.final.primary', { hasText: 'this is final' }).waitFor();
  await page.keyboard.press('Enter');
  for (const part of [0.05, 0.5, 0.95])
    await page.touchscreen.tap(x + part * width, y + height / 2);
  await tapPlace(page, '1 0 E');
  assert.equal((await viewOf(ada, game)).version, game.version);
});

test('a failed preview says so, and is asked for again', async () => {
  const page = await onPhone(ada, await createGame(ada, shortGame()));
  await page.route(/preview/, fail, { times: 1 });
  await tapPlace(page, '1 0');
  await see(page, 'The points could not be worked out.');
  await assertFits(page, 'failed-preview');
  await button(page, 'Try again').tap();
  await see(page, 'No points yet');
});

test('a slow or failed hint leaves the draft as it is', async () => {
  const page = await onPhone(ada, await createGame(ada, { ...shortGame(), hints: true }));
  const release = await holdBack(page, /hint/);
  await button(page, 'Hint').tap();
  await tapPlace(page, '-1 0');
  release();
  await see(page, 'your move stays');
  await target(page, '-1 0').and(page.locator('.picked')).waitFor();

  await press(page);
  await tapPlace(page, '-1 0 E');
  await page.route(/hint/, fail);
  await button(page, 'Hint').tap();
  await see(page, 'Something went wrong');
  await target(page, '-1 0 E').and(page.locator('.picked')).waitFor();
});

test('typed talk survives its panel, an earlier message and the end of the game', async () => {
  const game = await startGame([ada, bo], shortGame(2));
  const page = await onPhone(ada, game);
  const message = field(page, 'Message');
  await button(page, 'Talk').tap();
  await message.fill('Good luck.');
  const release = await holdBack(page, /messages$/);
  await button(page, 'Send').tap();
  await message.fill('Good luck. And');
  release();
  await page.locator('.message.own', { hasText: ADA }).waitFor();
  await assertFits(page, 'talk');
  await button(page, 'Close').tap();
  await playOn([ada, bo], game);
  await page.locator('.verdict').waitFor();
  await button(page, 'Talk').tap();
  assert.equal(await message.inputValue(), 'And');
});

test('a message and a game can be reported', async () => {
  const game = await startGame([ada, bo], shortGame());
  await bo.post(pathOf(game, '/messages'), { text: 'Buy my tiles' }, { expect: 201 });
  const page = await onPhone(ada, game);
  for (const panel of ['Talk', 'Game']) {
    await page.locator('.tabs button', { hasText: panel }).tap();
    await button(page, /^Report/).tap();
    await page.locator('dialog input').fill('Spam');
    const sent = page.waitForResponse(/reports/);
    await page.keyboard.press('Enter');
    assert.ok((await sent).ok());
    await page.locator('dialog').waitFor({ state: 'detached' });
    await assertFits(page, `report-${panel}`);
  }
});

test('live updates go on after the server has failed', async () => {
  const game = await startGame([ada, bo], shortGame());
  const page = await onPhone(bo, game);
  await page.route(/\/log\?.*wait/, fail, { times: 1 });
  const failed = page.waitForResponse((response) => response.status() === 500);
  await move(ada, game, 'place_tile 1 0 0; pass');
  await failed;
  await move(bo, game, 'place_tile 2 0 0; pass');
  await shows(page, game.version + 4);
});

test('a resignation is told on the screen, and explains the ranking', async () => {
  const game = await startGame([ada, bo, cy], { options: { deck: ['E', 'U', 'U', 'U'] } });
  await move(ada, game, 'place_tile 0 -1 180; place_figure follower 0 -1 S');
  await ada.post(pathOf(game, '/resign'), {}, { expect: 200 });
  const page = await onPhone(bo, game);
  await page.locator('.banner', { hasText: `${ADA} resigns.` }).waitFor();
  await assertFits(page, 'resigned');
  await assertAccessible(page);
  await cy.post(pathOf(game, '/resign'), {}, { expect: 200 });
  await page
    .locator('.ranking li', { hasText: ADA })
    .getByText('Resigned, and so ranks last')
    .waitFor();
  await see(page, 'The game ended early');
  await assertFits(page, 'result');
});

test('a time-out and the bot’s move are told on the screen', async () => {
  // The other clock stands still, or further time-outs would end the game while the page loads.
  const away = await service.signUp('away', { display_name: BO });
  await away.patch('/v1/me', { vacation_for: 86400 }, { expect: 200 });
  const game = await startGame([ada, away], { ...shortGame(20), clock: { per_turn: 1, bank: 0 } });
  await viewOf(away, game, '?until=my_turn&wait=30');
  const page = await onPhone(ada, game);
  await see(page, /You ran out of time\..* A bot has played for you\./);
  await assertFits(page, 'timed-out', 200);
});

test('the time left is not rounded up, and stays in sight', async () => {
  const game = await startGame([ada, bo], {
    ...shortGame(),
    clock: { per_turn: 1919, bank: 3600 },
  });
  const page = await onPhone(ada, game);
  await tapPlace(page, '1 0');
  await see(page, 'No points yet');
  await page.locator('.game-heading', { hasText: /1 hour 3[01] minutes left/ }).waitFor();
  await button(page, 'Game').tap();
  await see(page, /to move by .*, 1 hour to spare/);
  await assertFits(page, 'game-panel');
});

test('a replay is uncovered, says where it is, and keeps its slider', async () => {
  const game = await startGame([ada, bo], shortGame());
  const end = await playOn([ada, bo], game, { choose: (moves) => moves.at(-1) });
  const page = await onPhone(ada, game);
  await page.locator('.verdict', { hasText: 'share the win' }).waitFor();
  await button(page, 'Play the replay').tap();
  await page.locator('.panel').waitFor({ state: 'detached' });
  await field(page, 'Replay').fill(String(game.version + 3));
  await see(page, 'Earlier: move 3 of 8');
  await assertFits(page, 'replay');
  await button(page, 'Log').tap();
  await page.locator('.log button').first().tap();
  await shows(page, end.version);
  assert.equal(await page.locator('.panel').count(), 0);
  assert.ok((await field(page, 'Replay').boundingBox()).width > 250);
  await assertFits(page, 'shared-win');
});

test('after zooming, arrows lead to the squares out of sight, and the board follows play', async () => {
  const game = await startGame([ada, bo], shortGame(12));
  for (let x = 1; x <= 4; x++) await move(x % 2 ? ada : bo, game, `place_tile ${x} 0 0; pass`);
  const page = await onPhone(ada, game);
  for (let times = 0; times < 3; times++) await page.locator('.viewport').press('+');
  await button(page, /more places? to the left/).waitFor();
  await assertFits(page, 'pointers');
  await button(page, /more places? to the right/).tap();
  await move(ada, game, 'place_tile -1 0 0; pass');
  await page.waitForFunction(() => {
    const { left, right } =
      document.querySelector('.fresh-tile.seat-0')?.getBoundingClientRect() ?? {};
    return left > -20 && right < innerWidth + 20;
  });
  await move(bo, game, 'place_tile 5 0 0; pass');
  await target(page, '6 0').waitFor();
  await page.locator('.pointer').first().waitFor({ state: 'detached' });
});

test('many wall tiles leave the Castle its board', async () => {
  const game = await startGame([ada, bo], { ruleset: 'castle', options: { first_tower: 1 } });
  // No short game wins seven, so the answers are changed on their way to the page.
  const view = await playOn([ada, bo], game, {
    choose: chooser(2),
    stop: ({ state }) => state.tiles.length > 16,
  });
  const page = await onPhone([ada, bo][view.turn.seat], game);
  await page.route(/\/v1\/games\/[^/]+\?/, async (route) => {
    const json = await (await route.fetch()).json();
    for (const tower of json.state.track.slice(0, 7))
      Object.assign(tower, { seat: 0, status: 'ready', wall_tile: 'unfinished_tower' });
    await route.fulfill({ json });
  });
  await page.reload();
  await see(page, /^★ [78]$/);
  await assertFits(page, 'castle', 280);
  await page.unrouteAll({ behavior: 'ignoreErrors' });
});
