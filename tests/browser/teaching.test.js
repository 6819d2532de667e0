// The board says why something cannot be done, what is special about a turn, and what has changed.
import assert from 'node:assert/strict';
import { createGame, move, pathOf, playOn, startGame } from '../http/support/games.js';
import { startService } from '../http/support/service.js';
import { assertAccessible, assertFits, button, see, test } from './support/browser.js';
import {
  onPhone,
  press,
  shows,
  tapPlace,
  tapPoint,
  targets,
  twoLongNames,
} from './support/tapping.js';

const service = await startService();
const [ada, bo] = await twoLongNames(service);

const ROADS = Array(6).fill('U');

/** Resolves to a game between the two, after they have played `turns` in turn. */
async function played(options, turns = [], fields = {}) {
  const game = await startGame([ada, bo], { options, ...fields });
  for (const [index, turn] of turns.entries()) await move([ada, bo][index % 2], game, turn);
  return game;
}

test('a square where the tile does not fit says why', async () => {
  const page = await onPhone(ada, await played({ deck: ROADS }));
  await tapPoint(page, 0.5, -0.5);
  await see(page, 'This square needs city at the bottom');
  await assertFits(page, 'misfit');
  await tapPoint(page, 1.5, -0.5);
  await see(page, 'A tile must share an edge');

  const river = await onPhone(ada, await played({ expansions: ['river'] }));
  await tapPoint(river, 0.5, -0.5);
  await see(river, /must carry the river on|needs field at the bottom/);
});

test('a step that is skipped says why', async () => {
  const game = await played({ deck: ROADS, followers: 1 }, [
    'place_tile 1 0 0; place_figure follower 1 0 E',
    'place_tile 2 0 0; pass',
  ]);
  const page = await onPhone(ada, game);
  await tapPlace(page, '3 0');
  await see(page, 'You have no followers left.');
  await assertFits(page, 'skipped');
  assert.equal(await press(page), 'Confirm');
});

test('the last tile and the builder’s second tile are announced', async () => {
  const options = { expansions: ['traders_and_builders'], deck: ROADS };
  const game = await played(options, [
    'place_tile 1 0 0; place_figure follower 1 0 E',
    'place_tile 0 1 0; pass',
    'place_tile 2 0 0; place_figure builder 2 0 E',
    'place_tile 1 1 0; pass',
  ]);
  const page = await onPhone(ada, game);
  await see(page, 'The last round');
  await tapPlace(page, '3 0');
  await see(page, 'Your builder earns a second tile');
  await press(page);
  await press(page);
  await see(page, 'The builder’s second tile');
  await see(page, 'The last tile of the game');
  await assertFits(page, 'second-tile');
});

const DRAGON = { expansions: ['princess_and_dragon'] };

test('the dragon counts its steps, and its victim stays marked with the cause', async () => {
  const game = await played({ ...DRAGON, deck: ['U', 'PD01', 'PD16', ...ROADS] }, [
    'place_tile 1 0 0; place_figure follower 1 0 E',
    'place_tile 1 1 0; pass',
    'place_tile -1 0 0; pass',
  ]);
  const page = await onPhone(bo, game);
  await see(page, 'Dragon, step 1 of 6');
  await move(ada, game, 'move_dragon 1 0');
  await see(page, 'Dragon, step 2 of 6');
  await page.reload();
  await page.locator('.departure', { hasText: 'Dragon' }).waitFor();
  await assertFits(page, 'dragon');
});

test('the princess’s victim is marked with the cause', async () => {
  const game = await played({ ...DRAGON, deck: ['N', 'PD20', ...ROADS] }, [
    'place_tile 0 -1 180; place_figure follower 0 -1 S',
    'place_tile 1 -1 0; remove_knight 0 -1 S',
  ]);
  const page = await onPhone(ada, game);
  await page.locator('.departure', { hasText: 'Princess' }).waitFor();
  await assertFits(page, 'princess');
});

