// Creating games, filling their seats, and finding them again.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { allItems, createGame, logOf, move, pathOf, playOn } from './support/games.js';
import { noticesOf, playTurn, refusal, shortGame, startGame, viewOf } from './support/games.js';
import { startService } from './support/service.js';

const service = await startService();
const other = await service.addServer();
const { anonymous } = service;
const players = (count) => Promise.all(Array.from({ length: count }, () => service.signUp()));
const ids = (games) => games.map(({ id }) => id);

test('a new game is shown whole, and its legal moves only to the one who is to move', async () => {
  const [ada] = await players(1);
  const body = { RuleSet: 'Carcassonne', seats: ['ME', 'me'], name: '<b>Ours</b>' };
  const { body: game, headers } = await ada.post('/v1/games', body, { expect: 201 });
  assert.equal(headers.location, pathOf(game));
  assert.deepEqual([game.status, game.you, game.clock], ['active', [0, 1], null]);
  assert.equal(game.options.followers, 7);
  assert.ok(game.turn.mine && game.turn.moves.length > 0);
  assert.deepEqual(game.entries, await logOf(ada, game));
  assert.equal(game.version, game.entries.length);

  const watched = await anonymous.get(pathOf(game), { expect: 200 });
  assert.deepEqual([watched.body.you, watched.body.turn.mine], [[], false]);
  assert.equal(watched.body.turn.moves, undefined);
  assert.equal(watched.headers.etag, `"${game.version}"`);
  assert.equal(watched.headers['cache-control'], 'private, no-cache');
  const unchanged = { headers: { 'if-none-match': watched.headers.etag }, expect: 304 };
  await anonymous.get(pathOf(game), unchanged);
  const { text } = await ada.get(pathOf(game, '/board.svg'), { expect: 200 });
  assert.ok(text.includes('Ours') && !text.includes('<b>'));
});

test('a bad wish for a game names its field, and creates nothing', async () => {
  const [ada] = await players(1);
  for (const [fields, pointer, detail] of [
    [{ ruleset: 'carcasone' }, '/ruleset', /Did you mean "carcassonne"/],
    [{ seats: null }, '/seats', /must be given/],
    [{ seats: [] }, '/seats', /2 to 6 seats, not 0/],
    [{ seats: Array(300).fill('me') }, '/seats', /not 300/],
    [{ seats: ['me', 7] }, '/seats/1', /string/],
    [{ seats: ['me', 'you'] }, '/seats/1', /"player:NAME"/],
    [{ seats: ['me', 'bot:clever'] }, '/seats/1', /greedy/],
    [{ seats: ['me', 'player:nobody'] }, '/seats/1', /no player named/],
    [{ options: { folowers: 3 } }, '/options/folowers', /Did you mean "followers"/],
    [{ options: { copies: 4294967297 } }, '/options/copies', /copies/],
    [{ clock: { per_turn: 0 } }, '/clock/per_turn', /from 1 up/],
    [{ clock: { bank: 5 } }, '/clock/per_turn', /must be given/],
    [{ name: 'x'.repeat(81) }, '/name', /80/],
    [{ visibilty: 'public' }, '/visibilty', /"visibility"/],
  ]) {
    const body = { ruleset: 'carcassonne', seats: ['me', 'me'], ...fields };
    const problem = (await ada.post('/v1/games', body, { expect: 422 })).body;
    assert.equal(problem.pointer, pointer);
    assert.match(problem.detail, detail);
  }
  assert.deepEqual(await allItems(ada, '/v1/me/games'), []);
});

