// Moves in all their forms, previews and undo, and making each happen exactly once.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { allItems, createGame, logOf, move, pathOf, playOn } from './support/games.js';
import { refusal, shortGame, startGame, viewOf } from './support/games.js';
import { startService, until } from './support/service.js';

const service = await startService();
const other = await service.addServer();
const [ada, bob, cy] = [await service.signUp(), await service.signUp(), await service.signUp()];
const road = { type: 'place_tile', x: 1, y: 0, rotation: 0 };
const turn = 'place_tile 1 0 0; place_figure follower 1 0 E';
const roads = (turns) => createGame(ada, shortGame(turns));
const position = ({ state, seats, turn: now }) => ({ state, seats, moves: now.moves });
const keyed = (key, headers) => ({ headers: { 'idempotency-key': key, ...headers } });
const twenty = (send) =>
  Promise.all(Array.from({ length: 20 }, (_, i) => send(i % 2 ? ada.on(other) : ada)));
const statuses = (replies) => replies.map(({ status }) => status).sort();

test('a turn is the same as JSON, as an array and as text, however it is typed', async () => {
  const figure = { type: 'place_figure', figure: 'follower', x: 1, y: 0, spot: 'E' };
  const first = await roads();
  await move(ada, first, road);
  const wanted = position(await move(ada, first, figure));
  assert.equal(wanted.state.figures.length, 1);
  for (const body of [
    [road, figure],
    ['place_tile 1 0 0', figure],
    '[{"TYPE":"Place_Tile","X":1,"y":0,"rotation":0.0},"PLACE_FIGURE Follower 1 0 e"]',
    turn,
    JSON.stringify(turn),
    '\ufeff  place_tile 1 0 0  # a comment; not a move\r\n\r\nplace_figure follower 1 0 E;\r\n',
    Buffer.from(`\ufeff${turn}\r\n`, 'utf16le'),
  ]) {
    const view = await move(ada, await roads(), body);
    assert.deepEqual(position(view), wanted);
    assert.deepEqual(
      view.entries.map((entry) => entry.move),
      [road, figure],
    );
  }
});

test('a bad move is refused with its cause, and the moves before it are not kept', async () => {
  const game = await startGame([ada, bob], shortGame());
  for (const [body, wanted] of [
    ['', '422 missing_field'],
    ['[]', '422 missing_field'],
    ['{"type":', '400 unreadable_body'],
    ['[7]', '422 invalid_field /0'],
    [{ x: 1 }, '422 missing_field /type'],
    [{ type: 'place_tyle' }, '422 illegal_move unknown_move /type'],
    [{ type: 'place_tile', x: 1, y: 0 }, '422 missing_field /rotation'],
    [{ ...road, rotaton: 0 }, '422 unknown_field /rotaton'],
    [[{ ...road, x: 4294967297 }], '422 invalid_field out_of_range /0/x'],
    ['place_tile 1 0', '422 illegal_move missing_field /rotation'],
    ['place_tile 1 0 90', '422 illegal_move edge_mismatch'],
    [[road, road], '422 illegal_move wrong_phase /1'],
    [`${turn}; place_tile 2 0 0`, '422 illegal_move past_hidden'],
    ['pass;'.repeat(65), '422 invalid_field'],
  ]) {
    const { status, code, reason, pointer } = (await ada.post(pathOf(game, '/moves'), body)).body;
    assert.equal([status, code, reason, pointer].filter(Boolean).join(' '), wanted);
  }
  assert.equal(await refusal(bob, game, '/moves', road), '409 not_your_turn');
  assert.equal(await refusal(cy, game, '/moves', road), '403 not_your_seat');
  assert.equal(await refusal(service.anonymous, game, '/moves', road), '401 unauthorized');
  assert.equal((await viewOf(ada, game)).version, game.version);
});

