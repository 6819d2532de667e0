// Web Push, to push services that these tests run on loopback.
import assert from 'node:assert/strict';
import { createPublicKey, verify } from 'node:crypto';
import { test } from 'node:test';
import { loopbackCertificate } from './support/certificate.js';
import { allItems, createGame, pathOf, playTurn, startGame } from './support/games.js';
import { PushBrowser } from './support/push-browser.js';
import { quietNow } from './support/quiet-hours.js';
import { Receiver, status } from './support/receiver.js';
import { startService, until } from './support/service.js';

const SITE = 'https://bastide.example';
const PATH = '/v1/me/push-subscriptions';
const certificate = await loopbackCertificate();
const service = await startService({
  BASTIDE_WEBHOOK_ALLOW_PRIVATE: '1',
  BASTIDE_CA_FILE: certificate.file,
  BASTIDE_PUBLIC_URL: SITE,
});
const { database } = service;
const host = await service.signUp();
const serverKey = async (client) => (await client.get('/v1/server')).body.vapid_public_key;

/** A new player with one subscribed browser. */
async function subscribed(answer) {
  const [player, receiver] = [
    await service.signUp(),
    await new Receiver(answer).start(certificate),
  ];
  const browser = new PushBrowser(receiver.url);
  const { id } = (await player.post(PATH, browser.subscription, { expect: 201 })).body;
  const busy = `SELECT 1 FROM jobs WHERE kind = 'push' AND subject = '${id}'
                AND run_at < now() + '1 minute'`;
  return {
    ...{ player, receiver, browser, id },
    invite: (fields) => createGame(host, { seats: ['me', `player:${player.name}`], ...fields }),
    choose: (body) => player.patch('/v1/me/notice-settings', body, { expect: 200 }),
    /** Resolves to all messages so far, once no more are due. */
    async messages() {
      await until(async () => !(await database.sql(busy)));
      return receiver.calls.map(({ bytes }) => browser.read(bytes));
    },
  };
}

function readVapid(authorization) {
  const [, signed, signature, key] = /^vapid t=(.+)\.(.+), k=(.+)$/.exec(authorization);
  const point = Buffer.from(key, 'base64url');
  const [x, y] = [point.subarray(1, 33), point.subarray(33)].map((n) => n.toString('base64url'));
  const publicKey = createPublicKey({ key: { kty: 'EC', crv: 'P-256', x, y }, format: 'jwk' });
  const options = { key: publicKey, dsaEncoding: 'ieee-p1363' };
  assert.ok(verify('sha256', Buffer.from(signed), options, Buffer.from(signature, 'base64url')));
  const [header, claims] = signed
    .split('.')
    .map((part) => JSON.parse(Buffer.from(part, 'base64url')));
  return { key, header, claims };
}

test('servers that start together agree on one key', async () => {
  const other = await service.addServer();
  const keys = await Promise.all([host, host.on(other), host, host.on(other)].map(serverKey));
  assert.equal(new Set(keys).size, 1);
  await service.removeServer(other);
});

test('a notice arrives encrypted for the browser, and signed with the server’s key', async () => {
  const { player, receiver, invite, messages } = await subscribed();
  await startGame([player, host]);
  const game = await invite({ name: 'Château 🏰' });
  const notice = (await allItems(player, '/v1/me/notices')).at(-1);
  const title = 'You are invited to a game';
  assert.deepEqual((await messages()).at(-1), { ...notice, title, turns_waiting: 1 });
  assert.equal(notice.url, `${SITE}/games/${game.id}`);

  const { headers } = receiver.calls.at(-1);
  assert.deepEqual([headers['content-encoding'], headers.ttl], ['aes128gcm', '86400']);
  assert.match(headers.topic, /^[\w-]{32}$/);
  const { key, header, claims } = readVapid(headers.authorization);
  assert.deepEqual(
    [key, header.alg, claims.aud, claims.sub],
    [await serverKey(host), 'ES256', new URL(receiver.url).origin, SITE],
  );
  assert.ok(claims.exp > Date.now() / 1000 && claims.exp < Date.now() / 1000 + 86400);
  const salts = receiver.calls.map(({ bytes }) => bytes.subarray(0, 16).toString('hex'));
  assert.equal(new Set(salts).size, 3);
});

