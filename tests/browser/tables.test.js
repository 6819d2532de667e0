// The games of dice and cards on a small phone, and a ruleset that is not known.
import assert from 'node:assert/strict';
import { chooser, createGame, move, playOn, startGame, viewOf } from '../http/support/games.js';
import { startService } from '../http/support/service.js';
import { API_TEXT } from './support/api-text.js';
import {
  assertAccessible,
  assertFits,
  button,
  PHONE,
  see,
  test,
  visit,
} from './support/browser.js';
import { moveAfter, onPhone, pageOf, shows } from './support/tapping.js';

const service = await startService();
const LONG_NAME = 'Bartholomew-Featherstonehaugh-II';
const players = await Promise.all([LONG_NAME, 'bob', 'cy'].map((name) => service.signUp(name)));
const [ada, bob] = players;
const choose = chooser(5);

async function open(player, view) {
  const page = await onPhone(player, view);
  await shows(page, view.version);
  return page;
}

/** Clicks, since taps in one place at a test's speed would be ignored as double taps. */
const send = (page, name) =>
  page.locator('.send', { hasText: new RegExp(`^${name}`, 'i') }).click();

async function tapCard(page, { type, card }, { state, turn }) {
  const { cards } = state.hands[state.to_play ?? turn.seat];
  await page.locator('.fan button').nth(cards.indexOf(card)).tap();
  await send(page, type === 'discard' ? 'Throw in' : type);
}

async function tapDice(page, { type, dice }, { state }) {
  for (const die of dice ?? []) await page.locator('.dice button').nth(die).tap();
  if (state.inheritance)
    await page
      .locator('button.plate')
      .nth(Number(type === 'inherit'))
      .tap();
  await send(page, dice ? 'Bank' : type);
}

async function tapPlate(page, { type, seat }) {
  if (type === 'feed') await page.locator('.plate').nth(seat).tap();
  await send(page, type);
}

/** Taps each type of move twice, plays the rest through the API, and looks at the result. */
function testTable(fields, seats, types, tapMove) {
  test(`${fields.ruleset} is played by tapping, and shows none of the API's text`, async () => {
    const wanted = [...types, ...types];
    const findWanted = ({ turn }) =>
      turn.seat === 0 &&
      turn.phase !== 'decide' &&
      turn.moves.find(({ type }) => wanted.includes(type));
    let page, view;
    while (wanted.length) {
      if (!view?.turn) {
        view = await startGame(players.slice(0, seats), fields);
        page = await open(ada, view);
      }
      view = await playOn(players, view.id, { choose, stop: findWanted });
      if (!view.turn) continue;
      const next = findWanted(view);
      wanted.splice(wanted.indexOf(next.type), 1);
      await shows(page, view.version);
      assert.doesNotMatch(await page.locator('main').innerText(), API_TEXT);
      await assertFits(page, `${fields.ruleset}-${next.type}`);
      if (!wanted.length) await assertAccessible(page);
      await tapMove(page, next, view);
      const { version } = view;
      view = await viewOf(ada, view, `?after=${version}&wait=30`);
      assert.deepEqual(await moveAfter(ada, view, version), next);
    }
    await playOn(players, view.id, { choose });
    await page.getByRole('heading', { name: /wins?$/ }).waitFor();
  });
}

testTable({ ruleset: 'zilch', options: { target: 2000 } }, 2, ['roll', 'keep', 'inherit'], tapDice);
testTable({ ruleset: 'banoffee' }, 3, ['roll', 'feed'], tapPlate);
testTable(
  { ruleset: 'paris', options: { version: 'full' } },
  2,
  ['play', 'challenge', 'accept', 'refuse', 'discard'],
  tapCard,
);
testTable({ ruleset: 'high_deck' }, 3, ['play'], tapCard);

test('PARIS shows a challenged player both stakes', async () => {
  const game = await startGame([bob, ada], { ruleset: 'paris' });
  const challenge = game.turn.moves.find(({ type }) => type === 'challenge');
  const page = await open(ada, await move(bob, game, challenge));
  await see(page, 'For 3 if accepted, or 1 if refused');
  await see(page, 'Accept: the higher card wins 3.');
  await see(page, 'Refuse: the challenger gets 1.');
});

test("High Deck fits a small phone, and keeps the dummy's last card with its seat", async () => {
  const game = await startGame([bob, players[2], ada], { ruleset: 'high_deck' });
  const page = await open(ada, await move(bob, game, game.turn.moves[0]));
  const worths = await page.locator('.fan small').evaluateAll((all) =>
    all.map((worth) => {
      const { right, bottom } = worth.getBoundingClientRect();
      return document.elementFromPoint(right - 1, bottom - 1) === worth && worth.textContent;
    }),
  );
  assert.match(worths.join(' '), /^([1-4]0 ){15}[1-4]0$/, 'both hands show every worth whole');

  const second = await playOn(players, game.id, { choose, stop: ({ state }) => state.deal === 2 });
  await shows(page, second.version);
  assert.equal(second.state.hands[3].seat, 0, 'the dummy has gone on');
  const dummysCard = page.locator('.played', { hasText: 'dummy' });
  assert.equal(await dummysCard.locator('bdi').innerText(), LONG_NAME);
});

test('Banoffee says when beans have broken a tie', async () => {
  const fields = { ruleset: 'banoffee', options: { spoonfuls: 2 }, seats: ['me', 'me', 'me'] };
  const brokenByBeans = ({ seats: [a, b] }) => a.score === b.score && a.rank !== b.rank;
  let game;
  do game = await playOn(bob, await createGame(bob, fields), { choose });
  while (!brokenByBeans(game));
  const page = await open(bob, game);
  await see(page, /Level on \d spoonfuls? of pie, so fewer beans rank higher: bob \d ate \d/);
});

test('a second press of a final button makes no choice for the next player', async () => {
  const game = await createGame(bob, { ruleset: 'zilch' });
  const kept = await playOn(bob, game, { choose, stop: ({ turn }) => turn.phase === 'decide' });
  const page = await open(bob, kept);
  const bank = page.locator('.send', { hasText: /^Bank \d.* final$/ });
  const { x, y, width, height } = await bank.boundingBox();
  await bank.press('Enter');
  await see(page, 'Tap how you start');
  await page.keyboard.press('Enter');
  await page.mouse.click(x + width / 2, y + height / 2);
  await button(page, /^Start afresh/).tap();
  assert.equal((await viewOf(bob, game)).version, kept.version + 1);
});

test('a slow hint does not replace the card that was picked meanwhile', async () => {
  const game = await startGame([bob, ada], { ruleset: 'paris', hints: true });
  const page = await open(bob, game);
  const asked = new Promise((resolve) => void page.route(/\/hint/, resolve));
  await button(page, 'Hint').tap();
  const route = await asked;
  const response = await route.fetch();
  const other = 1 - game.state.hands[0].cards.indexOf((await response.json()).move.card);
  await page.locator('.fan button').nth(other).tap();
  await route.fulfill({ response });
  await see(page, /^Hint: (Play|Challenge with) the \w+ of \w+\./);
  assert.equal(await page.locator('.fan button').nth(other).getAttribute('aria-pressed'), 'true');
});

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
  const game = await startGame([ada, bob], { ruleset: 'paris', visibility: 'private' });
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
  await send(page, 'Play this move');
  await see(page, 'Waiting for bob');
  assert.deepEqual(await moveAfter(ada, game, game.version), first);
});
