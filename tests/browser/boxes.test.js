// The boxes of Carcassonne, and a game with every expansion. FULL_BOX=1 plays it with all its tiles.
import assert from 'node:assert/strict';
import { chooser, createGame, nextTurn, viewOf } from '../http/support/games.js';
import { startService } from '../http/support/service.js';
import { assertFits, button, SMALL_PHONE, test, visit } from './support/browser.js';
import { finishTurn, onPhone, shows, tapPlace, twoLongNames } from './support/tapping.js';

const service = await startService();
const [ada] = await twoLongNames(service);
const { schemas } = (await ada.get('/v1/rulesets/carcassonne')).body;
const expansions = schemas.options.properties.expansions.items.enum;

test('one tap chooses a box', async () => {
  const page = await visit(ada, '/new', SMALL_PHONE);
  const checked = page.getByRole('group', { name: 'Expansions' }).locator(':checked');
  await button(page, 'Everything').tap();
  assert.equal(await checked.count(), expansions.length);
  await button(page, 'The classic game').tap();
  assert.equal(await checked.count(), 0);
  await button(page, 'Today’s base box').tap();
  await button(page, 'Start the game').tap();
  await page.waitForURL(/\/games\//);
  const { options } = await viewOf(ada, page.url().split('/').pop());
  assert.deepEqual(options.expansions.toSorted(), ['abbot', 'river']);
});

/** Takes up any tool, and taps any of its places. */
async function tapAtRandom(page, choose) {
  const placesOf = (selector) =>
    page.locator(selector).evaluateAll((all) => all.map(({ dataset }) => dataset.place));
  const tool = choose(await page.locator('.toolbox button').all());
  await tool?.tap();
  const closed = choose(await placesOf('.target.closed'));
  if (closed) await tapPlace(page, closed);
  const place = choose(await placesOf('.target:not(.closed)'));
  if (place) await tapPlace(page, place);
}

test('a game with every expansion is played to its end by tapping', async () => {
  const deck = process.env.FULL_BOX ? undefined : 'TO02 PD01 B TO03 PD16 AM10 E U'.split(' ');
  const game = await createGame(ada, {
    seats: ['me', 'bot:greedy'],
    options: { expansions, deck },
  });
  const page = await onPhone(ada, game);
  const choose = chooser(11);
  for (
    let { view } = await nextTurn([ada], game);
    view.turn;
    { view } = await nextTurn([ada], game.id)
  ) {
    await shows(page, view.version);
    await tapAtRandom(page, choose);
    await finishTurn(page, view.version, () => tapAtRandom(page, choose));
  }
  await page.locator('.verdict').waitFor();
  await assertFits(page, 'every-expansion', 200);
});