test('the view can leave out its state, and add features and labels', async () => {
  const game = await roads();
  const labelled = await viewOf(ada, game, '?include=labels');
  const listed = labelled.turn.moves.find(({ text }) => text === 'place_tile 1 0 0');
  assert.match(listed.label, /1,0/);
  const minimal = await move(ada, game, listed, { headers: { prefer: 'return=minimal' } });
  assert.ok(!('state' in minimal) && minimal.turn.moves.length > 0);

  await move(ada, game, 'place_figure follower 1 0 E');
  const { features, seats } = await viewOf(ada, game, '?include=features,labels');
  assert.ok(features.length > 0);
  assert.deepEqual([seats[0].score, seats[0].score_if_ended], [0, 2]);
  await ada.get(pathOf(game, '?include=secrets'), { expect: 422 });
});

test('a game can be played from board.txt alone', async () => {
  for (const fields of [shortGame(3), { ruleset: 'paris' }]) {
    const game = await createGame(ada, fields);
    for (let line = ''; line !== undefined;) {
      if (line) await move(ada, game, line);
      const { text } = await ada.get(pathOf(game, '/board.txt'), { expect: 200 });
      line = /Legal moves:\n(.*)/.exec(text)?.[1];
    }
    assert.equal((await viewOf(ada, game)).status, 'finished');
  }
});

test('If-Match and ?version= hold a write to the version that was seen', async () => {
  const game = await roads();
  const matching = (tag) => ({ headers: { 'if-match': tag } });
  for (const rest of ['/moves', '/preview', '/undo', '/resign', '/join', '/leave', '/fork']) {
    assert.equal(await refusal(ada, game, rest, '', matching('"1"')), '412 version_mismatch');
    assert.equal(await refusal(ada, game, `${rest}?version=3`), '412 version_mismatch');
  }
  for (const tag of ['"2"', '2', 'W/"2"', '"7", "2"', '*']) {
    await ada.post(pathOf(game, '/preview'), road, { ...matching(tag), expect: 200 });
  }
});

test('of 20 moves at once on one version over two servers, one lands', async () => {
  const game = await createGame(ada, { ruleset: 'banoffee', seats: ['me', 'me', 'me'] });
  const options = { headers: { 'if-match': `"${game.version}"` } };
  const replies = await twenty((player) => player.post(pathOf(game, '/moves'), 'roll', options));
  assert.deepEqual(statuses(replies), [200, ...Array(19).fill(412)]);
  assert.equal((await logOf(ada, game)).length, game.version + 1);
});

test('20 copies of a request with one key move once, and all get its entries', async () => {
  const game = await createGame(ada, { ruleset: 'banoffee', seats: ['me', 'me', 'me'] });
  const views = await twenty((player) => move(player, game, 'roll', keyed('once')));
  const added = (await logOf(ada, game)).slice(game.version);
  assert.equal(added.length, 1);
  for (const view of views) assert.deepEqual(view.entries, added);
});

test('a key counts before If-Match, for one request and one player', async () => {
  const game = await startGame([ada, bob], shortGame());
  const options = keyed('turn', { 'if-match': `"${game.version}"` });
  const first = await move(ada, game, turn, options);
  const later = await move(bob, game, 'place_tile 2 0 0', keyed('turn'));
  const again = await move(ada.on(other), game, turn, options);
  assert.deepEqual([again.version, again.entries], [later.version, first.entries]);
  assert.equal(await refusal(ada, game, '/moves', 'pass', options), '422 idempotency_key_reused');
  assert.equal(await refusal(ada, game, '/resign', '', options), '422 idempotency_key_reused');
  assert.equal(await refusal(ada, game, '/undo', '', keyed('k'.repeat(256))), '422 invalid_field');

  const wish = { ruleset: 'zilch', seats: ['me', 'open'] };
  const create = () => cy.post('/v1/games', wish, { ...keyed('k'.repeat(255)), expect: 201 });
  assert.equal((await create()).text, (await create()).text);
  assert.equal((await allItems(cy, '/v1/me/games')).length, 1);
});

test('a preview saves nothing, and stops short of the next draw and of the secret', async () => {
  const preview = async (game, body) =>
    (await ada.post(pathOf(game, '/preview'), body, { expect: 200 })).body;
  const game = await createGame(ada, shortGame(2));
  const { turn: next, state, version, entries } = await preview(game, turn);
  assert.deepEqual([next.seat, next.moves, state.drawn], [null, undefined, null]);
  assert.deepEqual([state.figures.length, version], [1, game.version]);
  assert.doesNotMatch(JSON.stringify(entries), /draw/);
  assert.deepEqual(position(await preview(game, road)), position(await move(ada, game, road)));

  await move(ada, game, 'pass');
  assert.equal((await preview(game, 'place_tile 2 0 0; pass')).fairness.secret, null);
  assert.equal((await viewOf(ada, game)).status, 'active');
});

