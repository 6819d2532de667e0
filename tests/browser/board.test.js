// The tile board: drafting a turn, looking round, and the keyboard.
import assert from 'node:assert/strict';
import { createGame, move, pathOf, playOn, startGame, viewOf } from '../http/support/games.js';
import { startService, until } from '../http/support/service.js';
import { assertAccessible, button, DESKTOP, PHONE, see, test, visit } from './support/browser.js';
import { moveAfter, nextFrame, pageOf, press, shows, target, targets } from './support/tapping.js';

const service = await startService();
const [ada, bo] = [await service.signUp('ada'), await service.signUp('bo')];

/** The start tile has a city on its north edge, which the first of these can close. */
const options = { deck: ['E', 'U', 'V', 'U', 'B'] };

const square = (page, x, y) => target(page, `${x} ${y}`);

async function lens(page) {
  await nextFrame(page);
  return page.locator('.overlay > g').evaluate((group) => {
    const { a, e, f } = group.transform.baseVal.consolidate().matrix;
    return { scale: a, x: e, y: f };
  });
}

test('a turn is drafted, priced, taken back and confirmed', async () => {
  const game = await createGame(ada, { options });
  const page = await visit(ada, pageOf(game));
  await square(page, 0, 1).tap();
  const rotation = () => page.locator('.overlay .tile').getAttribute('href');
  assert.match(await rotation(), /rotation=90$/);
  await square(page, 0, 1).tap();
  await until(async () => (await rotation()).endsWith('=180'));

  await square(page, 0, -1).tap();
  await press(page);
  await button(page, /on this city/).tap();
  await see(page, '+4 city');
  await assertAccessible(page);
  await button(page, 'Back').tap();
  await see(page, 'No points yet');
  assert.equal((await viewOf(ada, game)).version, game.version);

  await button(page, /on this city/).tap();
  assert.equal(await press(page), 'Confirm');
  await shows(page, game.version + 2);
  assert.equal((await viewOf(ada, game)).seats[0].score, 4);
});

test('a turn is played by keyboard alone', async () => {
  const game = await createGame(ada, { options });
  const page = await visit(ada, pageOf(game), DESKTOP);
  const tabTo = async (selector) => {
    await page.locator(selector).first().waitFor();
    for (let presses = 0; !(await page.locator(`${selector}:focus`).count()); presses++) {
      assert.ok(presses < 40, `Tab never reaches ${selector}`);
      await page.keyboard.press('Tab');
    }
  };
  await tabTo('.target');
  for (const key of ['ArrowUp', 'ArrowDown', 'Enter', 'Enter']) await page.keyboard.press(key);
  await tabTo('.primary[aria-disabled=false]');
  await page.keyboard.press('Enter');
  await tabTo('.target.spot');
  await page.keyboard.press('Space');
  await tabTo('.primary[aria-disabled=false]');
  await page.keyboard.press('Enter');
  await shows(page, game.version + 2);
  assert.deepEqual(await moveAfter(ada, game, game.version), {
    type: 'place_tile',
    x: 0,
    y: 1,
    rotation: 180,
  });
  assert.equal((await viewOf(ada, game)).state.figures.length, 1);
});

test('a hint is picked on the board, and undo takes a saved step back', async () => {
  const game = await createGame(ada, { options, hints: true });
  await move(ada, game, 'place_tile 0 -1 180');
  const page = await visit(ada, pageOf(game));
  await button(page, 'Hint').tap();
  await see(page, /^Hint: Place a follower on this/);
  await page.locator('.target.picked').waitFor();
  await button(page, 'Back').tap();
  // A second tap so soon, on the same place, would be ignored as a double tap.
  await button(page, 'Undo').click();
  await square(page, 0, 1).waitFor();
  assert.equal((await viewOf(ada, game)).state.tiles.length, 1);
});

test('new tiles are marked and replayed, and a feature shows its holders', async () => {
  const game = await startGame([ada, bo], { options });
  await move(ada, game, 'place_tile 0 -1 180; pass');
  await move(bo, game, 'place_tile 1 0 0; place_figure follower 1 0 E');
  const page = await visit(ada, pageOf(game), DESKTOP);
  await see(page, '2 if it ended now');
  assert.equal(await page.locator('.fresh-tile').count(), 1);
  const { x, y, scale } = await lens(page);
  await page.mouse.move(x + 90 * scale, y + 50 * scale);
  await see(page, 'Road, 2 tiles. Worth 2');
  assert.match(await page.locator('.board-note').innerText(), /bo\s+×1/);

  await until(async () => (await ada.get(pathOf(game, '/seen'))).body.version === game.version + 4);
  await button(page, 'Replay 1 tile').click();
  await shows(page, game.version + 2);
  assert.equal(await page.locator('.land .tile').count(), 2);
  await shows(page, game.version + 4);
  await button(page, 'Tiles').click();
  assert.equal(await page.locator('.pile img').count(), 2);
  await assertAccessible(page);
});

test('the board pans and pinches, and neither lays a tile', async () => {
  const page = await visit(ada, pageOf(await createGame(ada, { options })), PHONE);
  await targets(page).first().waitFor();
  const touch = await page.context().newCDPSession(page);
  async function gesture(...frames) {
    for (const [index, fingers] of [...frames, []].entries()) {
      const type = fingers.length ? (index ? 'touchMove' : 'touchStart') : 'touchEnd';
      await touch.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: fingers.map((x, id) => ({ x, y: 380, id })),
      });
    }
    await page.locator('canvas').waitFor({ state: 'detached' });
    return lens(page);
  }
  const start = await lens(page);
  const panned = await gesture([180], [200], [240]);
  assert.deepEqual([Math.round(panned.x - start.x), panned.scale], [60, start.scale]);
  const pinched = await gesture([150, 210], [130, 230], [120, 240]);
  assert.equal((pinched.scale / start.scale).toFixed(2), '2.00');
  assert.equal(await page.locator('.picked').count(), 0);
});

test('a large board draws only what is in sight, and bitmaps from afar', async () => {
  const game = await createGame(ada, { options: { copies: 6 } });
  const choose = (moves) => moves.at(-1);
  await playOn(ada, game, {
    choose,
    stop: ({ state, turn }) => state.tiles.length > 310 && turn.phase === 'tile',
  });
  const page = await visit(ada, pageOf(game));
  await page.locator('.land .tile').first().waitFor();
  assert.ok((await page.locator('.land .tile').count()) < 150);
  await button(page, 'Show the whole board').tap();
  await page.waitForFunction(() => {
    const canvas = document.querySelector('canvas');
    return canvas
      ?.getContext('2d')
      .getImageData(0, 0, canvas.width, canvas.height)
      .data.some(Boolean);
  });
  assert.equal(await page.locator('.land .tile').count(), 0);
  await button(page, 'Log').tap();
  const lines = await page.locator('.log li').count();
  await button(page, 'Show earlier').tap();
  await page.locator('.log li').nth(lines).waitFor();
});
