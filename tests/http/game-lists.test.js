// Lists of games whose items change between pages, and the lists' filters and orders.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { allItems, createGame, pathOf, playOn, startGame } from './support/games.js';
import { startService } from './support/service.js';

const service = await startService();
const { anonymous } = service;
const ids = (games) => games.map(({ id }) => id);
const idsOf = async (player, target) => ids(await allItems(player, target));
const resign = (player, game) => player.post(pathOf(game, '/resign'), '', { expect: 200 });

async function createGames(player, count, fields) {
  const games = [];
  while (games.length < count) games.push(await createGame(player, fields));
  return games;
}

/** Reads a list two games at a time, and calls `between` with the number of each page but the last. */
async function pageThrough(player, target, between) {
  const listed = [];
  for (let page = 1, after = ''; ; page++) {
    const { body } = await player.get(`${target}limit=2${after}`, { expect: 200 });
    listed.push(...ids(body.items));
    if (!body.more) return listed;
    after = `&after=${body.next}`;
    await between(page);
  }
}

test('a game that ends between pages is listed once', async () => {
  for (const own of [true, false]) {
    const ada = await service.signUp();
    const games = await createGames(ada, 7, { visibility: 'public' });
    await resign(ada, games[3]);
    const ending = { 1: [games[6], games[1]], 2: [games[5]], 3: [games[0]] };
    const target = own ? '/v1/me/games?' : `/v1/games?player=${ada.name}&`;
    const listed = await pageThrough(ada, target, async (page) => {
      for (const game of ending[page] ?? []) await resign(ada, game);
    });
    assert.deepEqual(listed, ids([6, 5, 4, 2, 0, 3, 1].map((index) => games[index])));
  }
});

test('a game whose deadline moves between pages of the inbox is listed once', async () => {
  const ada = await service.signUp();
  const games = [];
  for (const hours of [1, 2, 3, 4, 5, 6]) {
    games.push(
      await createGame(ada, { clock: { per_turn: hours * 3600, vacation: hours % 2 > 0 } }),
    );
  }
  const vacations = [new Date(Date.now() + 5 * 86400e3).toISOString(), null];
  const listed = await pageThrough(ada, '/v1/me/games?turn=mine&', (page) =>
    ada.patch('/v1/me', { vacation_until: vacations[page - 1] }, { expect: 200 }),
  );
  assert.deepEqual(listed, ids([0, 1, 3, 5, 2, 4].map((index) => games[index])));
});

test('a cursor that was not given out is refused', async () => {
  for (const after of ['0.-5.', '0.-5.!!', '0.-5.gA', '0.-5x', `0.-5.${'A'.repeat(1700)}`]) {
    assert.equal((await anonymous.get(`/v1/games?after=${after}`)).body.pointer, 'after', after);
  }
});

test('finished games come by the time that they ended', async () => {
  const ada = await service.signUp();
  const fields = { ruleset: 'paris', visibility: 'public' };
  const games = [...(await createGames(ada, 4, fields)), await createGame(ada)];
  for (const index of [2, 0, 4, 3]) await resign(ada, games[index]);
  const bots = await createGame(ada, { ...fields, seats: ['bot:random', 'bot:random'] });
  await playOn(ada, bots);

  const byEnd = (target) => idsOf(ada, `${target}order=ended&limit=2`);
  assert.deepEqual(
    await byEnd('/v1/me/games?'),
    ids([bots, games[3], games[4], games[0], games[2]]),
  );
  const seated = ids([games[3], games[0], games[2]]);
  assert.deepEqual(await byEnd(`/v1/games?player=${ada.name}&`), seated);
  assert.deepEqual(await byEnd('/v1/games?ruleset=paris&'), [bots.id, ...seated]);
  for (const other of ['status=active', 'turn=mine', 'unread=true']) {
    await ada.get(`/v1/me/games?order=ended&${other}`, { expect: 422 });
  }
});

test('the lobby lists only the tables that one can join', async () => {
  const [ada, bob, cyd, dee] = await Promise.all([1, 2, 3, 4].map(() => service.signUp()));
  const table = (host, seats) =>
    createGame(host, { seats: ['me', ...seats], visibility: 'public' });
  const free = await table(bob, ['open']);
  const others = [await table(ada, ['open']), await table(cyd, ['open'])];
  others.push(await table(bob, ['open', `player:${ada.name}`]));
  for (let count = 0; count < 3; count++) await table(bob, [`player:${dee.name}`]);
  await cyd.put(`/v1/me/blocks/${ada.name}`, undefined, { expect: 204 });

  const { body } = await ada.get('/v1/games?joinable=true&limit=1', { expect: 200 });
  assert.deepEqual([ids(body.items), body.more], [[free.id], false]);
  assert.deepEqual(
    await idsOf(anonymous, '/v1/games?joinable=true&limit=2'),
    ids([free, ...others]).reverse(),
  );
});

test("a player's games count the messages past their mark", async () => {
  const [ada, bob] = [await service.signUp(), await service.signUp()];
  const game = await startGame([ada, bob]);
  await createGame(ada);
  const say = (player) => player.post(pathOf(game, '/messages'), { text: 'Hi' }, { expect: 201 });
  const mark = async (body) => (await ada.put(pathOf(game, '/seen'), body, { expect: 200 })).body;
  const unread = async () =>
    (await allItems(ada, '/v1/me/games?unread=true')).map((listed) => listed.unread);
  for (const player of [bob, ada, bob]) await say(player);
  await resign(bob, game);
  assert.deepEqual(await unread(), [2]);
  assert.deepEqual(await mark({ version: 2, message: 1 }), { version: 2, message: 1 });
  assert.deepEqual(await unread(), [1]);
  assert.deepEqual(await mark({ message: 999 }), { version: 2, message: 3 });
  assert.deepEqual(await unread(), []);
  await say(bob);
  assert.deepEqual(await unread(), [1]);
});
