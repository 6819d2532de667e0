// Webhooks, delivered only to receivers that these tests run on loopback.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Webhook } from 'standardwebhooks';
import { allItems, createGame, playOn, shortGame, startGame } from './support/games.js';
import { Receiver } from './support/receiver.js';
import { startService, until } from './support/service.js';

const service = await startService({ BASTIDE_WEBHOOK_ALLOW_PRIVATE: '1' });
const host = await service.signUp();
const HOOKS = '/v1/me/webhooks';
const status = (code, headers) => (response) => response.writeHead(code, headers).end();
const invite = ({ name }) => createGame(host, { seats: ['me', `player:${name}`] });

/** A new player with one webhook. Each `notify()` gives them one notice. */
async function hooked(answer) {
  const [player, receiver] = [await service.signUp(), await new Receiver(answer).start()];
  const { body: hook } = await player.post(HOOKS, { url: receiver.url }, { expect: 201 });
  const look = async () => (await player.get(`${HOOKS}/${hook.id}`, { expect: 200 })).body;
  const when = (holds) => until(() => look().then((seen) => holds(seen) && seen), String(holds));
  return { player, receiver, hook, when, notify: () => invite(player) };
}

test('every notice arrives in order, and passes the Standard Webhooks verifier', async () => {
  const { player, receiver, hook, when } = await hooked();
  await playOn([host, player], await startGame([host, player], shortGame(44)));
  const notices = await allItems(player, '/v1/me/notices');
  assert.deepEqual(await receiver.notices(notices.length), notices);

  const verifier = new Webhook(hook.secret);
  receiver.calls.forEach(({ text, headers }, index) => {
    assert.deepEqual(verifier.verify(text, headers), notices[index]);
    assert.throws(() => verifier.verify(text.replace('"id":', '"id":9'), headers));
  });
  const ids = new Set(receiver.calls.map(({ headers }) => headers['webhook-id']));
  assert.equal(ids.size, notices.length);

  const shown = await when(({ deliveries }) => deliveries[0].notice.type === 'finished');
  assert.equal(shown.secret, undefined);
  assert.deepEqual(
    shown.deliveries.map(({ notice, status, attempts }) => [notice, status, attempts]),
    notices
      .slice(-20)
      .map((notice) => [notice, 'delivered', 1])
      .reverse(),
  );
  assert.equal(await service.database.sql('SELECT count(*) FROM deliveries'), '20');
});

test('a failure is tried again under its id, and later notices wait behind it', async () => {
  const { receiver, when, notify } = await hooked((response, call) =>
    status(call === 1 ? 500 : 204)(response),
  );
  await notify();
  await notify();
  assert.deepEqual(
    (await receiver.notices(3)).map(({ id }) => id),
    [1, 1, 2],
  );
  assert.equal(receiver.calls[0].headers['webhook-id'], receiver.calls[1].headers['webhook-id']);
  const { deliveries } = await when((shown) => shown.deliveries.length === 2);
  assert.deepEqual(
    deliveries.map(({ attempts }) => attempts),
    [1, 2],
  );
});

test('lasting failure switches a webhook off, saying why', async () => {
  const { hook, receiver, when, notify } = await hooked(status(503, { 'retry-after': '600' }));
  await notify();
  const [first] = (await when(({ deliveries }) => deliveries.length)).deliveries;
  assert.equal(Date.parse(first.next_attempt) - Date.parse(first.last_attempt), 600_000);
  await notify();
  const idle = `SELECT 1 FROM jobs WHERE subject = '${hook.id}' AND run_at > now() + '1 minute'`;
  await until(() => service.database.sql(idle));
  assert.equal(receiver.calls.length, 1, 'a new notice does not end the pause');

  await service.database.sql(`
    UPDATE deliveries SET attempts = 35, retry_at = now()
    WHERE webhook_id = ${hook.id} AND notice_id = 1;
    SELECT schedule_job('webhook', '${hook.id}', now())`);
  const shown = await when(({ active }) => !active);
  assert.match(shown.disabled_reason, /for a day.*503/);
  await notify();
  const kept = `SELECT status FROM deliveries WHERE webhook_id = ${hook.id}`;
  assert.equal(await service.database.sql(kept), 'failed');
});

