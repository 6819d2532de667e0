// Rematches, changed seats, invitations and blocks, and stopping a game of bots.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { allItems, createGame, logOf, noticesOf, pathOf, playOn } from './support/games.js';
import { refusal, shortGame, startGame, viewOf } from './support/games.js';
import { startService } from './support/service.js';

const service = await startService();
const signUp = (count) => Promise.all(Array.from({ length: count }, () => service.signUp()));
const holders = ({ seats }) => seats.map(({ player, bot, status }) => player ?? bot ?? status);
const invite = (host, guests, fields) =>
  createGame(host, { seats: ['me', ...guests.map(({ name }) => `player:${name}`)], ...fields });
const finished = async (players, fields) =>
  playOn(players, await startGame(players, { ...shortGame(), ...fields }));
const block = (player, other) =>
  player.put(`/v1/me/blocks/${other.name}`, undefined, { expect: 204 });
const refused = ({ status, body }) => [status, body.code, body.reason].join(' ').trim();

test('players who all ask for the rematch at once meet in one game', async () => {
  const players = await signUp(3);
  const game = await finished(players, { shuffle_seats: true, visibility: 'private' });
  assert.equal(game.rematch, null);
  const replies = await Promise.all(players.map((player) => player.post(pathOf(game, '/rematch'))));
  assert.deepEqual(replies.map(({ status }) => status).sort(), [200, 200, 201]);

  const cached = { headers: { 'if-none-match': `"${game.version}"` }, expect: 200 };
  const { rematch } = (await players[0].get(pathOf(game), cached)).body;
  for (const { body } of replies) assert.equal(body.id, rematch);
  const again = (await players[1].post(pathOf(game, '/rematch'), '', { expect: 200 })).body;
  const [first, ...others] = holders(game);
  assert.deepEqual([again.status, holders(again)], ['active', [...others, first]]);
  assert.equal((await allItems(players[0], '/v1/me/games')).length, 2);
});

test('a rematch can be declined and still taken, and a cancelled one makes way', async () => {
  const [ada, bob, cyd] = await signUp(3);
  assert.equal(await refusal(ada, await createGame(ada), '/rematch'), '409 game_not_finished');
  const game = await finished([ada, bob]);
  const ask = async (player, expect) =>
    (await player.post(pathOf(game, '/rematch'), '', { expect })).body;
  const first = await ask(ada, 201);
  const offer = (await allItems(bob, '/v1/me/notices')).find(({ type }) => type === 'rematch');
  assert.equal(offer.game, game.id);
  assert.equal(await refusal(cyd, game, '/rematch'), '403 not_your_seat');

  await ada.post(pathOf(first, '/leave'), '', { expect: 200 });
  const second = await ask(bob, 201);
  assert.notEqual(second.id, first.id);
  await ada.post(pathOf(second, '/leave'), '', { expect: 200 });
  assert.deepEqual(holders(await ask(ada, 200)), [bob.name, ada.name]);
});

test('a rematch that is asked for again under its key gets the first answer', async () => {
  const players = await signUp(2);
  const [game, other] = [await finished(players), await finished(players)];
  const headers = { 'idempotency-key': 'once' };
  for (const [player, expect] of [
    [players[0], 201],
    [players[1], 200],
  ]) {
    const ask = async () =>
      (await player.post(pathOf(game, '/rematch'), '', { headers, expect })).body;
    assert.deepEqual(await ask(), await ask());
    await player.post(pathOf(other, '/rematch'), '', { headers, expect: 422 });
  }
});

test('the creator refills a declined seat, and the log still verifies', async () => {
  const [ada, bob, cyd, dee] = await signUp(4);
  const game = await invite(ada, [bob, cyd], shortGame());
  const put = (seat, holder, player = ada) =>
    player.put(pathOf(game, `/seats/${seat}`), { holder });
  await bob.post(pathOf(game, '/leave'), '', { expect: 200 });
  assert.equal(refused(await put(1, 'open', cyd)), '403 forbidden');
  assert.equal(refused(await put(0, 'open')), '409 no_free_seat');
  assert.equal(refused(await put(3, 'open')), '422 invalid_field');
  assert.equal(refused(await put(1, 'player:nobody')), '422 invalid_field no_such_player');

  const { version } = (await put(2, `player:${dee.name}`)).body;
  assert.equal((await put(2, `player:${dee.name.toUpperCase()}`)).body.version, version);
  assert.deepEqual(await noticesOf(dee), ['invited']);
  assert.deepEqual(await allItems(cyd, '/v1/me/games'), []);
  await dee.post(pathOf(game, '/join'), '', { expect: 200 });
  const started = (await put(1, 'bot:random')).body;
  assert.deepEqual([started.status, holders(started)], ['active', [ada.name, 'random', dee.name]]);
  assert.equal((await put(1, 'bot:random')).status, 200);
  assert.equal(refused(await put(1, 'open')), '409 game_not_open');

  await playOn([ada, dee], game.id);
  const changes = (await logOf(ada, game)).filter(({ kind }) => kind === 'seat');
  assert.deepEqual(changes.flatMap(holders), [dee.name, 'random']);
  const input = JSON.stringify(await viewOf(ada, game, '/export'));
  assert.equal((await service.bastide(['verify', '-'], { input })).stderr, '');
  assert.equal((await service.bastide(['verify'])).status, 0);
});

