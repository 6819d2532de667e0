// Finding an opponent. Each test seeks another game, so that no two tests' seeks are paired.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { allItems, noticesOf, viewOf } from './support/games.js';
import { startService, until } from './support/service.js';

const service = await startService();
const { database } = service;
const signUp = (count) => Promise.all(Array.from({ length: count }, () => service.signUp()));
const seek = async (player, body, options) =>
  (await player.post('/v1/seeks', body, { expect: 201, ...options })).body;
const reread = async (player, { id }) => (await player.get(`/v1/seeks/${id}`)).body;
const zilch = (target, fields) => ({ ruleset: 'zilch', options: { target }, ...fields });

test('two seeks with the same terms start a game, with no invitation', async () => {
  const [ada, bob] = await signUp(2);
  const terms = { ruleset: 'carcassonne', rated: true };
  const first = await seek(ada, terms);
  assert.deepEqual([first.status, first.range.min <= 1350, first.rating], ['waiting', true, 1500]);
  assert.equal((await seek(ada, terms, { expect: 200 })).id, first.id);
  for (const other of [{ rated: false }, { clock: null }, { options: { followers: 3 } }]) {
    assert.equal((await seek(bob, { ...terms, ...other })).status, 'waiting');
  }
  const [listed] = await allItems(bob, '/v1/seeks');
  assert.deepEqual([listed.player, listed.mine], [ada.name, false]);

  const { ruleset, options, clock, rated } = listed;
  const keyed = { headers: { 'idempotency-key': 'once' } };
  const second = await seek(bob, { ruleset, options, clock, rated }, keyed);
  assert.deepEqual(await seek(bob, { ruleset, options, clock, rated }, keyed), second);
  assert.equal((await reread(ada, first)).game, second.game);
  const game = await viewOf(ada, second.game);
  assert.deepEqual([game.status, game.rated, game.visibility], ['active', true, 'public']);
  assert.deepEqual(game.seats.map(({ player }) => player).sort(), [ada.name, bob.name].sort());
  assert.equal((await noticesOf(ada))[0], 'started');
  assert.deepEqual(await allItems(ada, '/v1/seeks?mine=true'), []);
  assert.equal((await ada.delete(`/v1/seeks/${first.id}`)).body.reason, 'paired');
});

test('of many seeks at once on two servers, each is paired exactly once', async () => {
  const second = await service.addServer();
  const players = await signUp(12);
  await Promise.all(
    players.map((player, i) => seek(i % 2 ? player.on(second) : player, zilch(1000))),
  );
  await service.removeServer(second);
  for (const player of players) assert.equal((await allItems(player, '/v1/me/games')).length, 1);
});

test('a seek is not paired across a block, with a bot account, or once it is deleted', async () => {
  const [ada, bob, cyd, dee] = await signUp(4);
  const robot = await service.signUp('robot', { bot: true });
  const terms = zilch(2000);
  await ada.put(`/v1/me/blocks/${bob.name}`, undefined, { expect: 204 });
  await cyd.put(`/v1/me/blocks/${ada.name}`, undefined, { expect: 204 });
  const gone = await seek(dee, terms);
  await dee.delete(`/v1/seeks/${gone.id}`, { expect: 204 });
  await dee.delete(`/v1/seeks/${gone.id}`, { expect: 404 });
  await seek(dee, terms);
  await dee.delete('/v1/me', { expect: 204 });

  for (const player of [ada, robot, bob]) assert.equal((await seek(player, terms)).game, null);
  const { seats } = await viewOf(cyd, (await seek(cyd, terms)).game);
  assert.ok(seats.some(({ player }) => player === bob.name));
});

test('a range widens as its seek waits, and the seek expires', async () => {
  const [ada, bob] = await signUp(2);
  const age = (change, { id }) =>
    database.sql(`UPDATE seeks SET ${change} WHERE id = ${id};
      UPDATE jobs SET run_at = now() WHERE kind = 'seek' AND subject = '${id}'`);
  const picky = await seek(ada, zilch(3000, { range: { min: 2500 } }));
  assert.equal((await seek(bob, zilch(3000))).status, 'waiting');
  await age("created_at = now() - interval '10 minutes'", picky);
  await until(async () => (await reread(ada, picky)).game);

  const lonely = await seek(ada, zilch(4000));
  await age('expires_at = now()', lonely);
  assert.equal((await reread(ada, lonely)).code, 'not_found');
  await until(async () => !(await database.sql(`SELECT 1 FROM seeks WHERE id = ${lonely.id}`)));
});

test('a seek that is sent again takes the new range', async () => {
  const [ada, bob] = await signUp(2);
  const picky = await seek(ada, zilch(3500, { range: { min: 2500 } }));
  assert.equal((await seek(bob, zilch(3500))).status, 'waiting');
  const wider = zilch(3500, { range: { min: 1000, max: 2000 } });
  const { body } = await ada.post('/v1/seeks', wider, { expect: 200 });
  assert.deepEqual([body.id, body.status, body.range.min], [picky.id, 'paired', 1000]);
});

test('a seek whose range is narrowed is looked at again as it widens', async () => {
  const [ada] = await signUp(1);
  const { id } = await seek(ada, zilch(3600));
  const job = `kind = 'seek' AND subject = '${id}'`;
  await database.sql(`UPDATE jobs SET run_at = now() + '10 minutes' WHERE ${job}`);
  await ada.post('/v1/seeks', zilch(3600, { range: { min: 2500 } }), { expect: 200 });
  assert.equal(
    await database.sql(`SELECT run_at < now() + '1 minute' FROM jobs WHERE ${job}`),
    't',
  );
});

test('a bad seek is refused with its cause', async () => {
  const [ada] = await signUp(1);
  for (const [body, cause] of [
    [{ ruleset: 'banoffee' }, 'seek_seats'],
    [{ ruleset: 'carcassonne', options: { deck: ['U'] } }, 'seek_deck'],
    [zilch(5000, { range: { min: 1600, max: 1500 } }), '/range/min'],
    [zilch(5000, { seats: ['me', 'open'] }), '/seats'],
  ]) {
    const { reason, pointer } = (await ada.post('/v1/seeks', body, { expect: 422 })).body;
    assert.equal(reason ?? pointer, cause);
  }
  for (let count = 0; count < 10; count++) await seek(ada, zilch(5000 + count * 1000));
  assert.equal((await ada.post('/v1/seeks', zilch(20000), { expect: 409 })).body.reason, 'seeks');
});