test('404 and 410 drop the subscription', async () => {
  for (const code of [404, 410]) {
    const { player, invite, messages } = await subscribed(status(code));
    await invite();
    assert.equal((await messages()).length, 1);
    assert.deepEqual(await allItems(player, PATH), []);
  }
});

test('429 is honoured, and nothing is lost meanwhile', async () => {
  const { player, id, receiver, invite, messages } = await subscribed(
    status(429, { 'retry-after': '7200' }),
  );
  await invite();
  await messages();
  await invite();
  assert.equal((await messages()).length, 1);
  assert.match((await allItems(player, PATH))[0].error, /429/);
  const row = `push_subscriptions WHERE id = ${id}`;
  assert.equal(await database.sql(`SELECT retry_at > now() + '110 minutes' FROM ${row}`), 't');

  receiver.answer = status(201);
  await database.sql(`UPDATE push_subscriptions SET retry_at = now() WHERE id = ${id};
                      SELECT schedule_job('push', '${id}', now())`);
  assert.deepEqual(
    (await messages()).map((message) => message.id),
    [1, 1, 2],
  );
  assert.equal((await allItems(player, PATH))[0].error, null);
});

test('quiet hours let only near deadlines through, and then what is still news', async () => {
  const { player, invite, choose, messages } = await subscribed();
  await choose({ quiet_hours: quietNow(), channels: { push: { started: false } } });
  const invitation = await invite();
  const [slow, taken] = [await startGame([player, host]), await startGame([player, host])];
  const quick = await startGame([player, host], { clock: { per_turn: 2 * 3600 } });
  await playTurn(player, taken);
  for (const text of ['One', 'Two']) await host.post(pathOf(slow, '/messages'), { text });
  const told = async () => (await messages()).map(({ type, game }) => [type, game]);
  assert.deepEqual(await told(), [['your_turn', quick.id]]);

  await database.sql(`UPDATE notices SET created_at = now() - interval '1 hour'`);
  await choose({ quiet_hours: null });
  assert.deepEqual(await told(), [
    ['your_turn', quick.id],
    ['invited', invitation.id],
    ['your_turn', slow.id],
    ['message', slow.id],
  ]);
});

test('a browser has one subscription, which ends with its token', async () => {
  const { player, browser, id } = await subscribed();
  const device = player.withToken(
    (await player.post('/v1/tokens', { scope: 'account' })).body.token,
  );
  assert.equal((await device.post(PATH, browser.subscription, { expect: 201 })).body.id, id);
  assert.deepEqual(
    (await allItems(player, PATH)).map(({ current }) => current),
    [false],
  );
  await device.delete('/v1/tokens/current', { expect: 204 });
  assert.deepEqual(await allItems(player, PATH), []);

  const next = await service.signUp();
  await player.post(PATH, browser.subscription, { expect: 201 });
  const { body } = await next.post(PATH, browser.subscription, { expect: 201 });
  assert.deepEqual(await allItems(player, PATH), []);
  await next.delete(`${PATH}/${body.id}`, { expect: 204 });
  assert.deepEqual(await allItems(next, PATH), []);
});

test('a bad subscription is refused with its cause, and so is a twenty-first', async () => {
  const { player, receiver, browser } = await subscribed();
  const good = browser.subscription;
  const withKeys = (keys) => ({ ...good, keys: { ...good.keys, ...keys } });
  const offCurve = Buffer.alloc(65, 4).toString('base64url');
  for (const [body, pointer] of [
    [{ ...good, endpoint: 'push.example' }, '/endpoint'],
    [{ endpoint: good.endpoint }, '/keys'],
    [withKeys({ p256dh: offCurve }), '/keys/p256dh'],
    [withKeys({ p256dh: good.keys.p256dh.slice(4) }), '/keys/p256dh'],
    [withKeys({ auth: `${good.keys.auth}AAAA` }), '/keys/auth'],
    [withKeys({ auth: '' }), '/keys/auth'],
  ]) {
    assert.equal((await player.post(PATH, body, { expect: 422 })).body.pointer, pointer);
  }
  const add = (n, expect) => player.post(PATH, { ...good, endpoint: receiver.url + n }, { expect });
  for (let n = 2; n <= 20; n++) await add(n, 201);
  await add(21, 409);
  await add(20, 201);
});

