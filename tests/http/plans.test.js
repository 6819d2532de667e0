// Looking ahead, queueing a turn, standing orders and notes.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { allItems, chooser, createGame, logOf, move, noticesOf, pathOf } from './support/games.js';
import { playOn, refusal, startGame, viewOf } from './support/games.js';
import { dragonGame, putPlan, road, startWithHands, tilesLaid } from './support/planning.js';
import { startService, until } from './support/service.js';

const service = await startService();
const other = await service.addServer();
const players = (count) => Promise.all(Array.from({ length: count }, () => service.signUp()));
const planOf = (player, game) => viewOf(player, game, '/plan');
const put = (player, game, rest, body) => player.put(pathOf(game, rest), body, { expect: 200 });

test('a seat that waits sees its moves ahead, and may preview them', async () => {
  const [ada, bob, watcher] = await players(3);
  const game = await startWithHands([ada, bob], ['U', 'B', 'E']);
  assert.equal(game.ahead, undefined);
  assert.equal((await viewOf(watcher, game)).ahead, undefined);
  const { ahead } = await viewOf(bob, game, '?include=labels');
  const tried = await bob.post(pathOf(game, '/preview'), ahead.moves[0].text, { expect: 200 });
  assert.deepEqual([tried.body.turn.mine, tried.body.state.tiles.at(-1).tile], [true, 'B']);
  assert.equal((await viewOf(bob, game)).version, game.version);
  assert.equal(await refusal(bob, game, '/moves', ahead.moves[0]), '409 not_your_turn');
});

test('a preview never shows the tile of the next seat, even when the bag is empty', async () => {
  const [ada, bob, cy] = await players(3);
  const game = await startWithHands([ada, bob, cy], ['U', 'U', 'B'], {
    options: { show_bag: false },
  });
  for (const player of [ada, bob]) {
    const { body } = await player.post(pathOf(game, '/preview'), road(1), { expect: 200 });
    assert.doesNotMatch(JSON.stringify([body.state, body.entries]), /"B"/);
  }
});

test('plans are secret, chain in one save, and bring no your_turn', async () => {
  const [ada, bob, cy] = await players(3);
  const game = await startWithHands([ada, bob, cy]);
  const before = await ada.get(pathOf(game));
  const plan = await putPlan(bob, game, [['place_tile -1 0 0', { type: 'pass' }]], 'legal');
  assert.deepEqual([plan.turns[0].length, plan.holds, plan.last], [2, [true], null]);
  await putPlan(cy, game, [road(-1), 'place_tile 0 1 0; pass'], 'legal');
  await ada.get(pathOf(game), { headers: { 'if-none-match': before.headers.etag }, expect: 304 });
  assert.deepEqual((await planOf(ada, game)).turns, []);

  const view = await move(ada, game, road(1));
  assert.deepEqual([view.turn.mine, view.entries.length], [true, 6]);
  assert.deepEqual(await tilesLaid(ada, game), ['1', '-1', '0']);
  assert.deepEqual(await tilesLaid(cy, game), ['1', '-1', '0 plan']);
  const { turns, last } = await planOf(cy, game);
  assert.deepEqual([turns, last], [[], { outcome: 'played', version: view.version - 1, turn: 1 }]);
  assert.deepEqual(await noticesOf(bob), ['invited', 'started']);
  assert.deepEqual(await noticesOf(ada), ['started', 'your_turn', 'your_turn']);
});

test('a plan follows the move of a bot', async () => {
  const [ada, bob] = await players(2);
  const seats = ['me', 'bot:random', `player:${bob.name}`];
  const game = await createGame(ada, { seats, options: { hand: 1, deck: ['U', 'C', 'U', 'U'] } });
  await bob.post(pathOf(game, '/join'), '', { expect: 200 });
  await putPlan(bob, game, [road(-1)], 'legal');
  await move(ada, game, road(1));
  await viewOf(ada, game, '?until=my_turn&wait=30');
  assert.equal((await tilesLaid(bob, game))[2], '-1 plan');
});

test('a plan that no longer holds is dropped, and its player is told why', async () => {
  const cases = [
    ['illegal', road(1), road(1), 'legal'],
    ['disturbed', road(-1), 'place_tile 1 0 0; place_figure follower 1 0 E', 'undisturbed'],
  ];
  for (const [reason, planned, played, when] of cases) {
    const [ada, bob] = await players(2);
    const game = await startWithHands([ada, bob]);
    await putPlan(bob, game, [planned], when);
    const { version } = await move(ada, game, played);
    assert.deepEqual((await planOf(bob, game)).last, { outcome: 'dropped', version, reason });
    const [dropped, turn] = (await allItems(bob, '/v1/me/notices')).slice(-2);
    assert.deepEqual(
      [dropped.type, dropped.reason, turn.type],
      ['plan_dropped', reason, 'your_turn'],
    );
  }
});

