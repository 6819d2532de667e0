// The pages round a game: welcome, home, account and reference.
import assert from 'node:assert/strict';
import { createGame, move, startGame, viewOf } from '../http/support/games.js';
import { startService, until } from '../http/support/service.js';
import { assertAccessible, button, field, region, see, test, visit } from './support/browser.js';
import { visitSmall } from './support/small-phone.js';
import { pageOf, shows, tapTurn, targets } from './support/tapping.js';

const service = await startService();
const bo = await service.signUp('bo');

const first = (items) => items[0];

async function assertLight(page, what, limit = 150_000) {
  await page.waitForFunction(() => [...document.images].every((image) => image.complete));
  const bytes = await page.evaluate(async () => {
    await document.fonts.ready;
    await Promise.all([...document.querySelectorAll('image')].map((image) => image.decode()));
    const entries = ['navigation', 'resource'].flatMap((type) =>
      performance.getEntriesByType(type),
    );
    return entries.reduce((total, { encodedBodySize }) => total + encodedBodySize, 0);
  });
  console.log(`A first load of ${what} is ${bytes} bytes.`);
  assert.ok(bytes > 50_000 && bytes < limit);
}

test('a name and one click start a game, within 150 KB', async () => {
  const page = await visitSmall(service.anonymous, '/');
  await see(page, 'High Deck');
  await assertLight(page, 'the welcome page');

  await field(page, 'Your name').fill('BO');
  await button(page, 'Play a bot').tap();
  await page.getByRole('alert').filter({ hasText: /taken/ }).waitFor();
  assert.match(await field(page, 'Username').inputValue(), /^bo\d{3}$/);
  await page.reload();
  await field(page, 'Your name').fill('Zoë Smith');
  assert.equal(await field(page, 'Username').inputValue(), 'zoe_smith');
  await see(page, '2 to 32 letters');
  await assertAccessible(page);
  await button(page, 'Play a bot').tap();
  await see(page, 'Zoë Smith');
  await tapTurn(page, first);
  await button(page, 'Replay 1 tile').waitFor();
});

test('home puts waiting turns first, counts them in the title, and leads from one to the next', async () => {
  const ada = await service.signUp('ada');
  const urgent = await startGame([ada, bo], { name: 'Urgent', clock: { per_turn: 3600 } });
  const later = await startGame([bo, ada], { name: 'Later', options: { deck: ['U', 'U', 'U'] } });

  const page = await visit(ada, '/');
  await region(page, 'Your turn').locator('.tile').waitFor();
  assert.match(await page.title(), /^\(1\) /);

  await move(bo, later, 'place_tile 0 1 0; pass');
  await until(async () => (await page.title()).startsWith('(2) '));
  assert.deepEqual(await region(page, 'Your turn').locator('h3').allInnerTexts(), [
    'Urgent',
    'Later',
  ]);
  const tiles = region(page, 'Your turn').locator('.tile');
  await tiles.nth(2).waitFor();
  const tilts = await tiles.evaluateAll((all) => all.map((one) => getComputedStyle(one).rotate));
  assert.deepEqual(tilts, ['none', 'none', 'none']);
  await page.getByText('Urgent').tap();
  await tapTurn(page, first);
  await page.getByRole('link', { name: 'Next game' }).tap();
  await until(async () => (await page.title()) === '(1) Later · Bastide');

  await button(page, 'Game').tap();
  await button(page, 'Resign').tap();
  await button(page, 'Yes, resign').tap();
  await page.getByRole('heading', { name: 'bo wins' }).waitFor();
  assert.equal((await viewOf(ada, urgent)).turn.seat, 1);
});

test('a link seats a stranger at a private game, and shows another game to a watcher', async () => {
  const hidden = await createGame(bo, { seats: ['open', 'me'], visibility: 'private' });
  const friend = await visit(service.anonymous, `${pageOf(hidden)}?join_code=${hidden.join_code}`);
  await field(friend, 'Your name').fill('friend');
  await assertLight(friend, 'an invitation');
  await button(friend, 'Take a seat').tap();
  await targets(friend).first().waitFor();
  await assertLight(friend, 'an invitation, up to the first turn,', 200_000);

  const game = await createGame(bo, { options: { deck: ['U', 'U'] } });
  const watcher = await visit(service.anonymous, pageOf(game));
  await see(watcher, 'You are watching');
  await shows(watcher, (await move(bo, game, 'place_tile 0 1 0; pass')).version);
  assert.equal(await targets(watcher).count(), 0);
});

test('/docs shows every operation of openapi.yaml', async () => {
  const yaml = (await bo.get('/openapi.yaml')).text;
  const page = await visit(service.anonymous, '/docs');
  await page.locator('#signUp summary').tap();
  await page.locator('#signUp').getByText('Needs no token.').waitFor();
  await assertAccessible(page);
  const count = yaml.match(/operationId:/g).length;
  await page.locator('.operation').evaluateAll((all) => all.forEach((one) => (one.open = true)));
  await until(async () => (await page.locator('h3', { hasText: 'Answers' }).count()) === count);
});

test('/docs shows tables as tables, and unfolds what an address names', async () => {
  const page = await visitSmall(service.anonymous, '/docs#createGame');
  await page.locator('#createGame').getByRole('link', { name: 'NewGame' }).tap();
  await page.locator('#schema-NewGame').getByText('shuffle_seats').waitFor();
  await page.goto('/docs#schema-Problem');
  const row = page.locator('#schema-Problem').getByRole('row', { name: /^429/ });
  assert.match(await row.innerText(), /^429\s+rate_limited$/);
  await assertAccessible(page);
});