test('a feature shows its worth now and once complete, with an inn or a pig', async () => {
  const expansions = ['inns_and_cathedrals', 'traders_and_builders'];
  const { items } = (await ada.get('/v1/rulesets/carcassonne/tiles')).body;
  const inn = items.find(
    ({ segments, edges }) =>
      edges.join() === 'field,road,field,road' &&
      segments.some(({ marks }) => marks.includes('inn')),
  );
  const game = await played({ expansions, deck: [inn.id, 'E', ...ROADS] }, [
    'place_tile 1 0 0; place_figure follower 1 0 NNW',
    'place_tile 0 -1 180; pass',
  ]);
  const page = await onPhone(ada, game);
  await tapPoint(page, 0.5, 0.55);
  await see(page, 'Road, 2 tiles. Worth 0 now, and 4 or more once complete.');
  await see(page, 'inn +2');
  await assertFits(page, 'worth');
  await tapPlace(page, '2 0');
  await press(page);
  await button(page, 'Pig').tap();
  await tapPlace(page, '2 0 NNW');
  await see(page, 'Worth 4 at the end');
  await assertFits(page, 'pig');
});

test('a portal offers tiles first, and then the spots of one', async () => {
  const deck = [...ROADS, 'PD08', ...ROADS];
  const turns = ROADS.map((_, index) => `place_tile ${index + 1} 0 0; pass`);
  const page = await onPhone(ada, await played({ ...DRAGON, deck }, turns));
  await see(page, 'Portal: a follower may go on any tile');
  await tapPlace(page, '7 0');
  await press(page);
  await see(page, 'Tap a marked tile');
  assert.equal(await targets(page).count(), 8);
  await assertFits(page, 'portal-tiles', 200);
  await tapPlace(page, '2 0');
  await tapPlace(page, '2 0 E');
  await see(page, 'Place a follower on this road');
  assert.equal(await page.locator('.target.spot').count(), 3);
  await assertFits(page, 'portal-spots', 200);
  await assertAccessible(page);
});

test('a hut shows its river system', async () => {
  const game = await createGame(ada, { ruleset: 'hunters_and_gatherers' });
  const isHut = ({ figure }) => figure === 'hut';
  await playOn(ada, game, {
    choose: (moves) => moves.at(-1),
    stop: ({ turn }) => turn.moves.some(isHut),
  });
  const page = await onPhone(ada, game);
  await page.locator('.target').first().waitFor();
  if (await button(page, 'Hut').count()) await button(page, 'Hut').tap();
  await targets(page).first().press('Enter');
  await press(page);
  await button(page, 'Tiles').tap();
  await button(page, /River system/)
    .first()
    .tap();
  await page.locator('.board-note', { hasText: 'River system' }).waitFor();
  await assertFits(page, 'hut');
});

test('what changed stays marked through a reload, until the player moves', async () => {
  const game = await played({ deck: ROADS }, ['place_tile 1 0 0; pass', 'place_tile 2 0 0; pass']);
  await ada.put(pathOf(game, '/seen'), { version: game.version + 4 }, { expect: 200 });
  const page = await onPhone(ada, game);
  await button(page, 'Replay 1 tile').waitFor();
  await move(ada, game, 'place_tile 3 0 0; pass');
  await shows(page, game.version + 6);
  assert.equal(await button(page, /^Replay/).count(), 0);
});

test('the end of The Castle turns its wall tiles up', async () => {
  const game = await createGame(ada, { ruleset: 'castle', options: { deck: ['HHCC', 'HHCC'] } });
  const page = await onPhone(ada, game);
  await button(page, 'Tiles').tap();
  assert.equal(await page.getByText('Face down').count(), 12);
  await playOn(ada, game);
  await page.locator('.verdict').waitFor();
  await button(page, 'Tiles').tap();
  await see(page, 'which nobody took');
  assert.equal(await page.getByText('Face down').count(), 0);
});