test('an invitation is taken up or declined, and an open seat takes the join code', async () => {
  const [ada, bob, cy, di] = await players(4);
  const seats = ['me', `player:${bob.name.toUpperCase()}`, `player:${cy.name}`];
  const game = await createGame(ada, { seats });
  assert.deepEqual([game.status, game.turn, game.state], ['open', null, null]);
  assert.equal(game.clock.per_turn, 3 * 24 * 3600);
  assert.deepEqual(ids(await allItems(cy, '/v1/me/games')), [game.id]);
  assert.equal(await refusal(ada, game, '/moves', 'pass'), '409 game_not_active');
  assert.equal(await refusal(di, game, '/join', { join_code: game.join_code }), '409 no_free_seat');

  await bob.post(pathOf(game, '/join'), undefined, { expect: 200 });
  const declined = (await cy.post(pathOf(game, '/leave'), undefined, { expect: 200 })).body;
  assert.deepEqual(declined.seats[2], { seat: 2, status: 'open', score: 0, bank_left: 0 });
  assert.equal(declined.join_code, undefined);
  assert.deepEqual(await allItems(cy, '/v1/me/games'), []);
  assert.equal(await refusal(bob, game, '/join'), '409 already_seated');
  assert.equal(await refusal(di, game, '/join', { join_code: 'guess' }), '403 wrong_join_code');
  assert.equal(await refusal(di, game, '/leave'), '403 not_your_seat');

  const code = { join_code: (await viewOf(bob, game)).join_code.toUpperCase() };
  const started = (await di.post(pathOf(game, '/join'), code, { expect: 200 })).body;
  assert.deepEqual([started.status, started.you], ['active', [2]]);
  assert.equal(await refusal(di, game, '/leave'), '409 game_not_open');
  assert.deepEqual(await noticesOf(ada), ['declined', 'started', 'your_turn']);
  assert.deepEqual(await noticesOf(bob), ['invited', 'started']);
  assert.deepEqual(await noticesOf(cy), ['invited']);
});

test('its creator cancels an open game by leaving', async () => {
  const [ada, bob] = await players(2);
  const game = await createGame(ada, { seats: ['me', `player:${bob.name}`] });
  const { body } = await ada.post(pathOf(game, '/leave'), undefined, { expect: 200 });
  assert.deepEqual([body.status, body.end_reason], ['cancelled', 'cancelled']);
  assert.equal(await refusal(bob, game, '/join'), '409 game_not_open');
  assert.deepEqual(await noticesOf(bob), ['invited', 'cancelled']);
});

test('to a stranger a private game is just like one that is not there', async () => {
  const [ada, bob] = await players(2);
  const game = await createGame(ada, { seats: ['me', 'open', 'open'], visibility: 'private' });
  const reads = ['', '?at=1', '/log', '/board.txt', '/board.svg', '/export', '/hint', '/seen'];
  const writes = ['/join', '/leave', '/moves', '/moves?version=x', '/preview', '/undo', '/resign'];
  for (const [method, rest] of [
    ...reads.map((rest) => ['GET', rest]),
    ...[...writes, '/fork'].map((rest) => ['POST', rest]),
  ]) {
    const ask = (id) => bob.request(method, pathOf(id, rest), undefined, { expect: 404 });
    assert.equal((await ask(game)).text, (await ask('0000000000000000')).text);
  }

  await bob.post(pathOf(game, `/join?join_code=${game.join_code}`), undefined, { expect: 200 });
  const keyed = { headers: { 'idempotency-key': 'leaving' }, expect: 200 };
  const left = await bob.post(pathOf(game, '/leave'), undefined, keyed);
  await ada.post(pathOf(game, '/leave'), undefined, { expect: 200 });
  const again = await bob.post(pathOf(game, '/leave'), undefined, keyed);
  assert.deepEqual([again.body.status, again.body.entries], ['open', left.body.entries]);
});

test('a block keeps out invitations and joins', async () => {
  const [ada, bob] = await players(2);
  await ada.put(`/v1/me/blocks/${bob.name}`);
  const invitation = { ruleset: 'paris', seats: ['me', `player:${ada.name}`] };
  assert.equal((await bob.post('/v1/games', invitation, { expect: 403 })).body.code, 'blocked');
  const game = await createGame(ada, { seats: ['me', 'open'] });
  assert.equal(await refusal(bob, game, '/join', { join_code: game.join_code }), '403 blocked');
});