test('a join code shows what it invites to, also of a private game', async () => {
  const [ada] = await signUp(1);
  const game = await createGame(ada, { seats: ['me', 'open'], visibility: 'private' });
  const look = (code) => service.anonymous.get(pathOf(game, `/invitation?join_code=${code}`));
  const { body } = await look(game.join_code);
  assert.deepEqual([body.creator, body.clock, body.join_code], [ada.name, game.clock, undefined]);
  assert.equal((await look('wrong')).status, 404);
  await ada.post(pathOf(game, '/leave'), '', { expect: 200 });
  assert.equal((await look(game.join_code)).body.status, 'cancelled');
});

test('invitations to one player have a limit, and a block declines them all', async () => {
  const [pest, ada, bob] = await signUp(3);
  for (let count = 0; count < 25; count++) await invite(pest, [ada]);
  const body = { ruleset: 'zilch', seats: ['me', `player:${ada.name}`] };
  assert.equal(refused(await pest.post('/v1/games', body)), '409 limit_reached invitations');
  const welcome = await invite(bob, [ada]);

  await block(ada, pest);
  assert.deepEqual(
    (await allItems(ada, '/v1/me/games')).map(({ id }) => id),
    [welcome.id],
  );
  for (const game of await allItems(pest, '/v1/me/games')) assert.equal(holders(game)[1], 'open');
});

test('nobody is left invited to a game that a block keeps from starting', async () => {
  const [host, ada, bob, cyd] = await signUp(4);
  const [both, seated] = [await invite(host, [ada, bob]), await invite(host, [ada, bob])];
  await ada.post(pathOf(seated, '/join'), '', { expect: 200 });
  await block(ada, bob);
  assert.deepEqual(holders(await viewOf(host, both)), [host.name, 'open', bob.name]);
  assert.deepEqual(holders(await viewOf(host, seated)), [host.name, ada.name, 'open']);

  const create = (player, guests) =>
    player.post('/v1/games', {
      ruleset: 'zilch',
      seats: guests.map(({ name }) => `player:${name}`),
    });
  assert.equal(refused(await create(host, [ada, bob])), '403 blocked between_guests');
  assert.equal(refused(await create(host, [bob, ada])), '403 blocked between_guests');
  assert.equal(refused(await create(ada, [cyd, bob])), '403 blocked blocked_by_you');
  const holder = `player:${ada.name}`;
  assert.equal((await host.put(pathOf(both, '/seats/1'), { holder })).body.code, 'blocked');
  assert.equal(await refusal(ada, both, '/join', { join_code: both.join_code }), '403 blocked');
});

test('a game in which only bots play ends when its creator leaves or is deleted', async () => {
  const [ada, bob] = await signUp(2);
  const bots = Array(6).fill('bot:random');
  const endless = (seats) => createGame(ada, { ruleset: 'zilch', seats, options: { target: 1e6 } });
  const watched = await endless(bots);
  assert.equal(await refusal(bob, watched, '/leave'), '403 not_your_seat');
  const { body } = await ada.post(pathOf(watched, '/leave'), '', { expect: 200 });
  assert.deepEqual([body.status, body.end_reason], ['cancelled', 'cancelled']);

  const played = await endless(['me', ...bots]);
  assert.equal(await refusal(ada, played, '/leave'), '409 game_not_open');
  const games = [played, await endless(bots)];
  await ada.delete('/v1/me', { expect: 204 });
  for (const game of games) assert.equal((await viewOf(bob, game)).status, 'cancelled');
  assert.equal((await service.bastide(['verify'])).status, 0);
});