test('a distant tile disturbs no plan, but a follower that comes home does', async () => {
  const [ada, bob] = await players(2);
  for (const [figure, outcome] of [
    ['pass', 'played'],
    ['place_figure follower 2 0 N', 'dropped'],
  ]) {
    const game = await startWithHands([ada, bob], ['U', 'D', 'E', 'B', 'U', 'U']);
    await move(ada, game, road(1));
    await move(bob, game, `place_tile 2 0 0; ${figure}`);
    await putPlan(bob, game, ['place_tile 0 1 0; pass']);
    await move(ada, game, 'place_tile 2 -1 180; pass');
    assert.equal((await viewOf(bob, game, '/plan')).last.outcome, outcome);
  }
});

test('a plan is not played with another tile after a discard', async () => {
  const [ada, bob] = await players(2);
  const game = await startWithHands([ada, bob], ['E', 'C', 'U', 'U', 'U']);
  await putPlan(bob, game, ['place_tile 0 -1 0; pass'], 'legal');
  await move(ada, game, 'place_tile 0 -1 180; pass');
  assert.equal((await planOf(bob, game)).last.reason, 'tile_discarded');
});

/** Builds a whole turn from previews, as a client that knows no rules does. */
async function turnAhead(player, game, firstMoves, choose) {
  const turn = [];
  for (let moves = firstMoves; moves;) {
    turn.push(choose(moves));
    moves = (await player.post(pathOf(game, '/preview'), turn, { expect: 200 })).body.turn?.moves;
  }
  return turn;
}

test('plans are played in every tile game, with one tile in hand or three', async () => {
  const [ada, bob] = await players(2);
  const { items } = (await ada.get('/v1/rulesets')).body;
  const tileGames = ['carcassonne', 'hunters', 'ark', 'castle', 'city', 'discovery'].map(
    (part) => items.find(({ name }) => name.includes(part)).name,
  );
  const choose = chooser(3);
  for (const ruleset of tileGames) {
    for (const hand of [1, 3]) {
      const game = await startGame([ada, bob], { ruleset, options: { hand } });
      await until(async () => {
        const { ahead, turn } = await viewOf(bob, game);
        if (ahead?.moves.length)
          await putPlan(bob, game, [await turnAhead(bob, game, ahead.moves, choose)], 'legal');
        const mover = turn.mine ? bob : ada;
        await move(mover, game, choose((await viewOf(mover, game)).turn.moves));
        return (await planOf(bob, game)).last?.outcome === 'played';
      }, `a played plan in ${ruleset} with a hand of ${hand}`);
    }
  }
});

test('a bad plan is refused with its cause, and changes nothing', async () => {
  const [ada, bob] = await players(2);
  const game = await startWithHands([ada, bob]);
  const kept = await putPlan(bob, game, [road(-1)]);
  const cause = async (player, body, where = game) => {
    const { code, reason, pointer } = (await player.put(pathOf(where, '/plan'), body)).body;
    return [code, reason, pointer].filter(Boolean).join(' ');
  };
  for (const [turns, wanted] of [
    [[road(1), 'place_tile 1 0 90; pass'], 'illegal_move edge_mismatch /turns/1'],
    [['place_tile 1 0 0'], 'illegal_move unfinished_turn /turns/0'],
    [[`${road(1)}; ${road(2)}`], 'illegal_move past_turn /turns/0'],
    [[[]], 'invalid_field /turns/0'],
    [[], 'invalid_field /turns'],
    [Array(9).fill(road(1)), 'invalid_field /turns'],
  ]) {
    assert.equal(await cause(bob, { turns }), wanted);
  }
  assert.equal(await cause(ada, { turns: [road(1)] }), 'cannot_plan own_turn');
  const plain = await startGame([ada, bob]);
  assert.equal(await cause(bob, { turns: [road(1)] }, plain), 'cannot_plan nothing_ahead');
  assert.deepEqual(await planOf(bob, game), kept);
  assert.deepEqual((await put(bob, game, '/plan', kept)).body, kept);
  assert.deepEqual((await bob.delete(pathOf(game, '/plan'), { expect: 200 })).body.turns, []);
  assert.equal((await move(ada, game, road(1))).turn.seat, 1);
});

test('a plan that races the move before it is played once or refused', async () => {
  const [ada, bob] = await players(2);
  const race = async () => {
    const game = await startWithHands([ada, bob]);
    const body = { turns: [road(-1)], when: 'legal' };
    const [{ status }] = await Promise.all([
      bob.on(other).put(pathOf(game, '/plan'), body),
      move(ada, game, road(1)),
    ]);
    assert.deepEqual(await tilesLaid(bob, game), { 200: ['1', '-1 plan'], 409: ['1'] }[status]);
  };
  await Promise.all(Array.from({ length: 10 }, race));
});

