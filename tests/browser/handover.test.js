// Several seats on one device see only their own hands.
import assert from 'node:assert/strict';
import { cards } from '../../web/words/en.js';
import { createGame, playTurn, startGame, viewOf } from '../http/support/games.js';
import { startService } from '../http/support/service.js';
import { assertAccessible, button, see, test, visit } from './support/browser.js';
import { pageOf, shows } from './support/tapping.js';

const service = await startService();
const ada = await service.signUp('ada');
const bob = await service.signUp('bob');

async function takePhone(page, name) {
  await button(page, `I am ${name}`).click();
  await page.locator('main.game').waitFor();
}

/** Those of the cards that the page names anywhere, in its text or in its labels. */
async function named(page, some) {
  const markup = await page.content();
  return some.filter((card) => new RegExp(`\\b${cards.name(card)}`).test(markup));
}

test('PARIS shows one hand at a time, in the log too, and no card that lies face down', async () => {
  const game = await createGame(ada, { ruleset: 'paris' });
  const [first, second] = game.state.hands.map((hand) => hand.cards);
  const both = [...first, ...second];
  const page = await visit(ada, pageOf(game));
  await see(page, 'Pass the phone to ada 1');
  await see(page, 'The cards are dealt');
  assert.deepEqual(await named(page, both), []);
  await assertAccessible(page);

  await takePhone(page, 'ada 1');
  assert.deepEqual(await named(page, both), first);
  await page.locator('.fan button').first().tap();
  await button(page, 'Challenge final').click();
  await see(page, 'Pass the phone to ada 2');
  await see(page, 'ada 1 challenges with a card face down');
  assert.deepEqual(await named(page, both), []);

  await takePhone(page, 'ada 2');
  await button(page, 'Log').tap();
  await page.locator('.log').getByText('ada 2 gets the').waitFor();
  assert.deepEqual(await named(page, both), second);
  await page.locator('.log button', { hasText: 'The game starts' }).tap();
  await shows(page, game.version);
  assert.deepEqual(await named(page, both), second);

  await page.reload();
  await see(page, 'Pass the phone to ada 2');
  assert.deepEqual(await named(page, both), []);
});

test('High Deck asks who has the phone while somebody else is to move', async () => {
  const seats = ['player:bob', 'me', 'me', 'me'];
  const game = await createGame(ada, { ruleset: 'high_deck', seats });
  await bob.post(`/v1/games/${game.id}/join`, undefined, { expect: 200 });
  const page = await visit(ada, pageOf(game));
  await see(page, 'Who has the phone?');
  await takePhone(page, 'ada 2');
  const { state } = await viewOf(ada, game);
  const shown = await page.locator('.fan b').allInnerTexts();
  assert.deepEqual(
    shown.map(([card]) => card),
    state.hands[2].cards,
  );
});

test('a game without secrets, or with one seat, asks for no handover', async () => {
  for (const game of [await createGame(ada), await startGame([ada, bob], { ruleset: 'paris' })]) {
    await shows(await visit(ada, pageOf(game)), game.version);
  }
});

test('a tile game shows one hand of tiles at a time', async () => {
  const hands = [
    ['U', 'V'],
    ['B', 'E'],
  ];
  const game = await createGame(ada, {
    options: { hand: 2, deck: [...hands.flat(), 'W', 'W', 'W'] },
  });
  const page = await visit(ada, pageOf(game));
  const pictured = async () => {
    const markup = await page.content();
    return hands.flat().filter((tile) => markup.includes(`/tiles/${tile}.svg`));
  };
  await takePhone(page, 'ada 1');
  await button(page, 'Log').tap();
  assert.deepEqual(await pictured(), ['U', 'V']);

  await playTurn(ada, game, (moves) => moves.find(({ tile }) => tile === 'U') ?? moves[0]);
  await see(page, 'Pass the phone to ada 2');
  await takePhone(page, 'ada 2');
  await button(page, 'Log').tap();
  assert.deepEqual(await pictured(), ['U', 'B', 'E']);
});