test('410 switches a webhook off at once', async () => {
  const { when, notify } = await hooked(status(410));
  await notify();
  assert.match((await when(({ active }) => !active)).disabled_reason, /410/);
});

test('a redirect is not followed', async () => {
  const elsewhere = await new Receiver().start();
  const { player, when, notify } = await hooked(status(307, { location: elsewhere.url }));
  await notify();
  const [delivery] = (await when(({ deliveries }) => deliveries.length)).deliveries;
  assert.deepEqual([delivery.status, delivery.http_status], ['pending', 307]);
  assert.equal(elsewhere.connections, 0);
  await player.delete('/v1/me', { expect: 204 });
});

test('a receiver that hangs delays no other, however many webhooks it has', async () => {
  const slow = await new Receiver(() => {}).start();
  for (let count = 0; count < 4; count++) {
    const player = await service.signUp();
    const add = (n, expect) => player.post(HOOKS, { url: `${slow.url}/${n}` }, { expect });
    for (let n = 1; n <= 10; n++) await add(n, 201);
    await add(11, 409);
    await invite(player);
  }
  await slow.notices(32);
  const quick = await hooked();
  await quick.notify();
  await quick.receiver.notices(1);
  assert.equal(slow.calls.filter(({ response }) => !response.destroyed).length, 32);

  slow.answer = status(200);
  slow.calls.forEach(({ response }) => response.end());
  await slow.notices(40);
});

test('a call that a killed server was making is made again', async () => {
  const { receiver, when, notify } = await hooked((response, call) => call > 1 && response.end());
  await notify();
  await receiver.notices(1);
  await service.server.kill();
  await service.server.start();
  await when(({ deliveries }) => deliveries[0]?.status === 'delivered');
  const [first, second] = await receiver.notices(2);
  assert.deepEqual(second, first);
});

test('a webhook is its owner’s alone, is made once for a key, and can be deleted', async () => {
  const { player, receiver, hook } = await hooked();
  const path = `${HOOKS}/${hook.id}`;
  await host.get(path, { expect: 404 });
  await host.delete(path, { expect: 404 });

  const options = { headers: { 'idempotency-key': 'hook' }, expect: 201 };
  const add = async () => (await player.post(HOOKS, { url: receiver.url }, options)).body;
  const [second, repeat] = await Promise.all([add(), add()]);
  assert.deepEqual(repeat, second);
  assert.notEqual(second.secret, hook.secret);

  await player.delete(path, { expect: 204 });
  await player.get(path, { expect: 404 });
  assert.deepEqual(
    (await allItems(player, HOOKS)).map(({ id }) => id),
    [second.id],
  );
});

test('a URL has up to 2,000 characters', async () => {
  const { player, receiver } = await hooked();
  await player.post(HOOKS, { url: receiver.url.padEnd(2000, 'x') }, { expect: 201 });
  await player.post(HOOKS, { url: receiver.url.padEnd(2001, 'x') }, { expect: 422 });
});

test('without the setting loopback is refused, when it is given and when it is called', async () => {
  const { player, receiver, when, notify } = await hooked();
  await service.server.restart({ BASTIDE_WEBHOOK_ALLOW_PRIVATE: '0' });
  const { body } = await player.post(HOOKS, { url: receiver.url }, { expect: 422 });
  assert.equal(body.pointer, '/url');

  await notify();
  const [delivery] = (await when(({ deliveries }) => deliveries.length)).deliveries;
  assert.match(delivery.error, /loopback/);
  assert.equal(receiver.connections, 0);
});
