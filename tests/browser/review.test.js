// The review of a finished game, and playing on from one of its turns.
import assert from 'node:assert/strict';
import { createGame, move, viewOf } from '../http/support/games.js';
import { startService } from '../http/support/service.js';
import { assertAccessible, assertFits, button, see, test } from './support/browser.js';
import { onPhone, twoLongNames } from './support/tapping.js';

const service = await startService();
const [ada] = await twoLongNames(service);

/** The first tile could have closed the start tile's city, for 4 points. */
async function gameWithMistake() {
  const game = await createGame(ada, {
    name: 'Final',
    visibility: 'public',
    clock: { per_turn: 3600, on_timeout: 'forfeit' },
    options: { deck: ['E', 'U', 'U'] },
  });
  await move(ada, game, 'place_tile 0 1 180; pass');
  await move(ada, game, 'place_tile 1 0 0; pass');
  await move(ada, game, 'place_tile 2 0 0; pass');
  return game;
}

test('a review shows the costliest turn, draws the better one, and lets one try again', async () => {
  const game = await gameWithMistake();
  const page = await onPhone(ada, game);
  await button(page, 'Review').tap();
  await button(page, 'Review this game').tap();
  await page.getByRole('img', { name: /^The chance of winning/ }).waitFor();
  await page.getByRole('table', { name: 'Luck and skill' }).waitFor();
  await assertFits(page, 'review');
  await assertAccessible(page);

  await button(page, /^Tile 1: about/)
    .first()
    .tap();
  await see(page, /The better turn (scores|stands to score) \d+ points more for a city/);
  const frame = page.locator('.fresh-tile');
  assert.notEqual(await frame.getAttribute('transform'), 'translate(0 100)');
  await assertFits(page, 'review-better');
  await button(page, 'Played').tap();
  await frame.and(page.locator('[transform="translate(0 100)"]')).waitFor();

  await button(page, 'Try again').tap();
  await see(page, 'Tap a square for your tile');
  const again = await viewOf(ada, page.url().split('/').pop());
  assert.deepEqual(again.forked_from, { game: game.id, version: game.version });
  assert.equal(again.state.drawn, 'E');
  assert.deepEqual([again.clock, again.name, again.visibility], [null, '', 'unlisted']);
  await button(page, 'Game').tap();
  await see(page, 'From a position of an earlier game');
});
