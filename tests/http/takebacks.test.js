// Taking back a whole turn: by consent, or at once where there is nobody to ask.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { allItems, chooser, createGame, move, nextTurn, pathOf } from './support/games.js';
import { playOn, playTurn, startGame, viewOf } from './support/games.js';
import { putPlan, road, startWithHands } from './support/planning.js';
import { startService } from './support/service.js';

const service = await startService();
const [ada, bob, cy] = await Promise.all([1, 2, 3].map(() => service.signUp()));
const send = async (player, game, body = {}) =>
  (await player.post(pathOf(game, '/takeback'), body, { expect: 200 })).body;
const refused = async (player, game, body = {}) =>
  (await player.post(pathOf(game, '/takeback'), body, { expect: 409 })).body.reason;
const lastNews = async (player) =>
  (await allItems(player, '/v1/me/notices')).findLast(({ type }) => type === 'takeback').reason;

test('all other people must agree, and then the same luck comes again', async () => {
  const game = await startGame([ada, bob, cy]);
  assert.deepEqual([game.can_take_back, await refused(ada, game)], [false, 'no_turn']);
  const first = await playTurn(ada, game);
  await playTurn(bob, await viewOf(bob, game));

  const { takeback } = await send(ada, game);
  const seen = { moves: 2, reveals: 2 };
  assert.deepEqual(takeback, { seat: 0, undoes: game.version + 1, waiting: [1, 2], seen });
  assert.deepEqual([await lastNews(cy), await refused(bob, game)], ['asked', 'already_asked']);
  assert.deepEqual((await send(ada, game, { accept: true })).takeback.waiting, [1, 2]);
  assert.deepEqual((await send(bob, game, { accept: true })).takeback.waiting, [2]);
  const { entries } = await send(cy, game, { accept: true });
  assert.deepEqual(
    entries.map(({ kind }) => kind),
    ['takeback_answer', 'takeback'],
  );

  const back = await viewOf(ada, game);
  assert.deepEqual(
    [back.state, back.turn.moves, back.takeback],
    [game.state, game.turn.moves, null],
  );
  assert.equal(await lastNews(ada), 'accepted');
  assert.deepEqual((await playTurn(ada, back)).state, first.state);
  assert.deepEqual((await viewOf(ada, game, `?at=${back.version}`)).state, game.state);
});

test('a no is final for that turn, and playing on ends a request', async () => {
  const game = await startWithHands([ada, bob]);
  await move(ada, game, road(1));
  assert.equal(await refused(bob, game, { accept: true }), 'not_asked');
  await send(ada, game);
  assert.equal((await send(bob, game, { accept: false })).takeback, null);
  assert.deepEqual([await lastNews(ada), await refused(ada, game)], ['declined', 'already_asked']);
  await move(bob, game, road(2));
  await send(bob, game);
  assert.equal((await move(ada, game, road(3))).takeback, null);
  await send(ada, game);
  assert.equal((await send(ada, game, { accept: false })).takeback, null);
});

test('a takeback drops every plan', async () => {
  const game = await startWithHands([ada, bob]);
  await move(ada, game, road(1));
  await putPlan(ada, game, [road(2)]);
  await send(ada, game);
  await send(bob, game, { accept: true });
  const { turns, last } = await viewOf(ada, game, '/plan');
  assert.deepEqual([turns, last.reason], [[], 'takeback']);
});

test('against a bot it is at once, turn after turn, and an undone move counts as no turn', async () => {
  const game = await createGame(ada, { seats: ['me', 'bot:random'] });
  const again = async (view) => (await nextTurn([ada], await playTurn(ada, view))).view;
  const second = await again(game);
  const third = await again(second);
  await move(ada, game, third.turn.moves[0]);
  await ada.post(pathOf(game, '/undo'), '', { expect: 200 });
  assert.deepEqual((await send(ada, game)).state, second.state);
  assert.deepEqual((await send(ada, game)).state, game.state);
  assert.equal(await refused(ada, game), 'no_turn');
});

test('games of every kind replay and verify with takebacks in them', async () => {
  const choose = chooser(7);
  for (const fields of [
    { ruleset: 'paris' },
    { ruleset: 'zilch', options: { target: 1000 } },
    {
      options: {
        hand: 2,
        expansions: ['princess_and_dragon'],
        deck: ['PD17', 'U', 'PD16', 'B', 'B', 'E'],
      },
    },
  ]) {
    const game = await createGame(ada, fields);
    let view = game;
    for (let round = 0; round < 3; round++) {
      const { version } = view;
      view = await playOn(ada, view, { choose, stop: (now) => now.version >= version + 3 });
      if (view.can_take_back) view = await send(ada, game);
    }
    await playOn(ada, view, { choose });
    assert.equal((await ada.post(pathOf(game, '/takeback'))).body.code, 'game_not_active');
    const { text, body } = await ada.get(pathOf(game, '/export'));
    assert.ok(body.log.some(({ kind }) => kind === 'takeback'));
    const { status, stdout } = await service.bastide(['verify', '-'], { input: text });
    assert.equal(status, 0, stdout);
  }
  const { status, stdout, stderr } = await service.bastide(['verify']);
  assert.equal(status, 0, stdout + stderr);
});