test('a plan that is sent again under its key is not queued for another turn', async () => {
  const [ada, bob] = await players(2);
  const game = await startWithHands([ada, bob]);
  const options = { headers: { 'idempotency-key': 'once' }, expect: 200 };
  const body = { turns: [road(-1), 'place_tile 0 1 0; pass'], when: 'legal' };
  await bob.put(pathOf(game, '/plan'), body, options);
  await move(ada, game, road(1));
  const again = (await bob.put(pathOf(game, '/plan'), body, options)).body;
  assert.deepEqual([again.turns, again.last.outcome], [[], 'played']);
});

async function wakeDragon(ada, bob) {
  const game = await startGame([ada, bob], { options: dragonGame.options });
  await move(ada, game, dragonGame.turns[0]);
  await move(bob, game, dragonGame.turns[1]);
  return game;
}

test('orders let a bot take side steps, and play forced moves', async () => {
  const [ada, bob] = await players(2);
  for (const [orders, via, seenByOthers] of [
    [{ side_steps: 'bot' }, 'side_step', 'side_step'],
    [{ forced_moves: true }, 'forced_move', undefined],
  ]) {
    const game = await wakeDragon(ada, bob);
    const { body } = await put(bob, game, '/orders', orders);
    assert.deepEqual(body, { forced_moves: false, side_steps: 'ask', ...orders });
    const view = await move(ada, game, dragonGame.turns[2]);
    assert.deepEqual([view.turn.seat, view.turn.phase], [1, 'tile']);
    assert.equal(view.entries.at(-1).via, seenByOthers);
    const step = (await logOf(bob, game)).at(-1);
    assert.deepEqual(
      [step.move.type, step.via, step.played_for],
      ['move_dragon', via, seenByOthers && bob.name],
    );
    await playOn([ada, bob], game.id);
    const exported = (await ada.get(pathOf(game, '/export'))).text;
    assert.equal((await service.bastide(['verify', '-'], { input: exported })).status, 0);
  }
});

test('default orders reach running games, but not one that has its own', async () => {
  const [ada, bob] = await players(2);
  const [plain, chosen] = [await wakeDragon(ada, bob), await wakeDragon(ada, bob)];
  await put(bob, chosen, '/orders', { side_steps: 'ask' });
  await move(ada, plain, dragonGame.turns[2]);
  const orders = { forced_moves: false, side_steps: 'bot' };
  const me = await bob.patch('/v1/me', { orders: { side_steps: 'bot' } }, { expect: 200 });
  assert.deepEqual([me.body.orders, await viewOf(bob, plain, '/orders')], [orders, orders]);
  assert.equal((await viewOf(bob, plain)).turn.phase, 'tile');
  assert.equal((await move(ada, chosen, dragonGame.turns[2])).turn.side_step, true);

  const later = await wakeDragon(ada, bob);
  await move(ada, later, dragonGame.turns[2]);
  await until(async () => (await viewOf(bob, later)).turn.phase === 'tile');
  const bad = await bob.patch('/v1/me', { orders: { side_steps: 'never' } }, { expect: 422 });
  assert.equal(bad.body.pointer, '/orders/side_steps');
});

test('notes are private, stay text, and go with the account', async () => {
  const [ada, bob] = await players(2);
  const game = await startGame([ada, bob]);
  const text = "Zoë's farm\n<b>'; DROP TABLE notes</b>";
  await put(ada, game, '/notes', { text });
  await ada.put(pathOf(game, '/notes'), { text: 'x'.repeat(4001) }, { expect: 422 });
  assert.deepEqual(
    [await viewOf(ada, game, '/notes'), await viewOf(bob, game, '/notes')],
    [{ text }, { text: '' }],
  );
  await put(bob, game, '/notes', { text });
  await put(bob, game, '/notes', { text: '' });
  await ada.delete('/v1/me', { expect: 204 });
  assert.equal(await service.database.sql('SELECT count(*) FROM notes'), '0');
});

test('notes that are sent again under their key do not overwrite newer ones', async () => {
  const [ada, bob] = await players(2);
  const game = await startGame([ada, bob]);
  const send = (text, key, expect = 200) =>
    ada.put(pathOf(game, '/notes'), { text }, { headers: { 'idempotency-key': key }, expect });
  await send('Old', 'first');
  await send('New', 'second');
  assert.deepEqual((await send('Old', 'first')).body, { text: 'New' });
  await send('Other', 'first', 422);
  assert.deepEqual(await viewOf(ada, game, '/notes'), { text: 'New' });
});

test('a turn that is wrapped in quotes or Markdown is refused with its place', async () => {
  const [ada, bob] = await players(2);
  const game = await startWithHands([ada, bob]);
  for (const [turn, cause] of [
    [JSON.stringify(['place_tile 1 0 0', 'pass']), /JSON inside a string/],
    [`\`${road(1)}\``, /backticks/],
  ]) {
    const { body } = await bob.put(pathOf(game, '/plan'), { turns: [road(1), turn] });
    assert.equal(body.pointer, '/turns/1');
    assert.match(body.detail, cause);
  }
});

test('every game of this file replays from its log', async () => {
  const { status, stdout, stderr } = await service.bastide(['verify']);
  assert.equal(status, 0, stdout + stderr);
});
