// The games of dice and cards, each played to its end by tapping, and a ruleset that is not known.
import assert from 'node:assert/strict';
import { chooser, createGame, playOn, viewOf } from '../http/support/games.js';
import { startService } from '../http/support/service.js';
import { assertAccessible, button, PHONE, see, test, visit } from './support/browser.js';
import { moveAfter, pageOf, shows } from './support/tapping.js';

const service = await startService();
const ada = await service.signUp('ada');
const choose = chooser(5);

/** Clicks, since taps in one place at a test's speed would be ignored as double taps. */
const act = (page, type) =>
  page.locator('.buttons button', { hasText: new RegExp(`^${type}`, 'i') }).click();

async function tapCard(page, { type, card }, { state, turn }) {
  const { cards } = state.hands[state.to_play ?? turn.seat];
  await page.locator('.fan button').nth(cards.indexOf(card)).tap();
  await act(page, type);
}

async function tapDice(page, { type, dice }) {
  for (const die of dice ?? []) await page.locator('.dice button').nth(die).tap();
  await act(page, dice ? 'bank' : type);
}

async function tapPlate(page, { type, seat }) {
  await (
    type === 'feed' ? button(page, new RegExp(`^Feed ada ${seat + 1}`)) : button(page, /^The die/)
  ).click();
}

/** Taps each type of move twice, plays the rest through the API, and looks at the result. */
function testTable(fields, types, tapMove) {
  test(`${fields.ruleset} is played by tapping`, async () => {
    const wanted = [...types, ...types];
    const findWanted = ({ turn }) => turn.moves.find(({ type }) => wanted.includes(type));
    let page, view;
    while (wanted.length) {
      if (!view?.turn) {
        view = await createGame(ada, fields);
        page = await visit(ada, pageOf(view));
      }
      view = await playOn(ada, view, { choose, stop: findWanted });
      if (!view.turn) continue;
      const next = findWanted(view);
      wanted.splice(wanted.indexOf(next.type), 1);
      await shows(page, view.version);
      if (!wanted.length) await assertAccessible(page);
      await tapMove(page, next, view);
      const { version } = view;
      view = await viewOf(ada, view, `?after=${version}&wait=30`);
      assert.deepEqual(await moveAfter(ada, view, version), next);
    }
    await playOn(ada, view, { choose });
    await page.getByRole('heading', { name: /wins?$/ }).waitFor();
  });
}

const three = ['me', 'me', 'me'];
testTable({ ruleset: 'zilch', options: { target: 2000 } }, ['roll', 'keep', 'inherit'], tapDice);
testTable({ ruleset: 'banoffee', seats: three }, ['roll', 'feed'], tapPlate);
testTable(
  { ruleset: 'paris', options: { version: 'full' } },
  ['play', 'challenge', 'accept', 'refuse', 'discard'],
  tapCard,
);
// The second card of the first trick is the dummy's.
testTable({ ruleset: 'high_deck', seats: three }, ['play'], tapCard);

test("a bot's turn with dice is shown move by move", async () => {
  const game = await createGame(ada, {
    ruleset: 'banoffee',
    seats: ['me', 'bot:random', 'bot:random'],
  });
  const page = await visit(ada, pageOf(game), { ...PHONE, reducedMotion: 'no-preference' });
  await shows(page, game.version);
  await page.evaluate(() => {
    const main = document.querySelector('main');
    window.shown = [];
    new MutationObserver(() => window.shown.push(Number(main.dataset.version))).observe(main, {
      attributes: true,
    });
  });
  const { version } = await playOn(ada, game, { stop: (view) => view.version > game.version + 2 });
  await shows(page, version);
  const all = Array.from({ length: version - game.version }, (_, i) => game.version + i + 1);
  assert.deepEqual(await page.evaluate(() => window.shown), all);
});

test('a ruleset that the client does not know is played from its picture and labels', async () => {
  const game = await createGame(ada, { ruleset: 'paris', visibility: 'private' });
  const page = await visit(ada, '/new');
  // A newer server, as far as the client can tell.
  await page.route('/v1/rulesets/paris', async (route) => {
    const json = await (await route.fetch()).json();
    await route.fulfill({ json: { ...json, name: 'lutetia' } });
  });
  await page.goto(pageOf(game));
  await page.locator('img.picture').evaluate((image) => image.decode());
  const {
    label,
    text: _text,
    ...first
  } = (await viewOf(ada, game, '?include=labels')).turn.moves[0];
  await button(page, label).tap();
  await see(page, 'ada 2: Choose a move');
  assert.deepEqual(await moveAfter(ada, game, game.version), first);
});
