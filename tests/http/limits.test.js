// The limits on games, waiters and sign-ups, each just below and just above.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Client } from './support/client.js';
import { createGame, pathOf, shortGame } from './support/games.js';
import { startService, until } from './support/service.js';

const service = await startService();
const limited = await service.addServer({ BASTIDE_RATE_LIMIT: '100000' });

const zilch = { ruleset: 'zilch', seats: ['me', 'me'] };

/** Runs `work` so many times, a few at once. Resolves to the results. */
async function times(count, work) {
  const results = [];
  while (results.length < count) {
    const batch = Array.from({ length: Math.min(20, count - results.length) }, () => work());
    results.push(...(await Promise.all(batch)));
  }
  return results;
}

function assertRateLimited({ status, body, headers }, what) {
  assert.deepEqual([status, body.code], [429, 'rate_limited']);
  assert.match(body.detail, what);
  assert.ok(headers['retry-after'] >= 1);
}

/** The allowance refills while it is being used, so on a slow machine a few more may pass. */
async function firstRefusal(ask) {
  for (let extra = 0; extra < 20; extra++) {
    const reply = await ask();
    if (reply.status >= 400) return reply;
  }
  assert.fail('nothing was refused');
}

test('a player starts 600 games in an hour, has 1,000 going, and lists as many at once', async () => {
  const ada = await service.signUp();
  const create = (server, expect) =>
    ada.on(server).post('/v1/games', zilch, { expect, described: false });
  await times(600, () => create(limited, 201));
  assertRateLimited(await firstRefusal(() => create(limited)), /new games/);

  const [{ body: last }] = await times(
    1000 - (await service.database.sql('SELECT count(*) FROM games')),
    () => create(service.server, 201),
  );
  assert.equal((await create(service.server, 409)).body.code, 'limit_reached');
  await ada.post(pathOf(last, '/resign'), undefined, { expect: 200 });
  await create(service.server, 201);

  const { body } = await ada.get('/v1/me/games?limit=1001', { described: false });
  assert.deepEqual([body.items.length, body.more], [1000, true]);
});

test('an address signs up 60 players in an hour', async () => {
  let count = 0;
  const signUp = (expect) =>
    new Client(limited).post('/v1/players', { name: `eager${count++}` }, { expect });
  await times(60, () => signUp(201));
  assertRateLimited(await firstRefusal(signUp), /sign-ups/);
});

test('a name, a key, a wait and a deck each have their most', async () => {
  const ada = await service.signUp();
  const game = await createGame(ada);
  const keyed = (size) => ({ headers: { 'idempotency-key': 'k'.repeat(size) } });
  for (const [most, ask] of [
    [80, (size) => ada.post('/v1/games', { ...zilch, name: '🏰'.repeat(size) })],
    [255, (size) => ada.post('/v1/games', zilch, keyed(size))],
    [60, (size) => ada.get(pathOf(game, `/log?after=0&wait=${size}`))],
    [
      8000,
      (size) => ada.post('/v1/games', { ...zilch, ruleset: 'carcassonne', ...shortGame(size) }),
    ],
  ]) {
    const [within, past] = [await ask(most), await ask(most + 1)];
    assert.ok(within.status < 300, within.text);
    assert.ok(past.status >= 400 && past.status < 500, past.text.slice(0, 300));
    assert.match(past.body.detail, new RegExp(`\\b${most}\\b`));
  }
});

test('a request holds 64 moves', async () => {
  const ada = await service.signUp();
  const game = await createGame(ada);
  const send = (count) => ada.post(pathOf(game, '/moves'), 'pass;'.repeat(count), { expect: 422 });
  assert.equal((await send(64)).body.code, 'illegal_move');
  assert.match((await send(65)).body.detail, /64 moves/);
});

test('a waiter past the limit gets 503, while other requests are answered', async () => {
  const small = await service.addServer({ BASTIDE_MAX_WAITERS: '2' });
  const ada = (await service.signUp()).on(small);
  const stream = await ada.stream('/v1/me/notices');
  const poll = ada.get('/v1/me/notices?wait=60', { expect: 200 });
  await until(async () => (await small.metric('bastide_waiters')) === 2);

  const refused = await ada.get('/v1/me/notices?wait=60', { expect: 503 });
  assert.equal(refused.body.code, 'server_busy');
  await ada.get('/v1/me/notices', { expect: 200 });
  await createGame(ada);
  await poll;
  await until(async () => (await small.metric('bastide_waiters')) === 1);
  await ada.get('/v1/me/notices?after=1&wait=0.01', { expect: 200 });
  stream.close();
});

test('one address has 2,000 waiters and 4,000 connections', async () => {
  const server = await service.addServer({ BASTIDE_RATE_LIMIT: '100000' });
  const ada = await service.signUp();
  const game = await createGame(ada);
  const head = `GET ${pathOf(game, '?after=99&wait=60')} HTTP/1.0\r\n\r\n`;
  const sockets = await times(2000, () => server.connect());
  sockets.forEach((socket) => socket.write(head));
  await until(async () => (await server.metric('bastide_waiters')) === 2000);
  assert.match(await server.raw(head), /^HTTP\/1\.1 429 [^]*2000 long polls/);

  server.agent.destroy();
  const health = () => server.raw('GET /healthz HTTP/1.0\r\n\r\n');
  sockets.push(...(await times(1999, () => server.connect())));
  await until(async () => (await health()).startsWith('HTTP/1.1 200'));
  await until(async () => {
    sockets.push(await server.connect());
    return /^HTTP\/1\.1 429 [^]*4000 connections/.test(await health());
  });
  sockets.forEach((socket) => socket.destroy());
});

for (const [most, status, rate] of [
  [128, 429, '100000'],
  [512, 503, '0'],
]) {
  test(`a slow request gets ${status} behind ${most} others`, async () => {
    const settings = { BASTIDE_RATE_LIMIT: rate, BASTIDE_DATABASE_TIMEOUT_MS: '90000' };
    const server = await service.addServer(settings);
    const ask = () => server.raw('GET /v1/games/absent/export HTTP/1.0\r\n\r\n');
    let queued;
    await service.database.whileLocked('games', 'ACCESS EXCLUSIVE', async () => {
      queued = Array.from({ length: most }, ask);
      await until(async () => (await server.metric('bastide_slow_requests')) === most);
      assert.match(await ask(), new RegExp(`^HTTP/1.1 ${status} [^]*${most} slow requests`));
    });
    for (const answer of await Promise.all(queued)) assert.match(answer, /^HTTP\/1\.1 404 /);
  });
}