test('a frontend that only plays subscribes, and sees no other subscription', async () => {
  const { player, browser, id } = await subscribed();
  const frontend = player.withToken(
    (await player.post('/v1/tokens', { scope: 'play' })).body.token,
  );
  const { subscription } = new PushBrowser(`${browser.subscription.endpoint}/frontend`);
  const own = (await frontend.post(PATH, subscription, { expect: 201 })).body.id;
  const listed = async (client) => (await allItems(client, PATH)).map((item) => item.id);
  assert.deepEqual([await listed(frontend), await listed(player)], [[own], [id, own]]);
  await frontend.delete(`${PATH}/${id}`, { expect: 404 });
  await frontend.delete(`${PATH}/${own}`, { expect: 204 });
});

test('a subscription ends when its token expires', async () => {
  const { player, id, invite, messages } = await subscribed();
  const other = player.withToken(
    (await player.post('/v1/tokens', { scope: 'account' })).body.token,
  );
  await database.sql(`UPDATE tokens SET expires_at = now()
                      WHERE id = (SELECT token_id FROM push_subscriptions WHERE id = ${id})`);
  await invite();
  assert.deepEqual([await messages(), await allItems(other, PATH)], [[], []]);
});

test('an offer of a rematch or a takeback that has waited goes out once, and only while it is news', async () => {
  const { player, choose, messages } = await subscribed();
  const only = { started: false, your_turn: false, finished: false };
  await choose({ channels: { push: only }, quiet_hours: quietNow() });
  const games = [];
  for (const isAnswered of [true, false]) {
    const game = await startGame([host, player]);
    await playTurn(host, game);
    const { version } = (await host.post(pathOf(game, '/takeback'), {}, { expect: 200 })).body;
    await host.post(pathOf(game, '/resign'), {}, { expect: 200 });
    await host.post(pathOf(game, '/rematch'), {}, { expect: 201 });
    games.push(game.id);
    if (!isAnswered) continue;
    await player.put(pathOf(game, '/seen'), { version }, { expect: 200 });
    await player.post(pathOf(game, '/rematch'), {}, { expect: 200 });
  }
  await database.sql(`UPDATE notices SET created_at = now() - interval '1 hour'
                      WHERE player_id = ${player.id}`);
  await choose({ quiet_hours: null });
  assert.deepEqual(
    (await messages()).map(({ type, game }) => [type, game]),
    [
      ['takeback', games[1]],
      ['rematch', games[1]],
    ],
  );
});

test('a player who has turned offers of a rematch off is told of the invitation', async () => {
  const { player, choose, messages } = await subscribed();
  const off = { rematch: false, started: false, your_turn: false, finished: false };
  await choose({ channels: { push: off }, quiet_hours: quietNow() });
  const game = await startGame([player, host]);
  await host.post(pathOf(game, '/resign'), {}, { expect: 200 });
  const { id } = (await host.post(pathOf(game, '/rematch'), {}, { expect: 201 })).body;
  await choose({ quiet_hours: null });
  assert.deepEqual(
    (await messages()).map(({ type, game: of }) => [type, of]),
    [['invited', id]],
  );
});

test('without the setting loopback is refused, when it is given and when it is called', async () => {
  const { player, browser, receiver, invite } = await subscribed();
  await service.server.restart({ BASTIDE_WEBHOOK_ALLOW_PRIVATE: '0' });
  const { body } = await player.post(PATH, browser.subscription, { expect: 422 });
  assert.match(body.detail, /endpoint must be public/);

  await invite();
  assert.match(await until(async () => (await allItems(player, PATH))[0].error), /loopback/);
  assert.equal(receiver.connections, 0);
});