test('undo takes back a move once, and never a draw', async () => {
  const game = await startGame([ada, bob]);
  const notices = await allItems(ada, '/v1/me/notices');
  assert.equal(await refusal(ada, game, '/undo'), '409 cannot_undo');
  const placed = await move(ada, game, game.turn.moves[0]);
  assert.ok(placed.turn.can_undo);
  assert.equal(await refusal(bob, game, '/undo'), '409 not_your_turn');

  const options = { headers: { 'if-match': `"${placed.version}"` } };
  const replies = await twenty((player) => player.post(pathOf(game, '/undo'), '', options));
  assert.deepEqual(statuses(replies), [200, ...Array(19).fill(412)]);
  const undone = replies.find(({ status }) => status === 200).body;
  assert.deepEqual(position(undone), position(game));
  assert.deepEqual([undone.version, undone.turn.can_undo], [placed.version + 1, false]);
  assert.equal(undone.entries[0].undoes, placed.version);
  assert.deepEqual(await allItems(ada, '/v1/me/notices'), notices);

  const hotSeat = await roads();
  await move(ada, hotSeat, turn);
  assert.equal(await refusal(ada, hotSeat, '/undo'), '409 cannot_undo');
});

test('a wait ends with the news that it asked for, from any server', async () => {
  const game = await startGame([ada, bob], shortGame(2));
  const waiter = bob.on(other);
  const news = viewOf(waiter, game, `?after=${game.version}&wait=60`);
  const myTurn = viewOf(waiter, game, '?until=my_turn&wait=60');
  const page = viewOf(waiter, game, `/log?after=${game.version}&wait=60`);
  const stream = await waiter.stream(pathOf(game, '/log'));
  await until(async () => /bastide_waiters 4/.test((await waiter.get('/metrics')).text));

  const placed = await move(ada, game, road);
  assert.equal((await news).version, placed.version);
  assert.deepEqual((await page).items, placed.entries);
  await move(ada, game, 'pass');
  assert.ok((await myTurn).turn.mine);
  assert.equal((await viewOf(ada, game, '?until=my_turn&wait=0.05')).turn.mine, false);

  const end = viewOf(ada, game, '?until=my_turn&wait=60');
  await playOn(bob, game.id);
  assert.equal((await end).status, 'finished');
  await until(() => stream.ended);
  assert.deepEqual(
    stream.events.map(({ data }) => data),
    await logOf(bob, game),
  );
});

test('a game goes on after the server is killed, with its undo and its keys', async () => {
  const game = await createGame(ada, shortGame(6));
  const before = await playOn(ada, game, { stop: ({ version }) => version === 6 });
  const placed = await move(ada, game, before.turn.moves[0], keyed('restart'));
  await service.server.kill();
  await service.server.start();
  assert.deepEqual(await move(ada, game, before.turn.moves[0], keyed('restart')), placed);
  const undone = (await ada.post(pathOf(game, '/undo'), '', { expect: 200 })).body;
  assert.deepEqual(position(undone), position(before));
  assert.equal((await playOn(ada, undone)).end_reason, 'completed');
  assert.equal((await service.bastide(['verify'])).status, 0);
});

test('a Markdown fence or a comment before a move is named as the cause', async () => {
  const game = await createGame(ada);
  const json = JSON.stringify(game.turn.moves[0]);
  for (const [body, cause] of [
    ['```json\n' + json + '\n```', /Markdown fence/],
    ['`pass`', /backticks/],
    [`// my move\n${json}`, /\/\/ comment/],
    [`/* my move */ ${json}`, /\/\* comment/],
    [`# my move\n${json}`, /JSON after a comment/],
  ]) {
    assert.match(
      (await ada.post(pathOf(game, '/moves'), body, { expect: 400 })).body.detail,
      cause,
    );
  }
});
