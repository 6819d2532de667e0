// ?include=next_moves, with which a whole turn takes one request.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { chooser, createGame, move, pathOf, playTurn } from './support/games.js';
import { shortGame, startGame, viewOf } from './support/games.js';
import { startService } from './support/service.js';

const MAX_NEXT_MOVES = 4096;
const service = await startService();
const [ada, bob] = [await service.signUp(), await service.signUp()];
const listed = (player, game, more = '') => viewOf(player, game, `?include=next_moves${more}`);
const preview = (player, game, body) => player.post(pathOf(game, '/preview'), body);

test('a listed move and one of its next moves are a turn, as they stand', async () => {
  const game = await createGame(ada, shortGame());
  assert.ok(game.turn.moves.every((one) => !('next_moves' in one)));

  const { moves } = (await listed(ada, game, ',labels')).turn;
  const tile = moves.find(({ text }) => text === 'place_tile 1 0 0');
  const figure = tile.next_moves.find(({ text }) => text === 'place_figure follower 1 0 E');
  assert.match(figure.label, /road/);
  const { state, turn } = await move(ada, game, [tile, figure]);
  assert.deepEqual([state.figures.length, turn.seat], [1, 1 - game.turn.seat]);
});

test('in every game they are what a preview lists, and stop where a request must', async () => {
  const choose = chooser(7);
  const seen = new Set();
  for (const { name, min_seats } of (await ada.get('/v1/rulesets')).body.items) {
    const game = await createGame(ada, { ruleset: name, seats: Array(min_seats).fill('me') });
    for (let view = await listed(ada, game); view.turn && view.version < 16;) {
      const chosen = choose(view.turn.moves);
      const { status, body } = await preview(ada, game, chosen);
      const goesOn = status === 200 && body.turn?.seat === view.turn.seat;
      assert.deepEqual(chosen.next_moves, goesOn ? body.turn.moves : [], name);
      seen.add(body.reason ?? goesOn);
      await move(ada, game, chosen);
      view = await listed(ada, game);
    }
  }
  assert.ok(seen.has(true) && seen.has(false));
});

test('a move that turns a card has none', async () => {
  const game = await createGame(ada, { ruleset: 'paris' });
  const challenge = game.turn.moves.find(({ type }) => type === 'challenge');
  await move(ada, game, challenge);
  const accept = (await listed(ada, game)).turn.moves.find(({ type }) => type === 'accept');
  assert.equal((await preview(ada, game, accept)).body.reason, 'would_reveal');
  assert.deepEqual(accept.next_moves, []);
});

test('a player who waits can plan from them, and nobody else sees any', async () => {
  const game = await startGame([ada, bob], { options: { hand: 1 }, shuffle_seats: false });
  await playTurn(ada, game);
  const [tile] = (await listed(ada, game)).ahead.moves;
  const plan = { turns: [[tile, tile.next_moves[0]]] };
  await ada.put(pathOf(game, '/plan'), plan, { expect: 200 });
  assert.doesNotMatch(JSON.stringify(await listed(service.anonymous, game)), /next_moves/);
});

test('past the limit, later moves go without the field', async () => {
  const length = 500;
  const terms = { ruleset: 'carcassonne', seats: ['me', 'me'], ...shortGame(length + 1) };
  const once = { headers: { 'idempotency-key': 'long' }, expect: 201 };
  const create = async () => (await ada.post('/v1/games?include=next_moves', terms, once)).body;
  const game = await create();
  const headers = { prefer: 'return=minimal' };
  for (let x = 1; x <= length; x++) {
    await move(ada, game, `place_tile ${x} 0 0; pass`, { headers, described: false });
  }
  const { moves } = (await listed(ada, game)).turn;
  const whole = moves.filter(({ next_moves }) => next_moves);
  const count = whole.length + whole.flatMap(({ next_moves }) => next_moves).length;
  assert.ok(count <= MAX_NEXT_MOVES && count > MAX_NEXT_MOVES - 5, `${count} are listed`);
  assert.ok(whole.length < moves.length);
  assert.deepEqual(whole, moves.slice(0, whole.length));
  assert.deepEqual((await create()).turn.moves, moves);
});
