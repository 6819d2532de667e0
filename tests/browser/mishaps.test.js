// Lost connections, double taps, second tabs and hostile text.
import assert from 'node:assert/strict';
import { createGame, logOf, move, pathOf, startGame } from '../http/support/games.js';
import { startService } from '../http/support/service.js';
import { button, DESKTOP, field, see, test, visit } from './support/browser.js';
import { pageOf, press, shows, targets } from './support/tapping.js';

const service = await startService();
const [ada, bo] = [await service.signUp('ada'), await service.signUp('bo')];

const MOVES = /\/moves/;

const movesOf = async (game) => (await logOf(ada, game)).flatMap((entry) => entry.move?.type ?? []);

/** Drafts a turn up to its last tap. */
async function draftTurn(page) {
  await targets(page).first().click();
  await press(page);
  await button(page, /^Pass/).and(page.locator('[aria-disabled=false]')).waitFor();
}

/** In a hot-seat game a repeated move could be legal, so nothing but the client prevents it. */
async function hotSeat() {
  const game = await createGame(ada, { options: { deck: ['U', 'U', 'U'] } });
  return [game, await visit(ada, pageOf(game), DESKTOP)];
}

test('a move whose answer is lost is played once', async () => {
  const [game, page] = await hotSeat();
  await draftTurn(page);
  await page.route(MOVES, (route) => route.fetch().then(() => route.abort()), { times: 1 });
  const repeated = page.waitForResponse(MOVES);
  await press(page);
  assert.equal((await repeated).status(), 200);
  assert.deepEqual(await movesOf(game), ['place_tile', 'pass']);
});

test('a move made offline is sent when the connection is back', async () => {
  const [game, page] = await hotSeat();
  await draftTurn(page);
  await page.context().setOffline(true);
  await press(page);
  await see(page, 'No connection');
  await see(page, 'Sending your move');
  await page.context().setOffline(false);
  await shows(page, game.version + 2);
  assert.deepEqual(await movesOf(game), ['place_tile', 'pass']);
});

test('a move that was never sent outlasts its tab', async () => {
  const [game, page] = await hotSeat();
  await draftTurn(page);
  await page.route(MOVES, (route) => route.abort());
  await press(page);
  await see(page, 'No connection');
  const later = await page.context().newPage();
  await page.close();
  await later.goto(pageOf(game));
  await shows(later, game.version + 2);
  assert.deepEqual(await movesOf(game), ['place_tile', 'pass']);
});

test('a double tap moves once, and does not answer the next question', async () => {
  const [game, page] = await hotSeat();
  await targets(page).first().click();
  await page.locator('.primary[aria-disabled=false]').dblclick({ delay: 150 });
  await page.locator('.target.spot').first().waitFor();
  assert.deepEqual(await movesOf(game), []);
  await page
    .locator('.primary[aria-disabled=false]')
    .evaluate((main) => [main.click(), main.click()]);
  await shows(page, game.version + 2);
  assert.deepEqual(await movesOf(game), ['place_tile', 'pass']);
});

test('a second tab follows the first, and a stale one is refused in words', async () => {
  const [game, page] = await hotSeat();
  const [live, stale] = [await page.context().newPage(), await page.context().newPage()];
  await stale.route(/wait=/, () => {});
  for (const tab of [live, stale]) {
    await tab.goto(pageOf(game));
    await draftTurn(tab);
  }
  await move(ada, game, 'place_tile 0 1 0; pass');
  await shows(live, game.version + 2);
  assert.equal(await live.locator('.overlay .tile, .target.spot').count(), 0);
  await press(stale);
  await see(stale, 'The game had moved on, so that move was not played.');
  await shows(stale, game.version + 2);
  assert.deepEqual(await movesOf(game), ['place_tile', 'pass']);
});

test('names and messages stay text', async () => {
  const markup = '<img src=x onerror=alert(1)><b>seat 1</b>';
  const game = await startGame([ada, bo], { name: markup });
  const page = await visit(ada, pageOf(game));
  assert.equal(await page.locator('h1').innerText(), markup);
  await bo.post(pathOf(game, '/messages'), { text: markup }, { expect: 201 });
  await button(page, /Talk.*1 unread/).tap();
  assert.equal(await page.locator('.message p').innerText(), markup);
  await field(page, 'Message').fill('Hello </p>');
  await button(page, 'Send').tap();
  await page.locator('.message.own', { hasText: 'Hello </p>' }).waitFor();
  assert.equal(await page.locator('img[src=x]').count(), 0);
});

test('a revoked token signs the browser out, and a missing game is said to be so', async () => {
  const cy = await service.signUp('cy');
  const page = await visit(cy, '/games/nosuchgame');
  await page
    .getByRole('alert')
    .filter({ hasText: /does not exist|no (such )?game/i })
    .waitFor();
  await cy.delete('/v1/tokens/current', { expect: 204 });
  await page.goto('/');
  await button(page, 'Play a bot').waitFor();
});