test('of 20 joins at once over two servers, 3 get the 3 seats', async () => {
  const [host, ...guests] = await players(21);
  const game = await createGame(host, { seats: ['me', 'open', 'open', 'open'] });
  const join = (guest, i) =>
    (i % 2 ? guest.on(other) : guest).post(pathOf(game, '/join'), { join_code: game.join_code });
  const replies = await Promise.all(guests.map(join));
  const seated = guests.filter((_, i) => replies[i].status === 200).map(({ name }) => name);
  assert.equal(replies.filter(({ body }) => body.code === 'no_free_seat').length, 17);
  const { seats, status } = await viewOf(host, game);
  assert.equal(status, 'active');
  assert.deepEqual(seats.map(({ player }) => player).sort(), [host.name, ...seated].sort());
});

test('shuffled seats keep their holders, in another order', async () => {
  const [ada] = await players(1);
  const seats = [...Array(10).fill('me'), ...Array(10).fill('bot:random')];
  const game = await createGame(ada, { ruleset: 'banoffee', seats, shuffle_seats: true });
  assert.equal(game.you.length, 10);
  assert.notDeepEqual(game.you, [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]);
});

test('public games are listed, the newest first, by status, ruleset and player', async () => {
  const [ada, bob] = await players(2);
  const open = { seats: ['me', 'open'], visibility: 'public' };
  const first = await createGame(ada, open);
  const second = await createGame(bob, { ...open, ruleset: 'zilch' });
  const third = await createGame(ada, open);
  await createGame(ada, { seats: ['me', 'open'] });
  await bob.post(pathOf(first, '/join'), undefined, { expect: 200 });
  await ada.post(pathOf(third, '/leave'), undefined, { expect: 200 });

  for (const [query, games] of [
    ['', [third, second, first]],
    ['status=open', [second]],
    ['status=active,cancelled', [third, first]],
    ['ruleset=zilch', [second]],
    [`player=${ada.name}`, [first, third]],
    [`player=${ada.name}&status=cancelled`, [third]],
    [`player=${bob.name}&ruleset=carcassonne`, [first]],
    ['player=nobody', []],
  ]) {
    assert.deepEqual(ids(await allItems(anonymous, `/v1/games?limit=1&${query}`)), ids(games));
  }
  for (const query of ['status=over', 'ruleset=chess', 'after=soon', 'after=1.', 'limit=0']) {
    await anonymous.get(`/v1/games?${query}`, { expect: 422 });
  }
});

test('the inbox holds the games that wait for a player, the most urgent first', async () => {
  const [ada, bob] = await players(2);
  const start = (clock) => startGame([ada, bob], { clock, ...shortGame(2) });
  const [never, late] = [await start(null), await start({ per_turn: 9000 })];
  const soon = await start({ per_turn: 3000 });
  const inbox = async (player) => ids(await allItems(player, '/v1/me/games?turn=mine&limit=2'));
  assert.deepEqual([await inbox(ada), await inbox(bob)], [ids([soon, late, never]), []]);

  await playTurn(ada, late);
  assert.deepEqual([await inbox(ada), await inbox(bob)], [ids([soon, never]), [late.id]]);
  await playOn([ada, bob], late.id);
  await bob.post(pathOf(soon, '/resign'), undefined, { expect: 200 });
  assert.deepEqual([await inbox(ada), await inbox(bob)], [[never.id], []]);

  const all = await allItems(ada, '/v1/me/games?limit=1');
  assert.deepEqual(ids(all), ids([never, soon, late]));
  assert.deepEqual([all[0].state, all[0].turn.moves], [undefined, undefined]);
});

test('a read mark is shared by devices, and never goes back', async () => {
  const [ada, bob] = await players(2);
  const game = await createGame(ada);
  await move(ada, game, game.turn.moves[0]);
  const mark = (player, version, expect) =>
    player.put(pathOf(game, '/seen'), { version }, { expect });
  await mark(ada, 3, 200);
  assert.equal((await mark(ada.on(other), 2, 200)).body.version, 3);
  await mark(ada, 4, 422);
  await mark(bob, 1, 403);
  assert.equal((await viewOf(ada, game, '/seen')).version, 3);
  assert.equal((await allItems(ada, '/v1/me/games'))[0].seen, 3);
});
