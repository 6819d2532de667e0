// The home page, left open while things happen.
import assert from 'node:assert/strict';
import { createGame, move, pathOf, shortGame, startGame, viewOf } from '../http/support/games.js';
import { startService, until } from '../http/support/service.js';
import { assertAccessible, region, see, test } from './support/browser.js';
import { longName, visitSmall } from './support/small-phone.js';
import { pageOf, tapTurn } from './support/tapping.js';

const service = await startService();
const bosName = longName('Bö');
const bo = await service.signUp(longName('bo'), { display_name: bosName });
const cy = await service.signUp('cy');

const seeIn = (page, name, text) => region(page, name).getByText(text).first().waitFor();

test('it follows invitations, talk, declines and endings, and counts what waits', async () => {
  const ada = await service.signUp(longName('ada'), { display_name: longName('Ädä') });
  await startGame([ada, bo], { name: longName('Urgent'), clock: { per_turn: 91 * 60 + 50 } });
  const later = await startGame([bo, ada], { name: 'Later' });
  const offered = await createGame(ada, { seats: ['me', 'player:cy'] });
  const page = await visitSmall(ada, '/');
  await see(page, `Hello, ${longName('Ädä')}`);
  await seeIn(page, 'Your turn', /1 hour 3[01] minutes left/);
  await seeIn(page, 'Waiting for others', `${bosName} to play`);
  await see(page, 'You have 1 turn to play.');

  await createGame(bo, { seats: ['me', `player:${ada.name}`] });
  await bo.post(pathOf(later, '/messages'), { text: 'Hello' }, { expect: 201 });
  await see(page, 'You have 1 turn to play, 1 invitation and 1 unread message.');
  await seeIn(page, 'Invitations', '3 days a turn');
  await seeIn(page, 'New messages', 'Later');
  await until(async () => (await page.title()).startsWith('(3) '));
  await assertAccessible(page);

  await cy.post(pathOf(offered, '/leave'), {}, { expect: 200 });
  await seeIn(page, 'Waiting for others', 'Open seat');
  await ada.put(pathOf(later, '/seen'), { version: 1, message: 1 }, { expect: 200 });
  await bo.post(pathOf(later, '/resign'), {}, { expect: 200 });
  await seeIn(page, 'Finished', 'You win');
});

test('it follows a move of which no notice tells, and outlasts a fault of the server', async () => {
  const ada = await service.signUp();
  const game = await startGame([bo, cy, ada], shortGame());
  const page = await visitSmall(ada, '/docs');
  const failed = new Set();
  await page.route(/\/v1\/me\b/, (route) => {
    const { pathname } = new URL(route.request().url());
    if (failed.has(pathname)) return route.continue();
    failed.add(pathname);
    return route.fulfill({ status: 500, json: { code: 'internal_error' } });
  });
  await page.clock.install();
  await page.goto('/');
  await see(page, `${bosName} to play`);

  await move(bo, game, 'place_tile 0 1 0; pass');
  await page.clock.fastForward(15_000);
  await see(page, 'cy to play');
  await move(cy, game, 'place_tile 0 2 0; pass');
  await until(async () => (await page.title()).startsWith('(1) '));
  assert.ok(failed.has('/v1/me/notices'));
});

test('time left is by the server’s clock, whatever the device’s says', async () => {
  const ada = await service.signUp();
  await startGame([ada, cy], { clock: { per_turn: 600 } });
  const page = await visitSmall(ada, '/docs');
  await page.clock.install({ time: Date.now() - 3600_000 });
  await page.goto('/');
  await seeIn(page, 'Your turn', /^\s*[5-9]:\d\d left/);
});

test('it sends a turn that was confirmed without a connection', async () => {
  const ada = await service.signUp();
  const game = await startGame([ada, cy], shortGame());
  const board = await visitSmall(ada, pageOf(game));
  await board.context().route(/\/moves/, (route) => route.abort());
  // The turn is never answered in this tab, so the tapping ends only when the tab is closed.
  tapTurn(board, (places) => places[0]).catch(() => {});
  await board.waitForRequest(/\/moves/);
  const page = await board.context().newPage();
  await board.close();
  await page.goto('/');
  await seeIn(page, 'Your turn', 'Sending your turn…');
  await page.context().unroute(/\/moves/);
  await see(page, 'has now been sent');
  await seeIn(page, 'Waiting for others', 'cy to play');
  assert.equal((await viewOf(ada, game)).state.tiles.length, 2);
});

test('the lobby lists only tables that one can join, and marks a bot', async () => {
  const ada = await service.signUp();
  const robot = await service.signUp(longName('robot'));
  await robot.patch('/v1/me', { bot: true }, { expect: 200 });
  const table = (player, name, holder) =>
    createGame(player, { name, seats: ['me', holder], visibility: 'public' });
  await table(robot, 'Come in', 'open');
  await table(bo, 'Kept for cy', 'player:cy');
  await table(ada, 'Her own', 'open');
  await table(cy, 'Blocked', 'open');
  await cy.put(`/v1/me/blocks/${ada.name}`, undefined);

  const page = await visitSmall(ada, '/');
  await region(page, 'Open tables').getByText('bot', { exact: true }).waitFor();
  assert.deepEqual(await region(page, 'Open tables').locator('h3').allInnerTexts(), ['Come in']);
  await assertAccessible(page);
});
